import { expect, test } from "vitest";
import { createSession as createCannon } from "../cannon/index";
import { createSession } from "../index";
import { race } from "../peril/variants/index";
import { createSession as createWordguess } from "../wordguess/index";
import { classRecord, readResults, writeResult } from "./index";

const result = (name, time, outcomes, more = {}) => ({
  ...{ version: 1, id: `${name}${time}`, game: "cannon", time, seconds: 9, score: 1, isFinished: true },
  list: { id: "a", title: "Week 1" },
  player: { id: name, name },
  items: outcomes.map((outcome, at) => ({ answer: ["café", "=SUM(1)"][at], typed: [], outcome })),
  ...more,
});
const ana = result("Ana", 1, ["wrong", "right"]);
const line = writeResult(ana);

function read(text) {
  const problems = [];
  return [readResults(text, ({ id }) => problems.push(id)), problems];
}

test.each([
  ["a link", `https://school.example/class.html#${line}`],
  ["a sentence", `Here: "${line}". Added by Dad`],
  ["a quoted mail", `> ${line.slice(0, 6)}${line.slice(6).replace(/.{30}/g, "$&\r\n> ")}`],
  ["a spreadsheet's row", `Ana;${line};12`],
])("a result is found in %s", (_, text) => {
  expect(read(text)).toEqual([[ana], []]);
});

test.each([
  ["cut off", line.slice(0, 50), "bad-result"],
  ["changed", line.replace(/(?<=^.{20})./, (old) => (old === "A" ? "B" : "A")), "bad-result"],
  ["of the wrong shape", writeResult({ ...ana, time: 1e300 }), "bad-result"],
  ["oversized", writeResult({ ...ana, more: "a".repeat(5e6) }), "bad-result/large"],
  ["endless", `wpr1.${"a".repeat(1e6)}`, "bad-result/large"],
  ["newer", line.replace("wpr1", "wpr2"), "bad-result/newer"],
])("a result that is %s is named, and the next is still read", (_, text, id) => {
  expect(read(`${text}\n${line}`)).toEqual([[ana], [id]]);
});

test("the record joins spellings of a name, takes the latest, and lets no absence replace an outcome", () => {
  const later = result(" ana ", 2, ["retried", "absent"]);
  const race = result("Ben", 3, [], { items: [{ answer: "CAFÉ", typed: [], outcome: "unanswered" }] });
  expect(classRecord([later, race, ana, ana])).toEqual({
    players: [{ name: "Ana" }, { name: "Ben" }],
    items: [{ answer: "café" }, { answer: "=SUM(1)" }],
    outcomes: [
      ["retried", "right"],
      ["unanswered", "absent"],
    ],
  });
});

const ends = () => {
  const heard = [];
  return { heard, onEvent: ({ type, results }) => type === "end" && heard.push(...results) };
};

test("a race ends with a result for each player, which no snapshot holds", async () => {
  const { heard, onEvent } = ends();
  const puzzleset = { title: "Desk", puzzles: [{ clue: "Thing", text: "pen" }] };
  const session = createSession({ puzzleset, variant: race(), players: ["Ana", "Ben", "Cy"], onEvent });
  for (const type of ["startGame", "nextRound"]) await session.send({ type });
  for (const [as, text] of [
    [0, "pen"],
    [1, "x".repeat(60)],
    [1, "pen"],
  ])
    await session.send({ type: "solve", text }, { as });
  await session.send({ type: "addPlayer", name: "Di" });
  for (const type of ["skipRound", "endGame"]) await session.send({ type });
  expect(heard.map(({ player, items: [{ outcome, typed }] }) => [player.name, outcome, typed])).toEqual([
    ["Ana", "right", []],
    ["Ben", "retried", ["x".repeat(40)]],
    ["Cy", "unanswered", []],
    ["Di", "absent", []],
  ]);
  expect(readResults(heard.map(writeResult).join())).toEqual(heard);
  expect(JSON.stringify(session.getSnapshot())).not.toContain("xxx");
});

test("Wordguess and Word Cannon end with a result too, and each game's has its own id", () => {
  const { heard, onEvent } = ends();
  const words = createWordguess({ words: ["apple"], numWords: 1, seed: 1, anyGuess: true, onEvent });
  for (const command of [
    { type: "guess", word: "angle" },
    { type: "giveUp" },
    { type: "newGame" },
    { type: "guess", word: "apple" },
  ])
    words.send(command);
  const cannon = createCannon({ defaults: { mode: "own", practice: true, name: "Ana" }, onEvent });
  cannon.send({
    type: "setList",
    list: { id: "a", name: "Shops", items: [{ shown: "tienda", answers: ["shop"] }] },
  });
  for (const type of ["start", "stop"]) cannon.send({ type });
  expect(heard).toMatchObject([
    { game: "wordguess", isFinished: true, items: [{ answer: "apple", typed: ["angle"], outcome: "wrong" }] },
    { items: [{ outcome: "right" }] },
    {
      list: { title: "Shops" },
      isFinished: false,
      items: [{ clue: "tienda", answer: "shop", outcome: "absent" }],
    },
  ]);
  expect(new Set(heard.map(({ id }) => id)).size).toBe(3);
});
