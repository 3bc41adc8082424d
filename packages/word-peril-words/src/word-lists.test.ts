import { expect, test } from "vitest";
import { english } from "./english";
import { indonesian } from "./indonesian";

test.each([
  [
    "English",
    english,
    ["opera", "glass", "rabbit"],
    [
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
  ["Indonesian", indonesian, ["rumah", "makan", "jendela"], ["bangsat", "pelacur", "diperkosa", "membunuh"]],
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
