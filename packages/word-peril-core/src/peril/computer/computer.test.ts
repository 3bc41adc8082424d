import { expect, test } from "vitest";
import { applyActions, createGame, languageCodes, viewGame } from "../../index";
import { diceFor } from "../../random";
import { hangman, wheel } from "../variants";
import { chooseMove } from "./index";

const phrases = {
  en: "don't count 2 crème eggs & ham",
  es: "el niño comió",
  de: "größe übung",
  pl: "żółta łódź",
  tr: "ılık içecek",
  ru: "ёжик в тумане",
  uk: "їжак і ґанок",
  el: "καλή μέρα",
};
const standard = { name: "standard", plan: (_, move) => [move] };
// "eggs" is missing on purpose, so that a near word can mislead it.
const words = ["count", "creme", "ergs", "ham", "hem", "niño", "el"];

test.each([standard, wheel(), hangman()])(
  "in $name it finishes a round in every alphabet, by legal moves and with no repeat",
  ({ rules, plan }) => {
    for (const language of languageCodes) {
      for (const level of [1, 2, 3]) {
        const dice = diceFor(language, level);
        const random = () => dice(0, 9999) / 10_000;
        const play = (game, move) => applyActions(game, plan(game, move, random));
        const puzzle = { clue: "A", text: phrases[language] ?? phrases.en, language };
        let game = play(createGame({ players: ["A", "B"], rules }), { type: "startRound", puzzle });
        const said = [];
        for (let moves = 0; viewGame(game).round; moves++) {
          expect(moves).toBeLessThan(150);
          const move = chooseMove(viewGame(game), { level, words, random });
          said.push(move.letter ?? move.text ?? []);
          game = play(game, move);
        }
        expect([...new Set(said.flat())]).toEqual(said.flat());
      }
    }
  },
);

test("it does not repeat a wrong solve that somebody else made", () => {
  const { rules, plan } = wheel();
  const moves = [
    { type: "startRound", puzzle: { clue: "A", text: "black hat" } },
    { type: "revealLetters", letters: [..."blckht"] },
    { type: "solve", text: "Black Hot!" },
  ];
  const view = viewGame(
    moves.reduce(
      (game, move) => applyActions(game, plan(game, move)),
      createGame({ players: ["A", "B"], rules }),
    ),
  );
  for (let tries = 0; tries < 20; tries++) {
    const dice = diceFor("seed", tries);
    expect(chooseMove(view, { level: 3, words: ["black", "hot"], random: () => dice(0, 99) / 100 })).toEqual({
      type: "solve",
      text: expect.not.stringMatching("BLACK HOT"),
    });
  }
});
