import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import { createMemoryStorage } from "../index";
import {
  applyAction,
  checkAction,
  createGame,
  createSession,
  gameEvents,
  readStatistics,
  loadWordList,
  restoreGame,
  saveGame,
  viewGame,
} from "./index";

const guess = (word) => ({ type: "guess", word });
const answerOf = (game) => gameEvents(game).findLast(({ answer }) => answer).answer;
const withAnswer = (answer, guesses, rules = {}) =>
  createGame({
    words: { answers: [answer], guesses },
    seed: 1,
    minLength: answer.length,
    maxLength: answer.length,
    ...rules,
  });

test("hints agree with an independent count of letters", () => {
  const pairs = fc
    .integer({ min: 1, max: 8 })
    .chain((length) =>
      fc.tuple(
        ...Array(2).fill(
          fc.string({ unit: fc.constantFrom(..."abc"), minLength: length, maxLength: length }),
        ),
      ),
    );
  fc.assert(
    fc.property(pairs, ([answer, word]) => {
      const { marks } = viewGame(applyAction(withAnswer(answer, [word]), guess(word))).guesses[0];
      const unmatched = (text, letter, before) =>
        [...text].filter((each, i) => each === letter && answer[i] !== word[i] && i < before).length;
      const expected = [...word].map((letter, i) =>
        answer[i] === letter
          ? "exact"
          : unmatched(word, letter, i) < unmatched(answer, letter, 99)
            ? "misplaced"
            : "absent",
      );
      expect(marks).toEqual(expected);
    }),
    { numRuns: runs(2000) },
  );
});

test("a guess must be a word, and then of the right length", () => {
  const game = withAnswer("opera", ["our", "odors"]);
  expect(["o", "", "ovale", "our", " ODORS "].map((word) => checkAction(game, guess(word))?.code)).toEqual([
    "not-a-word",
    "not-a-word",
    "not-a-word",
    "wrong-length",
    undefined,
  ]);
});

test("the tries score 100, 80, 60, 40, 20 and then nothing", () => {
  const scoreAfter = (misses) =>
    [...Array(misses).fill("odors"), "opera"]
      .slice(0, 5)
      .map(guess)
      .reduce(applyAction, withAnswer("opera", ["odors"]));
  expect([0, 1, 2, 3, 4, 5].map((misses) => viewGame(scoreAfter(misses)).result.points)).toEqual([
    100, 80, 60, 40, 20, 0,
  ]);
});

test("the total is rounded once", () => {
  const word = [guess("odors"), guess("opera")];
  const view = viewGame(
    [...word, { type: "nextWord" }, ...word].reduce(
      applyAction,
      withAnswer("opera", ["odors"], { maxGuesses: 3, numWords: 2 }),
    ),
  );
  expect([view.result.points, view.score, view.phase]).toEqual([67, 133, "over"]);
});

test.each([
  [{ minLength: 7 }, [7]],
  [{ maxLength: 3 }, [3]],
  [{ minLength: 4 }, [4, 5]],
  [{ maxLength: 6 }, [5, 6]],
])("with %j the other length makes room", (rules, lengths) => {
  const words = [3, 4, 5, 6, 7].map((length) => "a".repeat(length));
  const seen = Array.from(
    { length: 30 },
    (_, seed) => viewGame(createGame({ words, seed, ...rules })).length,
  );
  expect([...new Set(seen)].sort()).toEqual(lengths);
});

test.each([
  [{ minLength: 6, maxLength: 5 }],
  [{ minLength: 9 }],
  [{ numWords: 0 }],
  [{ seed: undefined }],
  [{ words: "opera" }],
])("%j is a bad set-up", (change) => {
  expect(() => createGame({ words: ["opera"], seed: 1, ...change })).toThrow(
    expect.objectContaining({ code: "invalid-setup" }),
  );
});

test("a seed repeats its game; no answer repeats while others remain; a save equals the live game", () => {
  const words = ["ant", "bee", "cat", "dog"];
  fc.assert(
    fc.property(
      fc.string(),
      fc.array(fc.constantFrom(...words), { minLength: 12, maxLength: 40 }),
      (seed, guesses) => {
        let game = createGame({ words, seed, maxLength: 3, numWords: 50 });
        let twin = createGame({ words, seed, maxLength: 3, numWords: 50 });
        for (const word of guesses) {
          const action = viewGame(game).phase === "between" ? { type: "nextWord" } : guess(word);
          game = applyAction(game, action);
          twin = restoreGame(saveGame(applyAction(twin, action)), words);
          expect(viewGame(twin)).toEqual(viewGame(game));
          if (!viewGame(game).result) expect(JSON.stringify(viewGame(game))).not.toContain(answerOf(game));
        }
        const answers = gameEvents(game).flatMap(({ answer }) => answer ?? []);
        for (let at = 0; at < answers.length; at += 4)
          expect(new Set(answers.slice(at, at + 4)).size).toBe(answers.slice(at, at + 4).length);
      },
    ),
  );
});

test("a damaged or newer save is refused", () => {
  const saved = saveGame(applyAction(withAnswer("opera", ["odors"]), guess("odors")));
  const codeFor = (text) => {
    try {
      restoreGame(text, ["opera"]);
    } catch ({ code }) {
      return code;
    }
  };
  expect(
    [
      saved.replace("odors", "odor"),
      saved.replace("exact", "near"),
      saved.replace('"version":2', '"version":3'),
    ].map(codeFor),
  ).toEqual(["invalid-save", "invalid-save", "newer-save"]);
});

test.each([
  ["\ufeffapple\r\n\r\n grape \r\n", ["apple", "grape"]],
  ["apple\nParis\nit's\ncafé\napple", ["apple", "cafe"]],
  ["APPLE\rGRAPE", ["apple", "grape"]],
  ['"apple",\n"grape",', ["apple", "grape"]],
  [Buffer.from("\ufeffapple\r\ngrape", "utf16le"), ["apple", "grape"]],
])("word file %#", (file, words) => expect(loadWordList(file).words.answers).toEqual(words));

test("a session resumes its game and adds to shared statistics", async () => {
  const storage = createMemoryStorage();
  const open = async (rules) => {
    const session = createSession({
      words: { answers: ["opera"], guesses: ["odors"] },
      maxGuesses: 2,
      storage,
      storageKey: "k",
      ...rules,
    });
    await session.ready;
    return session;
  };
  const first = await open();
  for (const word of ["opera", "", "odors", "opera", "", "odors", "odors", "", "odors"])
    first.send(word ? guess(word) : { type: "nextWord" });
  await first.saved();
  expect((await open()).getSnapshot()).toEqual(first.getSnapshot());
  expect((await open({ numWords: 3 })).getSnapshot().view.wordNumber).toBe(1);
  expect(await readStatistics(storage)).toEqual({
    games: 1,
    words: 3,
    wins: 2,
    bestScore: 150,
    streak: 0,
    bestStreak: 2,
    tries: { 1: 1, 2: 1 },
  });
});
