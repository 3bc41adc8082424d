import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../../tests/support/runs.js";
import { advance, applyAction, createGame, viewGame } from "./index";

const itemsOf = (...words) => words.map((shown) => ({ shown, answers: [shown] }));
const fire = (game, text) => applyAction(game, { type: "fire", text });
const ending = (game) => viewGame(applyAction(game, { type: "stop" }));
function wait(game, seconds) {
  for (let frame = 0; frame < seconds * 10; frame++) game = advance(game, 100);
  return game;
}
function pointAt(game, id) {
  for (let frame = 0; frame < 11; frame++) {
    const { x, y, width, height } = viewGame(game).words.find((word) => word.id === id);
    game = advance(applyAction(game, { type: "aim", x: x + width / 2, y: y + height / 2 }), 100);
  }
  return game;
}
const withTwo = (items, aimAssist) =>
  wait(createGame({ items, seed: 7, aimAssist, rules: { fallTime: 60 } }), 9);

const words =
  "because friend believe receive separate island knight rhythm necessary tomorrow library weird".split(" ");
const slips = {
  drop: (word, at) => word.slice(0, at) + word.slice(at + 1),
  double: (word, at) => word.slice(0, at + 1) + word.slice(at),
  change: (word, at) => `${word.slice(0, at)}q${word.slice(at + 1)}`,
  twice: (word, at) => `x${word.slice(0, at)}q${word.slice(at + 1)}`,
};
const turns = fc.array(
  fc.record({
    choice: fc.nat(2),
    pause: fc.nat(6),
    slips: fc.array(fc.tuple(fc.constantFrom(...Object.keys(slips)), fc.nat(4)), { maxLength: 2 }),
  }),
  { minLength: 3, maxLength: 12 },
);

test.each([true, false])(
  "the report names exactly the slips that a pupil made, with aim assist %s",
  (aimAssist) => {
    let crowded = 0;
    fc.assert(
      fc.property(fc.integer(), turns, (seed, turns) => {
        let game = createGame({
          items: itemsOf(...words),
          seed,
          aimAssist,
          practice: true,
          rules: { interval: 1, fallTime: 900 },
        });
        const [made, done] = [{}, []];
        for (const turn of turns) {
          const falling = viewGame((game = wait(game, turn.pause + 0.1))).words;
          const { id, label } = falling[turn.choice % falling.length];
          for (const [kind, at] of turn.slips) {
            const text = slips[kind](label, at);
            (made[label] ??= []).push(text);
            crowded += Number(falling.length > 1);
            game = fire(pointAt(applyAction(game, { type: "type", text }), id), text);
          }
          game = fire(pointAt(game, id), label);
          done.push(label);
        }
        const { troubles, strays, unreached, accuracy, aim } = ending(game);
        expect({
          typed: Object.fromEntries(troubles.map(({ shown, typed }) => [shown, typed])),
          strays,
          unreached,
          accuracy,
          aim,
        }).toEqual({
          typed: made,
          strays: [],
          unreached: words.filter((word) => !done.includes(word)),
          accuracy: done.length / (done.length + Object.values(made).flat().length),
          aim: 1,
        });
      }),
      { numRuns: runs(60) },
    );
    expect(crowded).toBeGreaterThan(runs(100));
  },
);

test("a wrong answer belongs to the sum that is pointed at, and with the aim assist stands on its own", () => {
  const sums = [
    { shown: "2 + 3", answers: ["5"] },
    { shown: "4 + 4", answers: ["8"] },
  ];
  for (const id of [1, 2]) {
    const game = pointAt(withTwo(sums, false), id);
    expect(ending(fire(game, "7")).troubles).toMatchObject([
      { shown: viewGame(game).words[id - 1].label, typed: ["7"] },
    ]);
  }
  expect(ending(fire(withTwo(sums, true), "7"))).toMatchObject({ troubles: [], strays: ["7"], accuracy: 0 });
});

test("a misspelling that is as near to two words blames neither", () => {
  expect(ending(fire(withTwo(itemsOf("cat", "car"), true), "cay"))).toMatchObject({
    troubles: [],
    strays: ["cay"],
  });
});

test("firing before aiming costs aim and no spelling", () => {
  let game = wait(
    applyAction(createGame({ items: itemsOf("rabbit"), seed: 1 }), { type: "aim", x: 0, y: 99 }),
    1,
  );
  game = fire(pointAt(fire(game, "rabbit"), 1), "rabbit");
  expect(ending(game)).toMatchObject({ accuracy: 1, aim: 0.5, troubles: [{ missed: 0, misaimed: 1 }] });
});

test("what was being typed when a word landed is not blamed on the next", () => {
  let game = createGame({ items: itemsOf(...words), seed: 1, aimAssist: true });
  const { label } = viewGame(game).words[0];
  game = wait(applyAction(game, { type: "type", text: label[0] }), 26);
  expect(viewGame(game).lives).toBe(4);
  expect(ending(fire(game, label))).toMatchObject({
    troubles: [{ shown: label, landed: 1, typed: [] }],
    strays: [],
    accuracy: undefined,
  });
  expect(ending(fire(game, `${label}t`)).troubles).toMatchObject([{ shown: label, typed: [`${label}t`] }]);
});
