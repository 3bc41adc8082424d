import { expect, test } from "vitest";
import { faultyStorage } from "../../../../../tests/storage/faulty.js";
import { writeLink } from "../../editor";
import { createMemoryStorage } from "../../index";
import { advance, applyAction, createGame, createHighScores, createSession, viewGame } from "../index";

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

const practice = { practice: true, aimAssist: true, name: "Ana" };

test("a game that ends while storage is full comes back as the game or as its report", async () => {
  const world = faultyStorage();
  const session = await open(world.storage, practice);
  session.send({ type: "start" });
  session.hit();
  await session.saved();
  // A full storage takes only what frees some of it.
  const { updateItem } = world.sound;
  world.sound.updateItem = (key, change) =>
    updateItem(key, (old) => (change(old).length > (old?.length ?? 0) ? expect.unreachable() : change(old)));
  session.wait(1);
  session.hit();
  await session.dispose();
  const { view, reports } = (await open({ ...world.sound }, practice)).getSnapshot();
  expect(reports.length + Number(view?.phase === "paused")).toBe(1);
});

test("45 pupils each keep their paused game", async () => {
  const session = await open(createMemoryStorage(), practice);
  const playAs = async (name) => {
    for (const command of [{ type: "changePupil" }, { type: "choose", choices: { name } }, { type: "play" }])
      session.send(command);
    await session.saved();
  };
  for (let pupil = 0; pupil < 45; pupil++) await playAs(`P${pupil}`).then(session.hit);
  await playAs("P0");
  expect(session.getSnapshot().view).toMatchObject({ phase: "paused", score: 1 });
});

test("one game that is finished in two tabs has one report", async () => {
  const storage = createMemoryStorage();
  const first = await open(storage, practice);
  first.send({ type: "start" });
  first.hit();
  await first.saved();
  for (const tab of [first, await open({ ...storage }, practice)]) {
    tab.send({ type: "stop" });
    await tab.saved();
  }
  expect((await open(storage, practice)).getSnapshot().reports).toHaveLength(1);
});

test("a teacher's link is locked, but for the pupil's own name, sound, keyboard and aim", async () => {
  const session = createSession();
  session.send({
    type: "openHandout",
    handout: await writeLink({ name: "Week", text: "cat", options: {}, settings: { listen: true } }),
  });
  const codes = [
    { listen: false },
    { mode: "maths" },
    { name: "Ana", sound: false, layout: "azerty", aimAssist: true },
  ].map((choices) => session.send({ type: "choose", choices })?.code);
  await session.saved();
  expect([codes, session.getSnapshot().choices]).toMatchObject([
    ["not-allowed", "not-allowed", undefined],
    { listen: true, mode: "own", name: "Ana" },
  ]);
});

test("onEvent hears of the first shot, each hit and the end", async () => {
  const heard = [];
  const session = createSession({
    defaults: { mode: "own", ...practice },
    onEvent: (event) => heard.push(event.events?.[0].type ?? event.type),
  });
  for (const command of [
    { type: "setList", list: { ...list, items: [item("cat")] } },
    { type: "start" },
    { type: "fire", text: "cat" },
    { type: "leave" },
  ])
    session.send(command);
  expect(heard).toEqual(["start", "hit", "end"]);
});

test("a game that two tabs both finish leaves a report from each", async () => {
  const [storage, choices] = [createMemoryStorage(), { practice: true, aimAssist: true, name: "Ana" }];
  const first = await open(storage, choices);
  first.send({ type: "start", seed: 1 });
  await first.saved();
  const second = await open({ ...storage }, choices);
  expect(second.getSnapshot().isFound).toBe(true);
  for (const tab of [first, second]) {
    tab.send({ type: "resume" });
    await tab.saved();
    tab.hit();
    tab.send({ type: "stop" });
    await tab.saved();
  }
  const ids = [second, first].map((tab) => tab.getSnapshot().view.report.id);
  expect(
    second
      .getSnapshot()
      .reports.map(({ id }) => id)
      .sort(),
  ).toEqual(ids.sort());
  expect(new Set(ids).size).toBe(2);
});

test("a picture's question falls under it, and a picture with none falls alone", () => {
  const fall = (shown) =>
    viewGame(createGame({ items: [{ shown, picture: "#a", answers: ["green"] }], seed: 1 })).words[0];
  const [asked, alone] = [fall("What colour is it?"), fall("🖼")];
  expect([asked.lines.join(" "), asked.captionTop, alone.captionTop]).toEqual([
    "What colour is it?",
    alone.height,
    undefined,
  ]);
  expect(asked.height).toBeGreaterThan(alone.height);
});
