import { expect, test } from "vitest";
import { createMemoryStorage } from "../index";
import { advance, applyAction, createGame, createHighScores, createSession, viewGame } from "./index";

const item = (shown, answer = shown) => ({ shown, answers: [answer] });
const fired = (shown, answer, text) =>
  viewGame(
    applyAction(createGame({ items: [item(shown, answer)], seed: 1, aimAssist: true }), {
      type: "fire",
      text,
    }),
  ).events.at(-1);

test("a wrong answer is not called a spelling mistake", () => {
  const reasons = [
    ["2 × 3", "6", "7"],
    ["Who purrs?", "cat", "dog"],
    ["Which city?", "Paris", "Pares"],
    ["cat", "cat", "cta"],
  ].map((each) => fired(...each).reason);
  expect(reasons).toEqual(["answer", "answer", "spelling", "spelling"]);
});

test("each of ten words falls once before any repeats", () => {
  let game = createGame({
    items: [..."abcdefghij"].map((letter) => item(letter)),
    seed: 3,
    rules: { lives: 99 },
  });
  const fallen = new Map();
  for (; fallen.size < 20; game = advance(game, 500))
    for (const { id, label } of viewGame(game).words) fallen.set(id, label);
  const labels = [...fallen.values()];
  expect([new Set(labels.slice(0, 10)).size, new Set(labels.slice(10, 20)).size]).toEqual([10, 10]);
});

const list = { id: "a", name: "Pets", items: [item("cat", "gato"), item("dog", "perro")] };
async function open(storage, defaults = {}, own = list) {
  const session = createSession({ storage, defaults: { mode: "own", ...defaults } });
  session.send({ type: "setList", list: own });
  await session.saved();
  const wait = (seconds) => {
    for (let step = 0; step < seconds * 4; step++) session.send({ type: "advance", milliseconds: 250 });
  };
  const hit = () =>
    session.send({
      type: "fire",
      text: list.items.find(({ shown }) => shown === session.getSnapshot().view.words[0].label).answers[0],
    });
  return { ...session, wait, hit };
}

test("a practice is won when all is hit, what lands comes again, and the report says so", async () => {
  const session = await open(createMemoryStorage(), { practice: true, aimAssist: true, name: "Ana" });
  session.send({ type: "start", seed: 1, rules: { fallTime: 3, interval: 100 } });
  const [{ label }] = session.getSnapshot().view.words;
  session.send({ type: "fire", text: "vaca" });
  session.wait(5);
  session.hit();
  session.wait(1);
  session.hit();
  expect(session.getSnapshot()).toMatchObject({
    isBest: false,
    view: {
      phase: "over",
      lives: 5,
      report: { name: "Ana", list: "Pets", isWon: true, items: [{ shown: label, landed: 1, missed: 1 }] },
    },
  });
});

test("once the right answer is typed and aimed, the pointer can leave", async () => {
  const session = await open(createMemoryStorage());
  session.send({ type: "start", seed: 1 });
  const [{ label, x, y, width, height }] = session.getSnapshot().view.words;
  session.send({ type: "aim", x: x + width / 2, y: y + height });
  session.wait(0.5);
  session.send({ type: "type", text: label === "cat" ? "gato" : "perro" });
  session.wait(0.25);
  session.send({ type: "aim", x: x > 20 ? 0 : 40, y: 17 });
  session.wait(3);
  session.hit();
  expect(session.getSnapshot().view.score).toBe(1);
});

test("choices outlast a restart until their default changes, and each list has its own high score", async () => {
  const storage = createMemoryStorage();
  const first = await open(storage);
  const choices = { name: "Ana", level: 2, sound: false, aimAssist: true, listId: "a" };
  first.send({ type: "choose", choices });
  first.send({ type: "start" });
  first.hit();
  await first.saved();
  expect((await open(storage)).getSnapshot()).toMatchObject({ choices, highScore: 1 });
  expect((await open(storage, {}, { ...list, id: "b" })).getSnapshot().highScore).toBe(0);
  expect((await open(storage, { level: 3 })).getSnapshot().choices).toMatchObject({ name: "Ana", level: 3 });
});

test("the high score that all own lists shared goes to one of them", async () => {
  const storage = createMemoryStorage();
  await createHighScores(storage).submit({ mode: "own", level: 1 }, 9);
  const scoreOf = async (id) =>
    (await open(storage, {}, { ...list, id, isHeir: true })).getSnapshot().highScore;
  expect([await scoreOf("a"), await scoreOf("b"), await scoreOf("a")]).toEqual([9, 0, 9]);
});
