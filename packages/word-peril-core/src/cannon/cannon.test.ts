import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import { createMemoryStorage } from "../index";
import { diceFor } from "../random";
import {
  advance,
  applyAction,
  createGame,
  createHighScores,
  readOwnList,
  restoreGame,
  saveGame,
  sums,
  viewGame,
} from "./index";

const itemsOf = (...words) => words.map((shown) => ({ shown, answers: [shown] }));
const items = itemsOf("cat", "rabbit", "strawberry", "what is the name of the largest ocean");
const aimAt = ({ x, y, width, height }) => ({ type: "aim", x: x + width / 2, y: y + height / 2 });
const fire = (text) => ({ type: "fire", text });
const stepOnce = (game) => advance(game, 1000 / 60);
function wait(game, seconds) {
  for (let frame = 0; frame < seconds * 10; frame++) game = advance(game, 100);
  return game;
}
function track(game, id, steps = 61) {
  for (let count = 0; count < steps; count++)
    game = stepOnce(applyAction(game, aimAt(viewGame(game).words.find((word) => word.id === id))));
  return game;
}

const setups = fc.record({
  items: fc.constant(items),
  seed: fc.integer(),
  aimAssist: fc.boolean(),
  field: fc.record({ width: fc.integer({ min: 10, max: 50 }), height: fc.integer({ min: 10, max: 30 }) }),
  rules: fc.record({ interval: fc.constantFrom(0.05, 0.4, 2), fallTime: fc.constantFrom(4, 12) }),
});
const actions = fc.oneof(
  fc.record({
    type: fc.constant("aim"),
    x: fc.integer({ min: -10, max: 60 }),
    y: fc.integer({ min: -10, max: 40 }),
  }),
  fc.record({
    type: fc.constantFrom("fire", "fire", "type"),
    text: fc.constantFrom("cat", " RABBIT ", "strawberry", "rabit", ""),
  }),
);
const scripts = fc.array(fc.tuple(fc.integer({ min: 0, max: 900 }), actions), {
  minLength: 10,
  maxLength: 25,
});

test("the same inputs give the same game at any frame rate", () => {
  const play = (setup, script, rate) => {
    let [game, now, frame] = [createGame(setup), 0, 1];
    for (const [delay, action] of script) {
      const at = now + delay;
      for (; (frame * 1000) / rate < at; now = (frame++ * 1000) / rate)
        game = advance(game, (frame * 1000) / rate - now);
      [game, now] = [applyAction(advance(game, at - now), action), at];
    }
    return viewGame(game);
  };
  fc.assert(
    fc.property(setups, scripts, fc.integer({ min: 3, max: 240 }), (setup, script, rate) => {
      const at30 = play(setup, script, 30);
      expect([play(setup, script, 144), play(setup, script, rate)]).toEqual([at30, at30]);
    }),
    { numRuns: runs(40) },
  );
});

test("a game that is saved and restored at any moment goes on as if it had not been", () => {
  fc.assert(
    fc.property(
      setups,
      scripts,
      fc.constantFrom({}, { practice: true }, { lesson: true }, { items: sums(2) }),
      (setup, script, kind) => {
        const play = (reopen) =>
          viewGame(
            applyAction(
              script.reduce(
                (game, [delay, action]) => reopen(applyAction(wait(game, delay / 300), action)),
                createGame({ ...setup, ...kind }),
              ),
              { type: "stop" },
            ),
          );
        expect(play((game) => restoreGame(saveGame(game), kind.items))).toEqual(play((game) => game));
      },
    ),
    { numRuns: runs(30) },
  );
});

test.each([
  [{ version: 2 }, "newer-save"],
  [{ deck: [7] }, "invalid-save"],
  [{ words: [{}] }, "invalid-save"],
  [JSON.parse(saveGame(createGame({ items: sums(1), seed: 1 }))), "invalid-save"],
])("unusable save %# is refused", (change, code) => {
  const saved = JSON.stringify({ ...JSON.parse(saveGame(createGame({ items, seed: 1 }))), ...change });
  expect(() => restoreGame(saved)).toThrow(expect.objectContaining({ code }));
});

test("the cannon, the words, the lives and the score change only as the rules say", () => {
  const totals = { hits: 0, landings: 0 };
  fc.assert(
    fc.property(setups, scripts, (setup, script) => {
      let game = createGame(setup);
      for (const [delay, action] of script) {
        for (let steps = 0; steps < delay / 20; steps++) {
          const before = viewGame(game);
          const { angle, words, lives, score, field, phase } = viewGame((game = stepOnce(game)));
          const gone = before.words.filter(({ id }) => !words.some((word) => word.id === id));
          totals.landings += gone.length;
          const isInside = ({ x, y, width, height }) =>
            x >= 0 && y >= 0 && x + width <= field.width + 1e-9 && y + height <= field.height;
          const covers = (a, b) =>
            a.id < b.id &&
            a.x < b.x + b.width &&
            b.x < a.x + a.width &&
            a.y < b.y + b.height &&
            b.y < a.y + a.height;
          expect({
            isSlow: Math.abs(angle - before.angle) <= Math.PI / 60 + 1e-12,
            areInside: words.every(isInside),
            areApart: !words.some((a) => words.some((b) => covers(a, b))),
            wereLow: gone.every(({ y, height }) => y + height > field.height - 0.2),
            standing: [lives, score, phase === "over"],
          }).toEqual({
            isSlow: true,
            areInside: true,
            areApart: true,
            wereLow: true,
            standing: [Math.max(0, before.lives - gone.length), before.score, lives === 0],
          });
        }
        const before = viewGame(game);
        const after = viewGame((game = applyAction(game, action)));
        const gone = before.words
          .filter(({ id }) => !after.words.some((word) => word.id === id))
          .map(({ label }) => label);
        totals.hits += gone.length;
        expect([after.lives, after.angle, after.score]).toEqual([
          before.lives,
          before.angle,
          before.score + gone.length,
        ]);
        if (gone.length > 0)
          expect([action.type, ...gone]).toEqual(["fire", action.text.trim().toLowerCase()]);
      }
    }),
    { numRuns: 40 },
  );
  expect(Math.min(totals.hits, totals.landings)).toBeGreaterThan(20);
});

test("every word can be hit, however low and far to the side", () => {
  fc.assert(
    fc.property(setups, fc.integer({ min: 62, max: 2000 }), (setup, patience) => {
      let game = createGame({ ...setup, aimAssist: false, rules: { interval: 3 } });
      const { label } = viewGame(game).words[0];
      const isNearlyDown = ({ words: [{ y, height }], field }) => y + height > field.height - 0.1;
      for (let steps = 0; steps < patience && !isNearlyDown(viewGame(game)); steps++)
        game = track(game, 1, 1);
      expect(viewGame(applyAction(game, fire(label))).score).toBe(1);
    }),
    { numRuns: runs(40) },
  );
});

test("a long stall costs no life, even with a word about to land", () => {
  fc.assert(
    fc.property(setups, fc.integer({ min: 501, max: 1e9 }), (setup, stall) => {
      let game = createGame(setup);
      while (viewGame(stepOnce(game)).lives === 5) game = stepOnce(game);
      expect(viewGame(advance(game, stall))).toEqual(viewGame(game));
    }),
    { numRuns: runs(20) },
  );
});

test("a miss says whether it was the spelling or the aim, and the letters are counted", () => {
  const aimed = track(createGame({ items: itemsOf("rabbit"), seed: 1 }), 1);
  const away = wait(applyAction(aimed, { type: "aim", x: 0, y: 99 }), 1);
  expect(viewGame(applyAction(away, fire("rabbit")))).toMatchObject({
    score: 0,
    lives: 5,
    events: [{ type: "missed", reason: "aim" }],
  });
  const view = viewGame(
    ["rabit", "rabbot", "ravbit", "zebra", "Rabbit"].map(fire).reduce(applyAction, aimed),
  );
  expect(view.events.map(({ reason, type }) => reason ?? type)).toEqual([
    "spelling",
    "spelling",
    "spelling",
    "spelling",
    "hit",
  ]);
  expect([view.mistyped, view.accuracy, Math.round(view.wordsPerMinute)]).toEqual([["b", "i"], 0.2, 83]);
});

test("the beam passes through other words, and takes the nearer of two equal ones", () => {
  // Words as wide as the field all lie on the beam.
  const [a, b] = ["a", "b"].map((letter) => letter.repeat(20));
  const queue = [a, b, b, b, b, b, b];
  const game = wait(
    createGame({
      items: () => itemsOf(queue.length > 1 ? queue.shift() : b)[0],
      seed: 1,
      field: { width: 10, height: 30 },
      rules: { interval: 2 },
    }),
    5,
  );
  expect(viewGame(game).words.map(({ label }) => label)).toEqual([a, b, b]);
  expect(viewGame(applyAction(game, fire(b))).words.map(({ id }) => id)).toEqual([1, 3]);
});

test("words come more often and fall faster with time", () => {
  const measure = (game) => {
    const [before, after] = [viewGame(game), viewGame(stepOnce(game))];
    return [
      after.words[0].y - before.words[0].y,
      viewGame(wait(game, 30)).words.at(-1).id - before.words.at(-1).id,
    ];
  };
  const early = createGame({ items: itemsOf("cat"), seed: 1, rules: { lives: 999 } });
  const [[earlySpeed, earlyCount], [lateSpeed, lateCount]] = [measure(early), measure(wait(early, 200))];
  expect([lateSpeed > earlySpeed * 1.5, lateCount > earlyCount * 2]).toEqual([true, true]);
});

test("the aim assist turns to what is being typed, and a pause stops everything", () => {
  let game = wait(createGame({ items, seed: 3, aimAssist: true }), 8);
  const { label } = viewGame(game).words[1];
  game = wait(applyAction(game, { type: "type", text: label.slice(0, 2) }), 1);
  expect(viewGame(applyAction(game, fire(label))).score).toBe(1);
  const paused = applyAction(game, { type: "pause" });
  expect(viewGame(applyAction(applyAction(wait(paused, 60), fire(label)), { type: "resume" }))).toEqual(
    viewGame(game),
  );
});

test.each([
  { items: [] },
  { level: 4 },
  { seed: undefined },
  { rules: { lives: 0 } },
  { rules: { speed: 1 } },
  { field: { width: 1, height: 20 } },
])("%j is a bad set-up", (change) => {
  expect(() => createGame({ items, seed: 1, ...change })).toThrow(
    expect.objectContaining({ code: "invalid-setup" }),
  );
});

test.each([
  [1, "+"],
  [2, "+×−"],
  [3, "+×÷−"],
])("sums at level %i use %s and have right, whole, non-negative answers", (level, signs) => {
  const seen = new Set();
  for (let turn = 0; turn < 2000; turn++) {
    const { shown, answers } = sums(level)(diceFor("sums", turn));
    const [a, sign, b] = shown.split(" ");
    seen.add(sign);
    expect(answers).toEqual([String({ "+": +a + +b, "−": a - b, "×": a * b, "÷": a / b }[sign])]);
    expect(answers[0]).toMatch(/^\d+$/);
  }
  expect([...seen].sort().join("")).toBe(signs);
});

test("a high score is kept for each mode, level and name", async () => {
  const storage = createMemoryStorage();
  const ana = { mode: "words", level: 1, name: "Ana" };
  await Promise.all([9, 4].map((score) => createHighScores(storage).submit(ana, score)));
  const read = (change) => createHighScores(storage).read({ ...ana, ...change });
  expect(
    await Promise.all([{ name: " ana" }, { name: "" }, { level: 2 }, { mode: "maths" }].map(read)),
  ).toEqual([9, 0, 0, 0]);
});

describe("an own list", () => {
  const read = (source) =>
    readOwnList(source).items.map(({ shown, answers }) =>
      shown === answers[0] ? shown : `${shown} > ${answers.join("|")}`,
    );
  test.each([
    ["\ufeffcat\r\n\r\nice cream\r\nStraße", ["cat", "ice cream", "Straße"]],
    ["1. cat\n2. dog", ["cat", "dog"]],
    ["Words\ncat\ndog", ["cat", "dog"]],
    ["answer\ncat", ["answer", "cat"]],
    ["Answer\nCat", ["Answer", "Cat"]],
    ["cat, dog, fish", ["cat", "dog", "fish"]],
    ["7 x 8,56\n2 + 2,4", ["7 x 8 > 56", "2 + 2 > 4"]],
    ["7 x 8 = 56\nhalf of 1 = 1/2 / 0.5\nowl", ["7 x 8 > 56", "half of 1 > 1/2|0.5", "owl"]],
    [
      "Red, white and what? blue\nOne, two and what? three",
      ["Red, white and what? > blue", "One, two and what? > three"],
    ],
    ["1,5 + 1 = 2,5\n0,5 + 0,2 = 0,7", ["1,5 + 1 > 2,5", "0,5 + 0,2 > 0,7"]],
    [
      "Capital? Washington, D.C.\nNext two? 6, 8\nWho? Ann",
      ["Capital? > Washington, D.C.", "Next two? > 6, 8", "Who? > Ann"],
    ],
    ["12 : 4 = 3\n20 : 5 = 4", ["12 : 4 > 3", "20 : 5 > 4"]],
    [
      "Over ___ (there/their) = there\nIt is ___ (there/their) dog = their",
      ["Over ___ (there/their) > there", "It is ___ (there/their) dog > their"],
    ],
    ["France, Paris\nPeru, Lima", ["France > Paris", "Peru > Lima"]],
    ["Topic\tAnswer\tQuestion\nPets\tdog\tWho barks?", ["Who barks? > dog"]],
    ["owl: a bird of the night\nbat: it flies at dusk", ["owl", "bat"]],
    ['{"Spelling": {"week 1": ["because", "friend"]}}', ["because", "friend"]],
    [Buffer.from("bear;Bär", "latin1"), ["bear > Bär"]],
  ])("%j", (source, expected) => expect(read(source)).toEqual(expected));

  test("a system dictionary loses its names and possessives", () => {
    expect(new Set(read("Aaron\nant\nant's\n".repeat(2000)))).toEqual(new Set(["ant"]));
  });

  test("no rude word falls from a dictionary, and they are counted", () => {
    const rude = [
      "shit",
      "bullshitting",
      "motherfuckers",
      "whores",
      "cunts",
      "orgasms",
      "arschloch",
      "mierda",
      "putain",
    ];
    const { items, diagnostics } = readOwnList(`${"ant\n".repeat(5000)}${rude.join("\n")}`);
    expect([new Set(items.map(({ shown }) => shown)), diagnostics]).toMatchObject([
      new Set(["ant"]),
      [{ code: "unsuitable-word", values: { count: 9 } }],
    ]);
    expect(read("banana\nkill")).toEqual(["banana", "kill"]);
  });

  test("what cannot be used is named", () => {
    expect(
      readOwnList(`Question,Answer\nHow long?,${"long ".repeat(20)}\nWhy?,\nWho?,me`).diagnostics,
    ).toMatchObject([
      { code: "too-long", line: 2 },
      { code: "missing-puzzle", line: 3 },
    ]);
    expect(["", "<html>"].map((text) => readOwnList(text).diagnostics[0].code)).toEqual([
      "no-items",
      "web-page",
    ]);
  });
});
