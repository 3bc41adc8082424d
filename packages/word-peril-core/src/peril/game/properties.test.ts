import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import {
  applyActions,
  createGame,
  gameAnswer,
  gameEvents,
  redo,
  restoreGame,
  saveGame,
  undo,
  viewGame,
} from "../../index";
import { hangman, wheel } from "../variants";

const texts = ["pink eraser", "salt & pepper", "crème brûlée", "catch-22", "jazz quiz"];
const player = fc.nat(2);
const single = fc.oneof(
  {
    weight: 8,
    arbitrary: fc.record({
      type: fc.constant("guessLetter"),
      letter: fc.constantFrom(..."abceéijklnprstuzÛ"),
    }),
  },
  {
    weight: 4,
    arbitrary: fc
      .constantFrom(...texts)
      .map((text) => ({ type: "startRound", puzzle: { clue: "clue", text } })),
  },
  { weight: 2, arbitrary: fc.constantFrom(...texts).map((text) => ({ type: "solve", text })) },
  { weight: 3, arbitrary: fc.constantFrom("undo", "undo", "redo") },
  fc.record({ type: fc.constant("judgeSolve"), correct: fc.boolean() }),
  fc.constantFrom("passTurn", "passTurn", "skipRound", "skipRound", "endGame").map((type) => ({ type })),
  fc.record({ type: fc.constant("adjustScore"), player, points: fc.integer({ min: -500, max: 500 }) }),
  fc.record({ type: fc.constant("renamePlayer"), player, name: fc.constantFrom("Di", "Ed") }),
  fc.record({ type: fc.constant("guessLetter"), letter: fc.constantFrom(..."rse"), points: fc.nat(900) }),
  fc.record({ type: fc.constant("revealLetters"), letters: fc.subarray([..."rstlneipk"]) }),
  fc.oneof(
    fc.record({ type: fc.constant("setTurn"), player }),
    fc.constant({ type: "addPlayer", name: "Flo" }),
    fc.record({ type: fc.constant("setData"), data: fc.constantFrom(null, 0, [1, { a: "b" }]) }),
  ),
);
const actionOnly = single.filter((each) => typeof each !== "string");
const spin = fc.record({ type: fc.constant("spin"), roll: fc.nat(23) });
const ways = [
  { name: "the standard game", moves: single, plan: (_, move) => [move] },
  {
    name: "lists of actions",
    moves: fc.oneof(single, fc.array(actionOnly, { minLength: 2, maxLength: 3 })),
    plan: (_, move) => [move].flat(),
  },
  { ...wheel(), moves: fc.oneof({ weight: 2, arbitrary: single }, spin) },
  { ...hangman({ lives: 2 }), moves: single },
];

describe.each(ways)("$name", ({ rules, moves, plan }) => {
  const fresh = () => createGame({ players: ["A", "B", "C"], rules });
  const applyAction = (game, move) =>
    applyActions(
      game,
      plan(game, move, () => (move.roll + 0.5) / 24),
    );

  function checkAction(game, move) {
    try {
      applyAction(game, move);
    } catch (error) {
      if (error.name !== "GameError") throw error;
      return error;
    }
  }

  /** Calls `check` after every step, with a plain list of the moves in force. */
  function inAnyGame(check) {
    fc.assert(
      fc.property(fc.array(moves, { maxLength: 50, size: "max" }), (steps) => {
        let game = fresh();
        const done = [];
        let undone = [];
        for (const action of steps) {
          const before = game;
          if (action === "undo") [game, undone] = [undo(game), [...undone, ...done.splice(-1)]];
          else if (action === "redo") {
            game = redo(game);
            done.push(...undone.splice(-1));
          } else if (!checkAction(game, action)) {
            [game, undone] = [applyAction(game, action), []];
            done.push(action);
          }
          check({ game, before, action, done, undone });
        }
      }),
      { numRuns: runs(60) },
    );
  }

  test("undo inverts any action, and redo inverts undo", () => {
    inAnyGame(({ game, before, action }) => {
      if (typeof action === "string" || game === before) return;
      expect(viewGame(undo(game))).toEqual({ ...viewGame(before), canRedo: true });
      expect(saveGame(redo(undo(game)))).toBe(saveGame(game));
    });
  });

  test("a replay of the actions in force equals the live game", () => {
    inAnyGame(({ game, done, undone }) => {
      const replay = done.reduce(applyAction, fresh());
      expect(viewGame(game)).toEqual({ ...viewGame(replay), canRedo: undone.length > 0 });
      expect(gameEvents(game)).toEqual(gameEvents(replay));
    });
  });

  test("a restored save equals the live game, before and after undo and redo", () => {
    inAnyGame(({ game }) => {
      const restored = restoreGame(saveGame(game));
      for (const move of [(same) => same, undo, redo])
        expect(viewGame(move(restored))).toEqual(viewGame(move(game)));
      expect(saveGame(restored)).toBe(saveGame(game));
    });
  });

  test("no call changes its inputs, and no caller can change a game", () => {
    const scribble = (value) => {
      if (typeof value !== "object" || !value) return;
      for (const key of Object.keys(value)) {
        scribble(value[key]);
        Reflect.set(value, key, "scribble");
      }
    };
    inAnyGame(({ before, action }) => {
      if (typeof action === "string" || checkAction(before, action)) return;
      const given = structuredClone(action);
      const saved = saveGame(before);
      const game = applyAction(before, given);
      expect(given).toEqual(action);
      const after = saveGame(game);
      [given, viewGame(game), gameEvents(game), gameAnswer(game)].forEach(scribble);
      expect([saveGame(before), saveGame(game)]).toEqual([saved, after]);
    });
  });

  test("the view never holds a hidden letter, and is plain JSON", () => {
    inAnyGame(({ game }) => {
      const view = viewGame(game);
      expect(JSON.parse(JSON.stringify(view))).toStrictEqual(view);
      if (!view.round) return;
      const expected = [...gameAnswer(game).text.replaceAll(" ", "")].map((text) => {
        const letter = text.normalize("NFD")[0];
        return /[A-Z]/.test(letter) && !view.round.usedLetters.includes(letter)
          ? { kind: "hidden" }
          : { kind: "shown", text };
      });
      expect(view.round.tiles.flat().filter(({ kind }) => kind !== "unused")).toStrictEqual(expected);
      expect(JSON.stringify(view)).not.toMatch(/pink|pepper|brûlée|catch|jazz/i);
    });
  });
});
