import { describe, expect, test } from "vitest";
import { faultyStorage } from "../../../../../tests/storage/faulty.js";
import { drivenClock } from "../../../../../tests/support/driven-clock.js";
import { openEditor, writeLink } from "../../editor";
import {
  availableCommands,
  createMemoryStorage,
  createSession,
  gameAnswer,
  gameLog,
  loadPuzzleset,
  saveGame,
} from "../../index";
import { bonus, programme, race, tossUp, wheel } from "../variants";

const setOf = (...texts) => ({ title: "Desk", puzzles: texts.map((text) => ({ clue: "Thing", text })) });
const puzzleset = setOf("pink eraser", "blue pen", "note pad", "red ink");
const guess = (letter) => ({ type: "guessLetter", letter });
const solve = (text) => ({ type: "solve", text });
const begin = ["startGame", "nextRound"];

async function open(given = {}, ...commands) {
  const options = {
    puzzleset,
    players: ["Ana", "Ben"],
    order: "file",
    minutes: 0,
    storage: createMemoryStorage(),
    ...drivenClock(),
    ...given,
  };
  const session = createSession(options);
  session.subscribe(() => undefined);
  const run = async (...list) => {
    for (const each of list)
      await (typeof each === "number"
        ? options.pass(each)
        : session.send(typeof each === "string" ? { type: each } : each));
    await session.saved();
    return session.getSnapshot();
  };
  await run(...commands);
  const reload = (more) => session.dispose().then(() => open({ ...options, ...more }));
  return { ...session, run, reload, options, answer: () => gameAnswer(session.getGame())?.text };
}

describe("a countdown", () => {
  const inBonus = () => open({ variant: bonus() }, ...begin, ...[..."pkma"].map(guess), 23_000);

  test("keeps what it had left through an undo and a reload, and waits for the host", async () => {
    const game = await inBonus();
    expect(await game.run(solve("wrong"), "undo", 60_000)).toMatchObject({
      deadline: { left: 7000 },
      holds: ["undo"],
    });
    const again = await game.reload();
    expect(await again.run(60_000)).toMatchObject({ deadline: { left: 7000 }, holds: ["restart"] });
    expect((await again.run("resumeClock", 7000)).screen).toBe("scores");
  });

  test("is stored as it runs, in case the page dies", async () => {
    const { options } = await open({ variant: bonus() }, ...begin, ...[..."pkma"].map(guess));
    await options.pass(23_000);
    expect((await open(options)).getSnapshot().deadline.left).toBe(7000);
  });

  test("begins again when its own move is undone", async () =>
    expect((await (await inBonus()).run(7000, "undo")).deadline.left).toBe(30_000));

  test("waits behind a dialog", async () => {
    const { run } = await open({ turnSeconds: 10 }, ...begin, 4000);
    expect(await run({ type: "holdComputers", isHeld: true }, 60_000)).toMatchObject({
      holds: ["dialog"],
      view: { currentPlayer: 0 },
    });
    expect((await run({ type: "holdComputers", isHeld: false }, 6000)).view.currentPlayer).toBe(1);
  });
});

test("undo in a toss-up takes back the judgement, past the tiles that have shown since", async () => {
  const { run } = await open(
    { variant: tossUp() },
    ...begin,
    { type: "buzz", player: 1 },
    4000,
    { type: "judgeSolve", correct: false },
    3000,
  );
  expect(await run("undo")).toMatchObject({
    view: { data: { buzzer: 1, lockedOut: [] } },
    deadline: { left: 6000 },
  });
  expect((await run("redo")).canRedo).toBe(false);
});

test("a pause that outlasts its round can be lifted, and the computer then plays", async () => {
  const variant = programme([{ variant: tossUp(), rounds: 1 }, { rounds: 1 }]);
  const robot = { computers: [{ name: "Robo", level: 1 }], chooseMove: () => guess("q") };
  const { run } = await open({ variant, hostless: true, players: ["Ana"], ...robot }, ...begin);
  expect(
    availableCommands(await run("buzz", "pauseClock", solve("pink eraser"), "nextRound", "passTurn", 9000)),
  ).toContain("resumeClock");
  expect((await run("resumeClock", 1500)).view.round.usedLetters).toEqual(["Q"]);
});

test("a move after a reload sets the clock going", async () => {
  const game = await (await open({ minutes: 10 }, ...begin)).reload();
  expect([game.getSnapshot().clock.paused, (await game.run(guess("r"))).clock.running]).toEqual([true, true]);
});

describe("with a file for each day", () => {
  const daily = { puzzleset: undefined, daily: true, hostless: true, rounds: 1 };

  test("commands that are not awaited run in order", async () => {
    const { send, getSnapshot } = await open(daily);
    const commands = [
      { type: "setDefaultList", list: async () => puzzleset },
      { type: "startGame" },
      { type: "nextRound" },
      guess("q"),
    ];
    expect(await Promise.all(commands.map((each) => send(each)))).toEqual(commands.map(() => undefined));
    expect(getSnapshot().view.round.usedLetters).toEqual(["Q"]);
  });

  test("a seat cannot close the host's game, even when the new day's file fails", async () => {
    const failure = { severity: "error", code: "fetch-failed", message: "404" };
    const list = (date) => (date === "2030-01-01" ? puzzleset : { name: date, failure });
    const { run, send } = await open(
      { ...daily, hostless: false },
      { type: "setDefaultList", list },
      ...begin,
      "skipRound",
      86_400_000,
    );
    expect([(await send({ type: "closeGame" }, { as: 0 })).code, (await run()).screen]).toEqual([
      "not-allowed",
      "results",
    ]);
  });
});

describe("a daily game", () => {
  const daily = {
    daily: true,
    hostless: true,
    autoStart: true,
    rounds: 1,
    players: ["Ana"],
    resultsKey: "k",
  };

  test("that was begun before midnight goes on after a reload, and counts", async () => {
    const game = await open(
      { ...daily, ...drivenClock(new Date(2030, 0, 1, 23, 58).getTime()) },
      guess("q"),
      180_000,
    );
    const again = await game.reload();
    expect(await again.run(solve(game.answer()))).toMatchObject({
      daily: { date: "2030-01-01" },
      streak: { current: 1 },
    });
  });

  test("that another tab has given up is practice by the time that its end is heard", async () => {
    const [storage, heard] = [createMemoryStorage(), []];
    const tab = { ...daily, storage, resultsKey: "site" };
    const first = await open({ ...tab, storageKey: "a" });
    const onEvent = ({ type }) => type === "end" && heard.push(second.getSnapshot().daily.isPractice);
    const second = await open({ ...tab, storageKey: "b", onEvent });
    const answer = first.answer();
    await first.run("skipRound");
    await second.run(solve(answer));
    expect(heard).toEqual([true]);
  });

  test("shows a past day's result, and then offers it as practice", async () => {
    const game = await open(daily);
    const again = await game.run(solve(game.answer()), 86_400_000).then(() => game.reload());
    const past = { type: "playDay", date: "2030-01-01" };
    expect(await again.run(past)).toMatchObject({
      screen: "results",
      view: { players: [{ score: 300 }] },
      daily: { isPractice: false },
    });
    expect(await again.run(past)).toMatchObject({ screen: "round", daily: { isPractice: true } });
  });

  test.each([
    "date,clue,answer\n2030-01-02,A,pen\n2030-01-05,B,pen\n2030-01-03,A,ink\n,A,pad\n,A,cup",
    "clue,answer\nFruit,orange\nColour,orange\nThing,pen\nThing,ink\nThing,pad",
  ])("plays what the Calendar says for %j", async (text) => {
    const editor = await openEditor({
      storage: createMemoryStorage(),
      storageKey: "k",
      game: "peril",
      ...drivenClock(),
    });
    await editor.send({ type: "edit", text });
    for (const { date, answers } of editor.calendar(1).days) {
      const game = await open({
        ...daily,
        puzzleset: loadPuzzleset(text).puzzleset,
        ...drivenClock(new Date(`${date}T12:00`).getTime()),
      });
      expect([game.answer()]).toEqual(answers);
    }
  });

  test("warns of a date with more puzzles than it plays", async () => {
    const puzzles = puzzleset.puzzles.map((puzzle) => ({ ...puzzle, date: "2030-01-01" }));
    const { set } = (await open({ ...daily, puzzleset: { title: "Desk", puzzles } })).getSnapshot();
    expect(set.diagnostics).toMatchObject([{ code: "crowded-date", values: { count: 4, most: 1 } }]);
  });
});

describe("players", () => {
  const idsOf = ({ view }) => view.players.map(({ id }) => id);

  test("keep their ids through a rename, a reload and the next game, and can be named by them", async () => {
    const game = await open(
      { players: ["Ana", { id: "u7", name: "Ben" }] },
      ...begin,
      { type: "addPlayer", name: "Cy" },
      "passTurn",
    );
    const ids = idsOf(game.getSnapshot());
    expect([
      ids[1],
      await game.send(guess("r"), { as: "u7" }),
      (await game.send(guess("k"), { as: "nobody" })).code,
    ]).toEqual(["u7", undefined, "not-allowed"]);
    await game.run({ type: "renamePlayer", player: 0, name: "Anna" });
    expect(idsOf(await (await game.reload()).run("endGame", "closeGame", "startGame"))).toEqual(ids);
    expect(idsOf((await open({}, "startGame")).getSnapshot())).not.toContain(ids[0]);
  });

  test.each([{ name: " ana" }, { name: "Cy", id: "u7" }])("cannot be seated twice: %j", async (player) => {
    const { send } = await open({ players: ["Ana", { id: "u7", name: "Ben" }] }, "startGame");
    expect((await send({ type: "addPlayer", ...player })).code).toBe("not-allowed");
  });

  test("are no more than a variant's seats", async () => {
    const { send } = await open({ variant: { name: "duel", seats: 2, plan: (_, move) => [move] } });
    expect((await send({ type: "startGame", players: [..."ABC"] })).message).toMatch(/at most 2/);
    await send({ type: "startGame" });
    expect((await send({ type: "addPlayer", name: "Cy" })).code).toBe("not-allowed");
  });
});

test("playing some puzzles again leaves the set as it was", async () => {
  const game = await open(
    { variant: race() },
    ...begin,
    "endGame",
    { type: "playAgain", puzzles: [puzzleset.puzzles[0]] },
    "nextRound",
  );
  expect([game.answer(), game.getSnapshot().set.total]).toEqual(["PINK ERASER", 1]);
  expect((await (await game.reload()).run("endGame", "closeGame")).set).toMatchObject({ total: 4, left: 3 });
});

test("every entry of the wheel's log has the scores that its step left", async () => {
  const numbers = [0, 0.9];
  const { getGame } = await open(
    { variant: wheel({ wedges: [500, "bankrupt"] }), random: () => numbers.shift() },
    ...begin,
    "spin",
    guess("r"),
    "spin",
  );
  expect(gameLog(getGame()).findLast(({ told }) => told).players[0].score).toBe(0);
});

describe("a locked show", () => {
  const choose = (settings) => ({ type: "chooseSettings", settings });

  test("takes names and sound, the program's defaults, and no other choice, not even an earlier one", async () => {
    const game = await (
      await open({}, choose({ rounds: 3, sound: false }), {
        type: "choosePuzzleset",
        puzzleset: setOf("cat"),
      })
    ).reload({ locked: true });
    const commands = [
      choose({ rounds: 1 }),
      { type: "choosePuzzleset" },
      { type: "chooseList", id: "a" },
      choose({ players: ["Cy"] }),
      { type: "setDefaultSettings", settings: { minutes: 2 } },
    ];
    expect(await Promise.all(commands.map(async (each) => (await game.send(each))?.code))).toEqual([
      ...Array(3).fill("not-allowed"),
      undefined,
      undefined,
    ]);
    expect(game.getSnapshot()).toMatchObject({
      set: { total: 4 },
      settings: { rounds: 0, sound: false, minutes: 2, players: ["Cy"] },
    });
    expect(availableCommands(game.getSnapshot())).not.toContain("chooseFiles");
  });

  test("is what a link for players opens, also after a reload in mid-game", async () => {
    const link = {
      type: "openHandout",
      handout: await writeLink({ name: "Week", text: "pen", options: {}, settings: { hostless: true } }),
    };
    const game = await (await open({}, link, guess("p"))).reload();
    await game.run(link);
    expect((await game.send(choose({ hostless: false }))).code).toBe("not-allowed");
  });
});

test("onEvent hears of the start at a person's first move, of each move, and of the end", async () => {
  const heard = [];
  const onEvent = ({ type, events }) => heard.push(events?.[0].type ?? type);
  const game = await open({ hostless: true, autoStart: true, rounds: 1, turnSeconds: 5, onEvent }, 5000);
  expect(heard.splice(0)).toEqual(["roundStarted", "turnPassed"]);
  await game.run(guess("r"));
  await (
    await game.reload()
  ).run(solve("pink eraser"), { type: "chooseSettings", settings: { sound: false } });
  expect(heard).toEqual(["start", "letterFound", "solved", "gameEnded", "end"]);
});

test("a game that starts by itself on a used-up set says so", async () => {
  const { run } = await open({ puzzleset: setOf("pen"), autoStart: true });
  expect((await run("endGame", "closeGame")).notice).toEqual({ code: "set-used-up" });
});

describe("a finished round", () => {
  const playing = (storage) =>
    open({ storage }, ...begin, "skipRound", "nextRound", "skipRound", "nextRound", guess("n"));
  const rounds = (keys) => [...keys].filter((key) => key.includes(":round:"));

  test("is written once, comes back, and goes with its game", async () => {
    const world = faultyStorage();
    const game = await (await playing(world.storage)).reload();
    await game.run(guess("t"));
    expect(rounds(world.landed)).toHaveLength(2);
    await game.run("undo", "undo", "undo", "undo", guess("b"));
    const again = await game.reload();
    expect(saveGame(again.getGame())).toBe(saveGame(game.getGame()));
    await again.run("endGame", "closeGame");
    expect(rounds(world.items.keys())).toEqual([]);
  });

  test("that is missing sets its show aside", async () => {
    const world = faultyStorage();
    const game = await playing(world.storage);
    world.items.delete(rounds(world.items.keys())[0]);
    const again = await game.reload();
    expect([
      (await again.run("startGame")).storageProblem,
      world.items.has("word-peril:show:default:damaged-1"),
    ]).toEqual(["record-damaged", true]);
  });
});

test("a player cannot take another's name, but can change the case of their own", async () => {
  const game = await open({}, ...begin);
  const rename = (name) => game.send({ type: "renamePlayer", player: 1, name });
  expect(await rename(" ana")).toMatchObject({ code: "not-allowed" });
  expect(await rename("BEN")).toBeUndefined();
});
