import { cuss } from "cuss";
import { daleChall } from "dale-chall";
import { expect, test } from "vitest";
import { glossary } from "./glossary";
import { trivia } from "./trivia";

const [words, questions] = [glossary, trivia].map((levels) => Object.values(levels).flat());
const distinct = (items) => new Set(items.map(({ shown }) => shown)).size;

test("there are at least 600 words and 150 questions, none twice", () => {
  expect([distinct(words), distinct(questions)]).toEqual([words.length, questions.length]);
  expect([words.length >= 600, questions.length >= 150]).toEqual([true, true]);
});

test("every word is on the familiar-word list, and words grow by level", () => {
  expect(words.map(({ shown }) => shown).filter((word) => !daleChall.includes(word))).toEqual([]);
  const lengths = Object.values(glossary).map((items) => items.map(({ shown }) => shown.length));
  expect([
    Math.max(...lengths[0]),
    Math.min(...lengths[1]),
    Math.max(...lengths[1]),
    Math.min(...lengths[2]),
  ]).toEqual([4, 5, 6, 7]);
});

test("definitions and questions are short", () => {
  expect(
    [...words.map(({ note }) => note), ...questions.map(({ shown }) => shown)].filter(
      (text) => text.length > 60,
    ),
  ).toEqual([]);
});

test("no word, definition, question or answer is on the blocklist, with or without an ending", () => {
  // The list's mildest rating holds everyday words too. These occur only in definitions and questions, in their plain sense.
  const harmless = ["banana", "bananas", "bigger", "black", "burning", "chin", "fruit", "hole", "holes"];
  const isListed = (word) =>
    ["", "s", "es", "ed", "ing"].some(
      (ending) => word.endsWith(ending) && Object.hasOwn(cuss, word.slice(0, word.length - ending.length)),
    );
  const used = [...words, ...questions].flatMap(({ note, answers }) =>
    `${note} ${answers.join(" ")}`.toLowerCase().match(/[a-z]+/g),
  );
  expect(words.map(({ shown }) => shown).filter(isListed)).toEqual([]);
  expect([...new Set(used)].filter(isListed).sort()).toEqual(harmless);
  expect(harmless.filter((word) => cuss[word] > 0)).toEqual([]);
});
