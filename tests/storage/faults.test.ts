import { afterEach, describe, expect, test, vi } from "vitest";
import { createHighScores } from "../../packages/word-peril-core/src/cannon";
import { createPuzzleCache, createSession, gameAnswer } from "../../packages/word-peril-core/src/index";
import * as wordguess from "../../packages/word-peril-core/src/wordguess";
import { faultyStorage } from "./faulty.js";

const setOf = (title, ...texts) => ({ title, puzzles: texts.map((text) => ({ clue: "THING", text })) });
const desk = setOf("DESK", "PEN", "INK", "PAD");
const shed = setOf("SHED", "RAKE", "HOSE");
const choose = (puzzleset) => ({ type: "choosePuzzleset", puzzleset });
const guess = (letter) => ({ type: "guessLetter", letter });
const left = async (storage) => (await createPuzzleCache(storage).unplayed(desk)).map(({ text }) => text);

async function open(storage, options = {}) {
  const session = createSession({ puzzleset: desk, players: ["A"], order: "file", storage, ...options });
  const run = async (...commands) => {
    for (const command of commands)
      await session.send(typeof command === "string" ? { type: command } : command);
    await session.saved();
    return session.getSnapshot();
  };
  await session.ready;
  return { ...session, run, answer: () => gameAnswer(session.getGame())?.text };
}

afterEach(() => vi.useRealTimers());

describe("a show", () => {
  test("begun while writes fail comes back with its set, which was written first", async () => {
    const world = faultyStorage();
    const { run } = await open(world.storage, { minutes: 0 });
    world.failWrites();
    expect((await run(choose(shed), "startGame", "nextRound")).storageProblem).toBe("storage-failed");
    world.recover();
    expect((await run(guess("r"))).storageProblem).toBeUndefined();
    expect([...new Set(world.landed)].map((key) => key.split(":")[1])).toEqual(["played", "set", "show"]);
    const again = await open(world.sound, { puzzleset: undefined });
    expect([again.getSnapshot().set, again.answer()]).toMatchObject([{ title: "SHED", left: 1 }, "RAKE"]);
  });

  test("does not draw again the puzzle of an N that could not be written", async () => {
    const world = faultyStorage();
    const { run } = await open(world.storage);
    await run("startGame");
    world.failWrites();
    await run("nextRound");
    world.recover();
    expect((await run({ type: "judgeSolve", correct: true })).storageProblem).toBeUndefined();
    const again = await open(world.sound);
    await again.run("nextRound");
    expect([again.answer(), await left(world.sound)]).toEqual(["INK", ["PAD"]]);
  });

  test.each([
    { type: "chooseSettings", settings: { sound: false } },
    { type: "startGame" },
    choose(desk),
    { type: "pauseClock" },
  ])("whose first read failed is back after $type", async (command) => {
    const world = faultyStorage();
    const before = await (await open(world.sound)).run(choose(shed), "startGame", "nextRound", guess("r"));
    world.fail();
    const { run } = await open(world.storage);
    world.recover();
    const { view, set } = before;
    expect(await run(command)).toMatchObject({ view, set, storageProblem: undefined });
    expect((await open(world.sound)).getSnapshot()).toMatchObject({ view, set });
  });

  test("that could not be read until another had begun comes back when that one is closed", async () => {
    const world = faultyStorage();
    const { view, set } = await (
      await open(world.sound)
    ).run(choose(shed), "startGame", "nextRound", guess("r"));
    world.fail();
    const live = await open(world.storage);
    await live.run("startGame", "nextRound");
    world.recover();
    expect([(await live.run(guess("p"))).storageProblem, live.answer()]).toEqual([undefined, "PEN"]);
    const again = await open(world.sound);
    expect(again.answer()).toBe("PEN");
    expect(await again.run("endGame", "closeGame")).toMatchObject({ view, set, notice: { code: "resumed" } });
    expect([(await open(world.sound)).answer(), [...world.items.keys()].join()]).toEqual([
      "RAKE",
      expect.not.stringContaining("earlier"),
    ]);
  });

  test("gets its round two seconds after storage stops answering, and catches up by itself", async () => {
    vi.useFakeTimers();
    const world = faultyStorage();
    const { run, send, subscribe, getSnapshot } = await open(world.storage, { minutes: 0 });
    subscribe(() => undefined);
    await run("startGame");
    world.fail("vanish");
    void send({ type: "nextRound" });
    await vi.advanceTimersByTimeAsync(2000);
    void send(guess("p"));
    expect(getSnapshot()).toMatchObject({
      view: { round: { usedLetters: ["P"] } },
      storageProblem: "storage-failed",
    });
    await vi.advanceTimersByTimeAsync(30_000);
    world.recover();
    await vi.advanceTimersByTimeAsync(15_000);
    expect([getSnapshot().storageProblem, vi.getTimerCount()]).toEqual([undefined, 0]);
    expect((await open(world.sound)).getSnapshot().view).toEqual(getSnapshot().view);
  });

  test("goes on saving when onError throws", async () => {
    const world = faultyStorage();
    const onError = vi.fn(() => JSON.parse("{"));
    const { run } = await open(world.storage, { onError });
    world.failWrites();
    await run("startGame");
    world.recover();
    const { view } = await run("nextRound", guess("p"));
    expect(onError).toHaveBeenCalled();
    expect((await open(world.sound)).getSnapshot().view).toEqual(view);
  });

  test("is not written again while its clock runs, and yet the time is kept", async () => {
    vi.useFakeTimers();
    const world = faultyStorage();
    const { run, subscribe } = await open(world.storage);
    subscribe(() => undefined);
    await run("startGame", "nextRound");
    world.landed.length = 0;
    await vi.advanceTimersByTimeAsync(60_000);
    expect(new Set(world.landed)).toEqual(new Set(["word-peril:clock:default"]));
    expect((await open(world.sound)).getSnapshot().clock.secondsLeft).toBe(540);
  });

  test.each([
    ["one program", (storage) => storage],
    ["two programs", (storage) => ({ ...storage })],
  ])("begun twice at once by %s is stored with its own set, and the other is told", async (_, reach) => {
    const { storage, sound } = faultyStorage();
    const sessions = [await open(reach(storage)), await open(reach(storage), { puzzleset: shed })];
    const snapshots = await Promise.all(sessions.map(({ run }) => run("startGame")));
    const { set } = (await open(sound, { puzzleset: undefined })).getSnapshot();
    expect(snapshots.map(({ storageProblem }) => storageProblem).sort()).toEqual([
      "record-in-use",
      undefined,
    ]);
    expect(set).toEqual(snapshots.find(({ storageProblem }) => !storageProblem).set);
  });

  test("leaves no copy of its set once it is closed", async () => {
    const { storage, items } = faultyStorage();
    for (const storageKey of ["a", "b"])
      await (await open(storage, { storageKey })).run("startGame", "nextRound", "endGame", "closeGame");
    expect([...items].filter(([, text]) => text.includes("PAD"))).toEqual([]);
  });
});

describe("played puzzles", () => {
  test.each(["fail", "lie"])(
    "a reset whose write would %s leaves another program's later draw standing",
    async (fault) => {
      const world = faultyStorage();
      const cache = createPuzzleCache(world.storage);
      await cache.draw(desk, { order: "file" });
      world.failWrites(fault);
      await cache.reset(desk);
      const { text } = await createPuzzleCache(world.sound).draw(desk, { order: "file" });
      world.recover();
      await cache.unplayed(desk);
      expect(await left(world.sound)).toEqual(["PEN", "INK", "PAD"].filter((each) => each !== text));
    },
  );

  test("each of 30 draws on full storage makes the same calls, and chooses once", async () => {
    const world = faultyStorage({ isAtomic: false });
    const set = setOf("MANY", ...Array.from({ length: 30 }, (_, index) => `BOX ${index}`));
    const cache = createPuzzleCache(world.storage);
    let work = 0;
    world.faultOf = (method) => (work++, method === "setItem" && "fail");
    const watched = {
      ...set,
      puzzles: new Proxy(set.puzzles, { get: (list, name) => (work++, list[name]) }),
    };
    const costs = new Set();
    for (let draw = 0; draw < 30; draw++) {
      work = 0;
      await cache.draw(watched);
      costs.add(work);
    }
    expect([costs.size, await cache.unplayed(set)]).toEqual([1, []]);
  });

  test("any write that works on a storage brings its other records up to date", async () => {
    const world = faultyStorage();
    world.failWrites();
    await createPuzzleCache(world.storage).draw(desk, { order: "file" });
    world.recover();
    await createHighScores(world.storage).submit({ mode: "words", level: 1 }, 1);
    await expect.poll(() => left(world.sound)).toEqual(["INK", "PAD"]);
  });
});

describe("Wordguess", () => {
  const open = async (storage) => {
    const session = wordguess.createSession({
      words: { answers: ["opera"], guesses: ["odors"] },
      storage,
      storageKey: "k",
    });
    await session.ready;
    const play = async (...words) => {
      for (const word of words) session.send(word ? { type: "guess", word } : { type: "nextWord" });
      await session.saved();
      return session.getSnapshot();
    };
    return { ...session, play };
  };

  test("counts once a word whose write landed but reported failure", async () => {
    const world = faultyStorage();
    const { play } = await open(world.storage);
    world.failWrites("lie");
    await play("opera", "");
    world.recover();
    expect((await play("opera")).storageProblem).toBeUndefined();
    expect(await wordguess.readStatistics(world.sound)).toMatchObject({
      words: 2,
      streak: 2,
      tries: { 1: 2 },
    });
  });

  test("keeps both games when the first read fails", async () => {
    const world = faultyStorage();
    const before = await (await open(world.sound)).play("opera", "", "odors");
    world.fail();
    const { play } = await open(world.storage);
    world.recover();
    expect(await play("odors")).toEqual(before);
    const again = await open(world.sound);
    again.send({ type: "newGame" });
    expect(again.getSnapshot().view).toMatchObject({ wordNumber: 1, guesses: [{ word: "odors" }] });
  });

  test("does not replace a game that another program is playing", async () => {
    const { sound } = faultyStorage();
    const [first, second] = [await open(sound), await open({ ...sound })];
    const { view } = await first.play("odors");
    expect((await second.play("opera")).storageProblem).toBe("record-in-use");
    expect((await open(sound)).getSnapshot().view).toEqual(view);
  });
});
