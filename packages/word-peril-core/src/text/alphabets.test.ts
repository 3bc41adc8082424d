import { expect, test } from "vitest";
import { applyAction, createGame, languageCodes, loadPuzzleset, viewGame } from "../index";
import { languageOf } from "./languages";

function round(text, language?) {
  const [puzzle] = loadPuzzleset(text, { language }).puzzleset.puzzles;
  return applyAction(createGame({ players: ["A"] }), { type: "startRound", puzzle });
}
const guess = (game, letter) => applyAction(game, { type: "guessLetter", letter });
const hidden = (game) =>
  viewGame(game)
    .round.tiles.flat()
    .filter(({ kind }) => kind === "hidden").length;

test.each([
  ["el niño comió", "es", { o: 3, n: 1, ñ: 1, ó: 3 }],
  ["el niño comió", "en", { n: 2, ñ: 2 }],
  ["größer Bär", "de", { ö: 1, o: 0, s: 2, ä: 1, a: 0 }],
  ["œuf à l'été", "fr", { e: 3, o: 1, a: 1 }],
  ["Łódź Øre Đak Æon", "en", { l: 1, o: 3, d: 2, a: 2 }],
  ["häst på ön", "sv", { ä: 1, å: 1, ö: 1, a: 0, o: 0 }],
  ["blåbær søt", "nb", { æ: 1, å: 1, ø: 1, a: 0, e: 0 }],
  ["rødgrød æble", "da", { ø: 2, æ: 1, e: 1 }],
  ["yö päivä", "fi", { ö: 1, ä: 2, a: 0 }],
  ["žlutý kůň", "cs", { ž: 1, ů: 1, u: 1, ý: 1 }],
  ["päť kôl", "sk", { ä: 1, ť: 1, ô: 1, o: 0 }],
  ["tűz őrző", "hu", { ű: 1, ő: 2, o: 0 }],
  ["ţară și şa", "ro", { ț: 1, ș: 2, ă: 1, s: 0 }],
  ["đak će", "hr", { đ: 1, ć: 1, d: 0 }],
  ["żółw", "pl", { ż: 1, z: 0, ó: 1, ł: 1 }],
  ["ılık iki millî", "tr", { ı: 2, i: 4, I: 2, İ: 4 }],
  ["доброе утро", undefined, { о: 3 }],
  ["мой ёж и еж", undefined, { й: 1, и: 1, ё: 1, е: 1 }],
  ["їжак і пʼять", undefined, { ї: 1, і: 1 }],
  ["καλός σκύλος", undefined, { σ: 3, ς: 3, ο: 2, ύ: 1 }],
])("%s in %s", (text, language, counts) => {
  const found = Object.keys(counts).map((letter) => [
    letter,
    viewGame(guess(round(text, language), letter)).last.count ?? 0,
  ]);
  expect(Object.fromEntries(found)).toEqual(counts);
});

test("Russian with no language given is wholly hidden", () => expect(hidden(round("доброе утро"))).toBe(10));

test.each(languageCodes)("in %s, each letter hides, and its own key reveals it alone", (code) => {
  const { letters } = languageOf(code);
  let game = round(letters.toLocaleLowerCase(code).replace(/.{12}/g, "$& "), code);
  const { vowels, consonants } = viewGame(game).round.alphabet;
  for (const [index, letter] of [...vowels, ...consonants].entries()) {
    expect(hidden(game)).toBe(letters.length - index);
    game = guess(game, letter.toLocaleLowerCase(code));
  }
  expect(hidden(game)).toBe(0);
});

test("a language's vowels score as vowels", () => {
  expect([
    viewGame(guess(round("Bär", "de"), "ä")).last.points,
    viewGame(guess(round("niño", "es"), "ñ")).last.points,
  ]).toEqual([0, 50]);
});

test.each([
  ["niño", "es", "nino", "solveMissed"],
  ["comió", "es", "comio", "solved"],
  ["sal & pimienta", "es", "sal y pimienta", "solved"],
  ["Straße", "de", "strasse", "solved"],
  ["iki", "tr", "ıkı", "solveMissed"],
  ["καλός", "el", "ΚΑΛΟΣ!", "solved"],
  ["cœur", "fr", "coeur", "solved"],
])("%s in %s, solved as %s", (text, language, attempt, outcome) => {
  expect(viewGame(applyAction(round(text, language), { type: "solve", text: attempt })).last.type).toBe(
    outcome,
  );
});

test("a letter that the alphabet cannot reach leaves its puzzle out", () => {
  const { diagnostics, puzzleset } = loadPuzzleset("red kite\nold mill\nутро\n猫");
  expect(puzzleset.puzzles).toHaveLength(2);
  expect(diagnostics[0]).toMatchObject({
    code: "unknown-letter",
    line: 3,
    message: expect.stringMatching(/letter У.*language/),
  });
});

test("the caller's language wins over the file's, and an unknown one is reported", () => {
  const file = { T: { c: ["niño"] }, $language: "es" };
  expect(loadPuzzleset(file, { language: "de" }).detected.language).toBe("de");
  expect(loadPuzzleset(file, { language: "is" })).toMatchObject({
    detected: { language: "en" },
    diagnostics: [{ code: "assumed-language" }, { code: "unknown-language" }],
  });
});
