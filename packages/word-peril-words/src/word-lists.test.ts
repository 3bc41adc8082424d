import { expect, test } from "vitest";
import { wordsByLength } from "./by-length";
import { english } from "./english";
import { indonesian } from "./indonesian";

test.each([
  [
    "English",
    english,
    ["opera", "glass", "rabbit"],
    [
      "hided",
      "flied",
      "payed",
      "cafes",
      "shorn",
      "maths",
      "bitch",
      "raped",
      "whores",
      "killing",
      "slaves",
      "abaft",
      "whens",
      "sades",
      "boxes",
      "metre",
      "mould",
      "colour",
      "color",
    ],
  ],
  [
    "Indonesian",
    indonesian,
    ["rumah", "makan", "jendela"],
    ["linda", "henry", "vodka", "bangsat", "pelacur", "diperkosa", "membunuh"],
  ],
])(
  "%s has answers of every length, and only accepts offensive or rare words",
  (_, { answers, guesses }, common, neverAnswers) => {
    const all = new Set(guesses);
    expect(guesses.filter((word) => !/^[a-z]{3,12}$/.test(word))).toEqual([]);
    expect([...answers, ...neverAnswers].filter((word) => !all.has(word))).toEqual([]);
    expect([...common, ...neverAnswers].filter((word) => answers.includes(word))).toEqual(common);
    for (let length = 3; length <= 12; length++)
      expect(answers.filter((word) => word.length === length).length).toBeGreaterThan(50);
  },
);

test("the words of some lengths are the whole list's, in its order", async () => {
  const part = await wordsByLength("english", { minLength: 4, maxLength: 5 });
  const fits = (word) => word.length === 4 || word.length === 5;
  expect(part.answers).toEqual(english.answers.filter(fits));
  expect(part.guesses.toSorted()).toEqual(english.guesses.filter(fits).sort());
  expect(part.lengths).toEqual([3, 4, 5, 6, 7, 8, 9, 10, 11, 12]);
});
