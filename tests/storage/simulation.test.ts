// Set CORE_BUILD to another build's dist folder to run this on it.
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { runs } from "../support/runs.js";
import { seeded } from "../../bench/src/measure.js";
import { inRepo } from "../support/browser.js";
import { faultyStorage } from "./faulty.js";

const build = process.env.CORE_BUILD ?? inRepo("packages/word-peril-core/dist");
const [peril, wordguess, cannon] = await Promise.all(
  ["index", "wordguess", "cannon"].map((name) => import(`${build}/${name}.js`)),
);
const firstSeed = Number(process.env.PROPERTY_SEED ?? 1914);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

async function finished(promise) {
  let isDone = false;
  promise.then(() => (isDone = true));
  for (let waits = 0; !isDone; waits++) {
    if (waits > 60) throw new Error("It waits for ever.");
    await vi.advanceTimersByTimeAsync(waits && 500);
  }
  return promise;
}

/** Plays each seed on storage whose spells of trouble come and go, and lists the seeds that end badly. */
async function simulate(count, play) {
  const failures = [];
  for (let seed = firstSeed; seed < firstSeed + count; seed++) {
    const random = seeded(seed);
    random();
    const pick = (items) => items[Math.floor(random() * items.length)];
    const world = faultyStorage({ isAtomic: seed % 2 === 0 });
    const spells = [
      world.recover,
      world.fail,
      world.failWrites,
      () => world.failWrites("lie"),
      () => world.failWrites("hang"),
      () => world.fail(pick(["hang", "vanish"])),
      () => (world.faultOf = (method) => method === "getItem" && "fail"),
      () => (world.faultOf = () => pick([0, 0, 0, "fail", "lie", "hang"])),
    ];
    const stir = () => {
      if (random() < 0.15) pick(spells)();
      if (random() < 0.2) world.hung.splice(Math.floor(random() * world.hung.length), 1)[0]?.();
    };
    const recover = async (flush) => {
      world.recover();
      if (random() < 0.5) await finished(flush());
      world.hung.reverse();
      world.release();
      await vi.advanceTimersByTimeAsync(0);
      await finished(flush());
    };
    if (random() < 0.4) pick(spells)();
    await play({ ...world, random, pick, stir, recover }).catch((error) =>
      failures.push(`${seed}: ${error.message}`),
    );
  }
  expect(failures.length, failures.slice(0, 5).join("\n")).toBe(0);
}

const setOf = (title) => ({
  title,
  puzzles: [..."ABCDEFGHIJKL"].map((letter) => ({ clue: "THING", text: `${title} ${letter}` })),
});

test("after storage recovers, shows reopen equal to the live ones, and no game repeats a puzzle", () =>
  simulate(runs(400), async ({ storage, sound, random, pick, stir, recover }) => {
    const open = (storage) =>
      peril.createSession({ puzzleset: setOf("DESK"), players: ["A", "B"], minutes: 0, storage, random });
    const moves = {
      setup: () =>
        pick([
          { type: "choosePuzzleset", puzzleset: setOf(pick(["SHED", "FARM"])) },
          "resetPlayed",
          "undo",
          "startGame",
          "startGame",
        ]),
      players: () =>
        pick([
          { type: "showScreen", screen: "setup" },
          { type: "chooseSettings", settings: { sound: false } },
          "startGame",
        ]),
      scores: () => pick(["nextRound", "nextRound", "nextRound", "nextRound", "undo", "endGame"]),
      round: () =>
        pick([
          { type: "guessLetter", letter: pick([..."DESKHFZ"]) },
          { type: "judgeSolve", correct: true },
          "skipRound",
          "undo",
          "redo",
        ]),
      results: () => "closeGame",
    };
    const stateOf = (session) => {
      const { set, view, settings, storageProblem } = session.getSnapshot();
      return { set, view, settings, storageProblem, game: view && peril.saveGame(session.getGame()) };
    };
    for (let visit = 0; visit < 2; visit++) {
      const live = open(storage);
      await finished(live.ready);
      for (let step = 0; step < 25; step++) {
        stir();
        const move = moves[live.getSnapshot().screen]();
        await finished(live.send(typeof move === "string" ? { type: move } : move));
        const texts = (live.getGame() ? peril.gameEvents(live.getGame()) : []).flatMap(
          ({ puzzle }) => puzzle?.text ?? [],
        );
        expect(new Set(texts).size, "a puzzle came twice").toBe(texts.length);
      }
      // One more command, so that a build which only catches up on a write has its chance.
      await recover(() => live.send({ type: "chooseSettings", settings: {} }).then(live.saved));
      const reopened = open(sound);
      await finished(reopened.ready);
      expect(stateOf(live)).toEqual(stateOf(reopened));
      stir();
    }
  }));

test("games of Wordguess reopen equal, with each word counted once", () =>
  simulate(runs(200), async ({ storage, sound, pick, stir, recover }) => {
    const open = (storage) =>
      wordguess.createSession({
        words: { answers: ["opera"], guesses: ["odors"] },
        maxGuesses: 2,
        numWords: 3,
        storage,
        storageKey: "k",
      });
    let outcomes = "";
    for (let visit = 0; visit < 2; visit++) {
      const live = open(storage);
      await finished(live.ready);
      for (let step = 0; step < 20; step++) {
        stir();
        const { phase } = live.getSnapshot().view;
        live.send(
          {
            guessing: { type: "guess", word: pick(["opera", "odors"]) },
            between: { type: "nextWord" },
            over: { type: "newGame" },
          }[phase],
        );
        const { result } = live.getSnapshot().view;
        if (phase === "guessing" && result) outcomes += result.solved ? "w" : "-";
        await vi.advanceTimersByTimeAsync(pick([0, 700, 2500]));
      }
      await recover(live.saved);
      const reopened = open(sound);
      await finished(reopened.ready);
      expect(live.getSnapshot()).toEqual(reopened.getSnapshot());
      stir();
    }
    const streaks = outcomes.split("-").map(({ length }) => length);
    const { tries, ...totals } = await wordguess.readStatistics(sound);
    const wins = outcomes.replaceAll("-", "").length;
    expect(totals).toMatchObject({
      words: outcomes.length,
      wins,
      streak: streaks.at(-1),
      bestStreak: Math.max(...streaks),
    });
    expect((tries[1] ?? 0) + (tries[2] ?? 0)).toBe(wins);
  }));

test("tables of high scores keep every best score", () =>
  simulate(runs(200), async ({ storage, sound, random, pick, stir, recover }) => {
    const scores = cannon.createHighScores(storage);
    const best = { Ana: 0, Ben: 0 };
    const contestOf = (name) => ({ mode: "words", level: 1, name });
    for (let step = 0; step < 20; step++) {
      stir();
      const [name, score] = [pick(["Ana", "Ben"]), Math.floor(random() * 100)];
      best[name] = Math.max(best[name], score);
      expect(await finished(scores.submit(contestOf(name), score))).toBe(best[name]);
    }
    await recover(() => scores.submit(contestOf("Cy"), 0));
    for (const name in best)
      expect(await cannon.createHighScores(sound).read(contestOf(name))).toBe(best[name]);
  }));
