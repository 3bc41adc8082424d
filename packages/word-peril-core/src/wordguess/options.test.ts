import * as wordguess from "./index";
import { expect, test } from "vitest";
import { createMemoryStorage } from "../index";
import {
  applyAction,
  checkAction,
  createGame,
  createSession,
  gameEvents,
  loadWordList,
  restoreGame,
  saveGame,
  shareGrid,
  viewGame,
} from "./index";

const words = ["opera", "odors", "overt", "dotes", "drive"];
const guess = (word) => ({ type: "guess", word });

test("a Spanish list plays whole, with its Ñ, and may accept any guess", () => {
  const list = loadWordList("araña\nárbol\nniño\nluna llena");
  expect(list).toMatchObject({
    words: { answers: ["araña", "arbol", "niño"], language: "es" },
    leftOut: 1,
    diagnostics: [{ line: 4 }],
  });
  let game = createGame({ words: list.words, seed: 1, maxLength: 4, anyGuess: true });
  game = restoreGame(saveGame(applyAction(game, guess("NINA"))), list.words);
  expect(viewGame(game)).toMatchObject({
    guesses: [{ marks: ["exact", "exact", "absent", "absent"] }],
    alphabet: { letters: expect.stringContaining("nño") },
  });
  expect([checkAction(game, guess("pañó")), checkAction(game, guess("n1ño")).code]).toEqual([
    undefined,
    "not-a-word",
  ]);
});

test.each([
  ["tr", "IŞIK", "ışık"],
  ["el", "ήλιος", "ήλιος"],
  ["de", "Straße", "straße"],
  ["ru", "Ёжик", "ёжик"],
])("in %s, %s is won as it is written", (language, word, answer) => {
  const game = createGame({ words: [word], language, seed: 1, minLength: 1, maxLength: 9 });
  expect(viewGame(applyAction(game, guess(word))).result).toMatchObject({ answer, solved: true });
});

test("giving up shows the word and counts as a miss, and the end lists the words", async () => {
  const session = createSession({ words: ["opera"], numWords: 2 });
  for (const command of [{ type: "giveUp" }, { type: "nextWord" }, guess("opera")]) session.send(command);
  expect(session.getSnapshot().view.words).toEqual([
    { answer: "opera", solved: false, tries: 0, points: 0 },
    { answer: "opera", solved: true, tries: 1, points: 100 },
  ]);
  expect(await session.readStatistics()).toMatchObject({ words: 2, wins: 1 });
});

test("a day's word is everyone's, and none repeats within half the list", () => {
  const on = (day, seed, list) => gameEvents(createGame({ words: list, seed, day, numWords: 1 }))[0].answer;
  const days = [7, 8, 9, 10, 11];
  expect(days.map((day) => on(day, 1, words))).toEqual(days.map((day) => on(day, 2, words)));
  expect(new Set(days.slice(0, 3).map((day) => on(day, 1, words))).size).toBe(3);
});

async function open(options) {
  const session = createSession({ words, storageKey: "k", ...options });
  await session.ready;
  return session;
}

test("the day's game is played once, and its grid holds no letter", async () => {
  const options = {
    storage: createMemoryStorage(),
    words: { answers: ["opera"], guesses: ["overt"] },
    daily: true,
    now: () => 4e10,
  };
  const first = await open(options);
  for (const word of ["overt", "opera"]) first.send(guess(word));
  await first.saved();
  const again = await open(options);
  expect([shareGrid(again.getSnapshot().view), again.send({ type: "newGame" }).code]).toEqual([
    "🟩⬛🟩🟩⬛\n🟩🟩🟩🟩🟩",
    "wrong-phase",
  ]);
  expect((await open({ ...options, now: () => 4e10 + 864e5 })).getSnapshot().view.guesses).toEqual([]);
});

test("typed letters and their word outlast a reload before the first guess", async () => {
  const storage = createMemoryStorage();
  const first = await open({
    storage,
    words: [..."abcdefghijklmnopqrstuvwxyz"].map((letter) => letter.repeat(5)),
  });
  first.send({ type: "type", text: "ope" });
  await first.saved();
  expect((await open({ storage })).getSnapshot()).toMatchObject({
    view: first.getSnapshot().view,
    typed: "ope",
  });
});

test.each([
  ["geese", "these", undefined],
  ["geese", "tease", undefined],
  ["geese", "trust", "Letter 5 must be E."],
  ["short", "those", undefined],
  ["shots", "choke", "The guess must use S."],
])("in hard mode, after %s, %s gets %s", (first, second, message) => {
  const setup = { words: ["those"], seed: 1, anyGuess: true, hard: true };
  const played = wordguess.applyAction(wordguess.createGame(setup), { type: "guess", word: first });
  const game = wordguess.restoreGame(wordguess.saveGame(played), setup.words);
  expect(wordguess.checkAction(game, { type: "guess", word: second })?.message).toBe(message);
});

test.each([
  [true, "l", "lama"],
  [false, "", "llama"],
])("with firstLetter %s, %j is given, and %s finds LLAMA", (firstLetter, given, typed) => {
  const session = wordguess.createSession({ words: ["llama"], firstLetter });
  const { view } = session.getSnapshot();
  for (const key of [...typed, "Enter"]) session.send({ type: "pressKey", key });
  expect([view.firstLetter, view.bestHint.join(""), session.getSnapshot().view.solved]).toEqual([
    given,
    given,
    1,
  ]);
});
