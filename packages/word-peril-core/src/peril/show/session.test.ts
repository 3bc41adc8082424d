import { afterEach, describe, expect, test, vi } from "vitest";
import { createMemoryStorage, createSession, gameAnswer, loadPuzzleset } from "../../index";

const setOf = (title, ...texts) => ({ title, puzzles: texts.map((text) => ({ clue: "THING", text })) });
const puzzleset = setOf("DESK", "PINK ERASER", "BLUE PEN", "NOTE PAD");
const guess = (letter) => ({ type: "guessLetter", letter });

async function open(options = {}, ...commands) {
  const session = createSession({ puzzleset, players: ["A", "B", "C"], order: "file", ...options });
  const run = async (...list) => {
    for (const command of list) void session.send(typeof command === "string" ? { type: command } : command);
    await session.saved();
    return session.getSnapshot();
  };
  await run(...commands);
  return { ...session, run, answer: () => gameAnswer(session.getGame())?.text };
}

afterEach(() => vi.useRealTimers());

test("commands sent without waiting run in order", async () => {
  const { run } = await open();
  const { view, screen, set } = await run("startGame", "nextRound", guess("r"), guess("z"));
  expect([screen, view.players[0].score, view.currentPlayer, set.left]).toEqual(["round", 50, 1, 2]);
});

test("the snapshot is the same object until something changes", async () => {
  const { getSnapshot, subscribe, run } = await open();
  const listener = vi.fn();
  const unsubscribe = subscribe(listener);
  const first = getSnapshot();
  expect(getSnapshot()).toBe(first);
  expect(await run("startGame")).not.toBe(first);
  unsubscribe();
  await run("endGame");
  expect(listener).toHaveBeenCalledTimes(1);
});

test("undone rounds come back in order, and use up no more puzzles", async () => {
  const { run, answer } = await open({ order: "random" }, "startGame", "nextRound");
  const first = answer();
  await run("skipRound", "nextRound");
  const second = answer();
  expect(await run("undo", "undo", "undo")).toMatchObject({
    set: { left: 3 },
    notice: { code: "undone", event: { type: "roundStarted" } },
  });
  expect([(await run("nextRound")).set.left, answer()]).toEqual([2, first]);
  expect([(await run("undo", "redo", "skipRound", "nextRound")).set.left, answer()]).toEqual([1, second]);
});

test("a used-up set leads back to set-up, where a reset can be undone", async () => {
  const { run } = await open({ puzzleset: setOf("ONE", "PEN") }, "startGame", "nextRound", "skipRound");
  expect((await run("nextRound")).notice).toEqual({ code: "set-used-up" });
  expect(await run("endGame", "closeGame")).toMatchObject({ screen: "setup", view: undefined });
  expect((await run({ type: "showScreen", screen: "players" })).screen).toBe("setup");
  expect((await run("resetPlayed", "resetPlayed")).set.left).toBe(1);
  expect((await run("undo")).set.left).toBe(0);
});

test("only puzzles that fit the session's board are kept", async () => {
  const { run } = await open({ rules: { board: { rows: 1, columns: 8 } } });
  expect((await run()).set).toMatchObject({ total: 2, left: 2 });
});

test("a refused command gives its error and changes nothing", async () => {
  const { send, getGame, getSnapshot } = await open({}, "startGame");
  const game = getGame();
  for (const command of [
    guess("a"),
    { type: "resetPlayed" },
    { type: "closeGame" },
    { type: "choosePuzzleset", puzzleset },
  ]) {
    expect(await send(command)).toMatchObject({ code: "wrong-phase" });
  }
  expect(await send({ type: "chooseSettings", settings: { minutes: -1 } })).toMatchObject({
    code: "invalid-setup",
  });
  expect([getGame(), getSnapshot().notice.code]).toEqual([game, "refused"]);
  expect(() => createSession({ puzzleset: {} })).toThrow(/needs a title/);
});

describe("the clock", () => {
  test("starts with the first round, pauses, and ignores undo", async () => {
    let time = 0;
    const { run } = await open({ now: () => time }, "startGame");
    const after = async (seconds, ...commands) => (
      (time += seconds * 1000),
      (await run(...commands)).clock?.secondsLeft
    );
    expect(await after(50, "nextRound")).toBe(600);
    expect(await after(10, "undo")).toBe(590);
    expect(await after(10, "pauseClock")).toBe(580);
    expect(await after(99, "resumeClock")).toBe(580);
    expect(await after(0, { type: "chooseSettings", settings: { minutes: 5 } })).toBe(280);
    expect(await after(0, { type: "chooseSettings", settings: { minutes: 0 } })).toBeUndefined();
  });

  test.each([
    [509, "round"],
    [510, "scores"],
  ])("after %i seconds, a new round leads to the %s screen", async (seconds, screen) => {
    let time = 0;
    const { run } = await open({ now: () => time }, "startGame", "nextRound", "skipRound");
    time = seconds * 1000;
    expect((await run("nextRound")).screen).toBe(screen);
  });

  test("offers one more round, and never cuts it short", async () => {
    let time = 0;
    const { run } = await open({ minutes: 1, now: () => time }, "startGame", "nextRound", "skipRound");
    expect((await run("nextRound")).notice).toEqual({ code: "time-short" });
    time = 1e7;
    expect(await run({ type: "nextRound", force: true }, guess("b"))).toMatchObject({
      screen: "round",
      clock: { secondsLeft: 0 },
    });
  });

  test("ticks only for a listener", async () => {
    vi.useFakeTimers();
    const { subscribe, getSnapshot } = await open({}, "startGame", "nextRound");
    expect(vi.getTimerCount()).toBe(0);
    const seen = [];
    const unsubscribe = subscribe(() => seen.push(getSnapshot().clock.secondsLeft));
    await vi.advanceTimersByTimeAsync(2500);
    unsubscribe();
    expect([seen, vi.getTimerCount()]).toEqual([[599, 598], 0]);
  });
});

describe("resuming", () => {
  test("brings back the game, its history, its set and a paused clock", async () => {
    const storage = createMemoryStorage();
    let time = 0;
    const first = await open({ storage, now: () => time }, "startGame", "nextRound", guess("r"));
    time = 30_000;
    const before = await first.run(guess("z"));
    const { run } = await open({ storage, puzzleset: setOf("SHED", "RAKE") });
    expect(await run()).toMatchObject({
      view: before.view,
      set: { title: "DESK", left: 2 },
      clock: { secondsLeft: 570, paused: true, running: false },
    });
    expect((await run("undo")).view.players[0].score).toBe(100);
    expect((await run("endGame", "closeGame")).set.title).toBe("SHED");
    expect((await (await open({ storage })).run()).view).toBeUndefined();
  });

  test("the host's choices outlast a reload, until the program's defaults change", async () => {
    const storage = createMemoryStorage();
    await open(
      { storage, minutes: 5 },
      { type: "choosePuzzleset", puzzleset: setOf("MINE", "CUP") },
      { type: "chooseSettings", settings: { minutes: 20 } },
    );
    const reloaded = async (options) => {
      const { set, settings } = await (await open({ storage, minutes: 5, ...options })).run();
      return [set.title, settings.minutes];
    };
    expect(await reloaded({})).toEqual(["MINE", 20]);
    expect(await reloaded({ minutes: 7, puzzleset: setOf("NEW", "MUG") })).toEqual(["NEW", 7]);
  });

  test("a session never overwrites a game that another is saving", async () => {
    const storage = createMemoryStorage();
    const [first, second] = [await open({ storage }), await open({ storage })];
    await first.run("startGame", "nextRound", guess("r"));
    expect((await second.run("startGame", "nextRound")).storageProblem).toBe("record-in-use");
    expect([second.answer(), (await open({ storage })).answer()]).toEqual(["BLUE PEN", "PINK ERASER"]);
  });

  test("play goes on when storage throws", async () => {
    const fail = () => Promise.reject(new Error("blocked"));
    const { run, answer } = await open({ storage: { getItem: fail, setItem: fail, removeItem: fail } });
    const snapshot = await run("startGame", "nextRound", "skipRound", "nextRound");
    expect([snapshot.storageProblem, answer()]).toEqual(["storage-failed", "BLUE PEN"]);
  });

  test("a show whose game is from a newer release is left alone", async () => {
    const storage = createMemoryStorage();
    await open({ storage }, "startGame");
    const newer = storage.getItem("word-peril:show:default").replace('\\"version\\":4', '\\"version\\":9');
    storage.setItem("word-peril:show:default", newer);
    expect((await (await open({ storage })).run("startGame")).storageProblem).toBe("record-newer");
    expect(storage.getItem("word-peril:show:default")).toBe(newer);
  });
});

test("the snapshot shows the running game's rules, whatever the next game's will be", async () => {
  const { run } = await open({}, "startGame", "nextRound");
  const change = { type: "setDefaultSettings", settings: { rules: { consonantPoints: 7 } } };
  expect((await run(change)).settings.rules.consonantPoints).toBe(50);
  expect((await run("endGame", "closeGame")).settings.rules.consonantPoints).toBe(7);
});

test("startGame on a used-up set starts nothing, and says so in the notice", async () => {
  const { send, run } = await open(
    { puzzleset: setOf("ONE", "PEN") },
    "startGame",
    "nextRound",
    "endGame",
    "closeGame",
  );
  expect(await send({ type: "startGame" })).toBeUndefined();
  expect(await run()).toMatchObject({ view: undefined, notice: { code: "set-used-up" } });
});

test("a puzzle that cannot be played gets the diagnostic that a file would", async () => {
  const long = "antidisestablishmentarianism";
  const { run } = await open({ puzzleset: setOf("ONE", "PEN", long) });
  const [{ code, message }] = loadPuzzleset(`pen\n${long}`).diagnostics;
  expect((await run()).set).toMatchObject({
    total: 1,
    diagnostics: [{ severity: "warning", code, message }],
  });
});

test("an answer under two clues counts as the one round that it gives", async () => {
  const { run } = await open({
    puzzleset: loadPuzzleset("Fruit: orange\nColour: orange\nFruit: apple").puzzleset,
  });
  expect((await run()).set).toMatchObject({ total: 2, left: 2 });
  expect((await run("startGame", "nextRound")).set.left).toBe(1);
});

test("resetting one untitled list leaves another's record alone", async () => {
  const storage = createMemoryStorage();
  const openList = (text) => open({ storage, storageKey: text, puzzleset: loadPuzzleset(text).puzzleset });
  await (await openList("red kite\nblue pen")).run("startGame", "nextRound", "endGame", "closeGame");
  await (await openList("old mill\nsea gull")).run("resetPlayed");
  expect((await (await openList("red kite\nblue pen")).run()).set.left).toBe(1);
});
