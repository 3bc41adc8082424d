import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { applyActions, createGame, viewGame } from "../../index";
import { hangman, wheel } from "./index";

const start = (text) => ({ type: "startRound", puzzle: { clue: "thing", text } });
const guess = (letter) => ({ type: "guessLetter", letter });
const solve = (text) => ({ type: "solve", text });
const standing = ({ players, currentPlayer }) =>
  `${players.map(({ score }) => score).join(" ")} ${"ABC"[currentPlayer]}`;

describe("the wheel", () => {
  const wedges = [500, 300, "bankrupt", "lose-turn"];
  const variant = wheel({ wedges });
  const spin = (wedge) => ({ type: "spin", wedge });
  const move = (game, move) =>
    applyActions(
      game,
      variant.plan(game, move, () => wedges.indexOf(move.wedge) / 4),
    );
  const fresh = () => createGame({ players: ["A", "B", "C"], rules: variant.rules });
  const play = (...moves) => viewGame([start("pink eraser"), ...moves].reduce(move, fresh()));
  const rich = [spin(500), guess("r")];

  test.each([
    ["a consonant earns the wedge for each tile", rich, "1000 0 0 A"],
    ["a miss costs only the turn", [...rich, spin(300), guess("z")], "1000 0 0 B"],
    ["so does a used consonant", [...rich, spin(300), guess("r")], "1000 0 0 B"],
    ["a vowel is paid for once", [...rich, guess("e")], "750 0 0 A"],
    ["a missing vowel is paid for too", [...rich, guess("u")], "750 0 0 B"],
    ["Lose a Turn keeps the winnings", [...rich, spin("lose-turn")], "1000 0 0 B"],
    ["a wrong solve only ends the turn", [...rich, solve("pink razor")], "1000 0 0 B"],
    [
      "the solver keeps at least 1,000, and the others nothing",
      [...rich, spin("lose-turn"), spin(300), guess("k"), solve("pink eraser")],
      "0 1000 0 C",
    ],
    ["nobody keeps a skipped round's winnings", [...rich, { type: "skipRound" }], "0 0 0 B"],
    [
      "Bankrupt takes this round's winnings only",
      [solve("pink eraser"), start("red kite"), { type: "setTurn", player: 0 }, ...rich, spin("bankrupt")],
      "1000 0 0 B",
    ],
  ])("%s", (_, moves, expected) => expect(standing(play(...moves))).toBe(expected));

  test.each([
    [[guess("r")], /Spin before/],
    [[guess("e")], /costs 250/],
    [[spin(500), spin(300)], /has been spun/],
    [[...rich, spin(500), guess("e")], /name a consonant/],
    [[spin(500), { type: "passTurn" }, guess("r")], /Spin before/],
    [[{ type: "revealLetters", letters: [..."pnkrs"] }, spin(500)], /No consonant is left/],
  ])("%j is refused", (moves, message) => expect(() => play(...moves)).toThrow(message));

  test("it has 24 wedges, with two Bankrupts and one Lose a Turn, and television's board", () => {
    const { wedges } = wheel().plan(fresh(), start("kite"), Math.random).at(-1).data;
    expect([wedges.length, wedges.filter(isNaN).sort(), wheel().rules.board.rowWidths]).toEqual([
      24,
      ["bankrupt", "bankrupt", "lose-turn"],
      [12, 14, 14, 12],
    ]);
  });

  test("points are conserved as a separate ledger of its table says", () => {
    const moves = fc.oneof(
      { weight: 4, arbitrary: fc.constantFrom(500, 500, 300, 300, "bankrupt", "lose-turn").map(spin) },
      { weight: 6, arbitrary: fc.constantFrom(..."pnkrszeiu").map(guess) },
      fc.constantFrom(
        solve("pink eraser"),
        solve("no"),
        { type: "passTurn" },
        start("pink eraser"),
        start("pink eraser"),
      ),
    );
    let solves = 0;
    fc.assert(
      fc.property(fc.array(moves, { maxLength: 120, size: "max" }), (list) => {
        let game = move(fresh(), start("pink eraser"));
        const banked = [0, 0, 0];
        let [won, turn, stake, used] = [[0, 0, 0], 0, 0, ""];
        for (const each of list) {
          try {
            game = move(game, each);
          } catch (error) {
            expect(error.name).toBe("GameError");
            continue;
          }
          const found = used.includes(each.letter) ? 0 : "pinkeraser".split(each.letter).length - 1;
          if (each.type === "guessLetter") won[turn] += "eiu".includes(each.letter) ? -250 : stake * found;
          if (each.wedge === "bankrupt") won[turn] = 0;
          if (each.text === "pink eraser")
            [banked[turn], won, solves] = [banked[turn] + Math.max(1000, won[turn]), [0, 0, 0], solves + 1];
          stake = Number(each.wedge) || 0;
          used = each.type === "startRound" ? "" : used + (each.letter ?? "");
          if (!stake && !found && each.type !== "startRound") turn = (turn + 1) % 3;
          const view = viewGame(game);
          expect([standing(view), view.data.winnings]).toEqual([
            `${banked.map((sum, player) => sum + won[player]).join(" ")} ${"ABC"[turn]}`,
            won,
          ]);
          expect(Math.min(...won)).toBeGreaterThanOrEqual(0);
        }
      }),
    );
    expect(solves).toBeGreaterThan(runs(30));
  });
});

describe("hangman", () => {
  const { rules, plan } = hangman();
  const play = (...moves) =>
    viewGame(
      [start("kite"), ...moves].reduce(
        (game, move) => applyActions(game, plan(game, move)),
        createGame({ players: ["A", "B", "C"], rules }),
      ),
    );

  test("a miss or a wrong solve costs a life and no points, and a used letter nothing", () => {
    const view = play(guess("z"), solve("kit"), guess("z"));
    expect([view.data.lives, standing(view)]).toEqual([4, "0 0 0 A"]);
  });

  test("a full board solves itself", () => {
    expect(play(...[..."kite"].map(guess))).toMatchObject({
      phase: "scores",
      last: { type: "solved" },
      players: [{ score: 400 }, {}, {}],
    });
  });

  test("the last life ends the round and shows the answer, and the next round has six again", () => {
    const misses = [..."abcdfg"].map(guess);
    expect(play(...misses)).toMatchObject({
      phase: "scores",
      lastPuzzle: { text: "KITE" },
      currentPlayer: 0,
      data: { lives: 0 },
    });
    expect(play(...misses, start("mill")).data.lives).toBe(6);
  });
});
