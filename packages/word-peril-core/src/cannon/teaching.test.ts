import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import glossary from "../../../word-peril-words/src/glossary.json";
import { createMemoryStorage } from "../index";
import { diceFor } from "../random";
import { writeLink } from "../shelf/link";
import { createSession, isUnsuitable } from "./index";
import { lessonItems } from "./lessons";

const itemsOf = (words) => words.map((shown) => ({ shown, answers: [shown] }));
const vocabulary = itemsOf(Object.values(glossary).flatMap(Object.keys));
const list = { id: "week", name: "Week 1", items: itemsOf(["because", "friend", "island"]) };

async function open(storage, defaults, own = list) {
  let clock = 0;
  const session = createSession({
    storage,
    defaults: { aimAssist: true, ...defaults },
    now: () => ++clock,
    findItems: () => ({ 1: vocabulary }),
  });
  if (own) session.send({ type: "setList", list: own });
  await session.saved();
  const game = {
    ...session,
    now: session.getSnapshot,
    view: () => session.getSnapshot().view,
    async do(...commands) {
      for (const command of commands) {
        expect(session.send(command.type ? command : { type: command })).toBeUndefined();
        await session.saved();
      }
    },
    choose: (choices) => game.do({ type: "choose", choices }),
    wait(seconds) {
      for (let step = 0; step < seconds * 5; step++) session.send({ type: "advance", milliseconds: 200 });
    },
    type(text, secondsForKey = 0) {
      for (let length = 1; length <= text.length; length++) {
        game.wait(secondsForKey);
        session.send({ type: "type", text: text.slice(0, length) });
      }
      game.wait(secondsForKey);
      session.send({ type: "fire", text });
      game.wait(0.2);
    },
    next: () => game.view().dictation?.text ?? game.view().words[0].label,
    async finish(secondsForKey = 0, slip = () => undefined) {
      for (let turn = 0; turn < 200 && game.view().phase !== "over"; turn++) {
        const word = game.next();
        if (slip(word)) game.type(slip(word));
        game.type(word, secondsForKey);
      }
      await session.saved();
      return game.view().report;
    },
  };
  return game;
}

describe("lessons", () => {
  const taught = {
    qwerty: "fj dk sl a; gh e i r u t o n c m wy p vb q, x. z/",
    qwertz: "fj dk sl aö gh e i r u t o n c m wz p vb q, x. y-",
    azerty: "fj dk sl qm gh e i r u t o n c , zy p vb a; x: w!",
  };

  test("a lesson drops only keys that have been taught, drills each new one, and nothing rude", () => {
    fc.assert(
      fc.property(
        fc.constantFrom(...Object.keys(taught)),
        fc.integer({ min: 1, max: 20 }),
        fc.string(),
        (layout, lesson, seed) => {
          const keys = taught[layout].split(" ").slice(0, lesson);
          const texts = lessonItems(lesson, layout, vocabulary, diceFor(seed, 0)).map(({ shown }) => shown);
          expect({
            count: texts.length,
            untaught: [...texts.join("")].filter((key) => !keys.join("").includes(key)),
            unused: [...keys.at(-1)].filter((key) => !texts.join("").includes(key)),
            rude: texts.filter((text) => isUnsuitable(text, "en")),
          }).toEqual({ count: 12, untaught: [], unused: [], rude: [] });
        },
      ),
      { numRuns: runs(400) },
    );
    expect(
      lessonItems(10, "qwerty", vocabulary, diceFor("", 0)).filter((item) => vocabulary.includes(item)),
    ).toHaveLength(8);
  });

  test("the next key follows the typing, with its finger", async () => {
    const game = await open(createMemoryStorage(), { mode: "lessons" });
    await game.do("play");
    const keyAfter = (text) => (game.send({ type: "type", text }), game.view().nextKey);
    expect(["", "ff", "ffx", "ff", game.next()].map(keyAfter)).toEqual(["f", "j", "Backspace", "j", "Enter"]);
    expect(
      game
        .now()
        .keyboard.flat()
        .filter(({ isTaught }) => isTaught)
        .map(({ key, finger }) => key + finger),
    ).toEqual(["Backspace7", "f3", "j4", "Enter7"]);
  });

  test.each([
    [2.4, 1],
    [1, 2],
    [0.4, 3],
  ])(
    "a key in %s s earns %i stars, and opens the next lesson for that name and layout",
    async (seconds, stars) => {
      const storage = createMemoryStorage();
      const game = await open(storage, { mode: "lessons" });
      await game.choose({ name: "Ana", lesson: 5 });
      await game.do("play");
      expect(await game.finish(seconds)).toMatchObject({ lesson: 1, stars, keysRight: 1, items: [] });
      const later = await open(storage, { mode: "lessons" });
      const openFor = async (choices) => (
        await later.choose(choices),
        later.now().lessons.filter(({ isOpen }) => isOpen).length
      );
      expect([later.now().choices.lesson, later.now().lessons[0].stars]).toEqual([2, stars]);
      expect([
        await openFor({ name: "Ben" }),
        await openFor({ name: " ANA" }),
        await openFor({ layout: "azerty" }),
      ]).toEqual([1, 2, 1]);
    },
  );

  test("keys that were rubbed out still count, and too many fail the lesson", async () => {
    const game = await open(createMemoryStorage(), { mode: "lessons" });
    await game.do("play");
    while (game.view().phase !== "over") {
      for (const text of ["x", ""]) game.send({ type: "type", text });
      game.type(game.next());
    }
    expect([game.view().report, game.now().lessons[1].isOpen, game.now().tricky]).toMatchObject([
      { isWon: true, stars: 0, mistyped: ["f", "j"] },
      false,
      0,
    ]);
  });
});

describe("a practice", () => {
  const practice = { mode: "own", practice: true };

  test.each([5, 8])("of 20 long words is won at %i words a minute", async (speed) => {
    const game = await open(createMemoryStorage(), practice, { ...list, items: vocabulary.slice(-20) });
    await game.do("play");
    expect(await game.finish(12 / speed)).toMatchObject({ isWon: true, score: 20, size: 20, items: [] });
  });

  test("cannot be lost", async () => {
    const game = await open(createMemoryStorage(), practice);
    await game.do("play");
    game.wait(900);
    expect([game.view().lives, (await game.finish()).isWon]).toEqual([5, true]);
  });

  test("goes on after a reload, and leaving it gives a report that is kept", async () => {
    const storage = createMemoryStorage();
    const first = await open(storage, practice);
    await first.choose({ name: "Ana" });
    await first.do("play");
    const word = first.next();
    first.type(`${word}e`);
    first.type(word);
    await first.saved();
    const second = await open(storage, practice);
    expect(second.now()).toMatchObject({ screen: "game", view: { phase: "paused", left: 2 } });
    await second.do("leave");
    const report = {
      name: "Ana",
      list: "Week 1",
      size: 3,
      isStopped: true,
      unreachedCount: 2,
      items: [{ shown: word, typed: [`${word}e`] }],
    };
    expect(second.now()).toMatchObject({ screen: "game", view: { report } });
    expect((await open(storage, practice)).now()).toMatchObject({ screen: "menu", reports: [report] });
  });

  test("from a link asks each pupil's name, and keeps each one's game", async () => {
    const storage = createMemoryStorage();
    const handout = await writeLink({
      name: "Week 1",
      text: "because\nfriend\nisland",
      options: {},
      settings: { practice: true },
    });
    const visit = async () => {
      const game = await open(storage, {}, null);
      await game.do({ type: "openHandout", handout });
      return game;
    };
    const playAs = async (game, name) => {
      expect([game.now().screen, game.send({ type: "play" }).code]).toEqual(["name", "invalid-action"]);
      await game.choose({ name });
      await game.do("play");
    };
    const ana = await visit();
    await playAs(ana, "Ana");
    ana.type(ana.next());
    await ana.dispose();
    const ben = await visit();
    // New Game, on a game that may not be his, asks who he is.
    await ben.do("play");
    await playAs(ben, "Ben");
    expect(await ben.finish()).toMatchObject({ name: "Ben", score: 3 });
    const again = await visit();
    await playAs(again, "ana");
    expect(again.view()).toMatchObject({ phase: "paused", left: 2 });
  });
});

test("Listen and spell covers one word at a time, and a glimpse lasts until the first key", async () => {
  const game = await open(
    createMemoryStorage(),
    { mode: "own", listen: true },
    { ...list, language: "en-GB" },
  );
  await game.do("play");
  game.wait(10);
  const word = game.next();
  const labels = () => game.view().words.map(({ label }) => label);
  expect([labels(), game.view().dictation.language]).toEqual([["•".repeat(word.length)], "en-GB"]);
  for (const cover of [() => game.wait(3.2), () => game.send({ type: "type", text: "x" })]) {
    game.send({ type: "glimpse" });
    expect(labels()).toEqual([word]);
    cover();
    expect(labels()).toEqual(["•".repeat(word.length)]);
  }
  expect(await game.finish()).toMatchObject({ listen: "seen", isWon: true });
});

test("a missed word is tricky for its pupil until it has been hit in two later games", async () => {
  const game = await open(createMemoryStorage(), { mode: "own", listen: true });
  await game.choose({ name: "Ana" });
  const counts = [];
  for (const [command, slips] of [
    ["play", true],
    ["playTricky", false],
    ["playTricky", true],
    ["playTricky", false],
    ["play", false],
  ]) {
    await game.do("leave", command);
    expect(game.view().dictation).toBeDefined();
    await game.finish(0, (word) => slips && word === "friend" && "freind");
    counts.push(game.now().tricky);
    await game.choose({ name: "Ben" });
    expect([game.now().tricky, game.send({ type: "playTricky" }).code]).toEqual([0, "invalid-action"]);
    await game.choose({ name: "Ana" });
  }
  expect(counts).toEqual([1, 1, 1, 1, 0]);
});

test("a name that is given after a game has its score and its report, and the next name does not", async () => {
  const storage = createMemoryStorage();
  const game = await open(storage, { mode: "own" });
  await game.do("play");
  game.type(game.next());
  game.wait(90);
  await game.choose({ name: "Ana" });
  expect((await open(storage, { mode: "own" })).now()).toMatchObject({
    highScore: 1,
    reports: [{ name: "Ana", isStopped: false }],
  });
  await game.choose({ name: "Ben" });
  expect(game.now()).toMatchObject({ highScore: 0, reports: [] });
  const trickyOf = async (name) => (await game.choose({ name }), game.now().tricky);
  expect([await trickyOf("Ana"), await trickyOf("")]).toEqual([3, 0]);
});

test("each name keeps its last 20 reports, from any tab", async () => {
  const storage = createMemoryStorage();
  const [ana, ben] = [
    await open(storage, { mode: "own", name: "Ana" }),
    await open(storage, { mode: "own", name: "Ben" }),
  ];
  for (const game of [ben, ...Array(22).fill(ana)]) {
    await game.do("play");
    game.type("zzz");
    await game.do("leave");
  }
  const later = await open(storage, {});
  const countOf = async (name) => (await later.choose({ name }), later.now().reports.length);
  expect([await countOf("Ana"), await countOf("Ben")]).toEqual([20, 1]);
});

test("all that a list leaves out is counted", async () => {
  const text = `Question,Answer\n${"Why?,\n".repeat(15)}How long?,${"long ".repeat(20)}\nWho?,me`;
  const session = createSession({
    defaults: { mode: "own", listId: "a.csv" },
    findList: (name) => ({ name, bytes: Buffer.from(text) }),
  });
  await session.saved();
  expect(session.getSnapshot().list).toMatchObject({ size: 1, leftOut: 16 });
});

test("a pupil sees only their own reports", async () => {
  const game = await open(createMemoryStorage(), { mode: "own", name: "Ana" });
  await game.do("play", { type: "fire", text: "zzz" }, "leave");
  expect(game.now().reports).toHaveLength(1);
  await game.choose({ name: "Ben" });
  expect([game.now().reports, game.now().names]).toEqual([[], ["Ana"]]);
});

test("two items that look the same take either answer", async () => {
  const items = ["shop", "store"].map((answer) => ({ shown: "tienda", answers: [answer] }));
  for (const answer of ["shop", "store"]) {
    const game = await open(createMemoryStorage(), { mode: "own", practice: true }, { ...list, items });
    await game.do({ type: "start", seed: 1 }, { type: "fire", text: answer });
    expect(game.view().score).toBe(1);
  }
});

test.each(["l", "hill"])(
  "a word that lands half typed clears the box, and %s is then just too late",
  async (text) => {
    const game = await open(createMemoryStorage(), { mode: "own" }, { ...list, items: itemsOf(["hill"]) });
    await game.do({ type: "start", rules: { interval: 1000 } }, { type: "type", text: "hil" });
    while (game.view().events.length === 0) game.wait(0.2);
    await game.do({ type: "fire", text });
    expect(game.view().events).toMatchObject([{ type: "landed", clearsText: true }, { reason: "late" }]);
  },
);

test("lesson 4 has the Spanish or Portuguese keyboard's own letter", async () => {
  const game = await open(createMemoryStorage(), { mode: "lessons" });
  const keys = [];
  for (const layout of ["qwerty-ñ", "qwerty-ç"])
    keys.push((await game.choose({ layout }), game.now().lessons[3].keys));
  expect(keys).toEqual(["añ", "aç"]);
});

test("stars that were won with no name follow the name that signs the report", async () => {
  const game = await open(createMemoryStorage(), { mode: "lessons" });
  for (let lesson = 1; lesson <= 2; lesson++) {
    await game.do("play");
    while (game.view().phase !== "over") game.type(game.view().words[0].label);
  }
  await game.choose({ name: "Ana" });
  expect(
    game
      .now()
      .lessons.slice(0, 3)
      .map(({ stars }) => stars > 0),
  ).toEqual([true, true, false]);
});

test("a game of tricky words that was set aside resumes, and is marked as found after a restart", async () => {
  const storage = createMemoryStorage();
  const game = await open(storage, { mode: "own", name: "Ana" });
  await game.do("play");
  game.wait(60);
  await game.do("leave", "playTricky");
  game.type(game.view().words[0].label);
  await game.do("changePupil", { type: "choose", choices: { name: "Ana" } }, "playTricky");
  expect([game.view().score, game.now().isFound]).toEqual([1, undefined]);
  expect((await open(storage, { mode: "own", name: "Ana" })).now().isFound).toBe(true);
});
