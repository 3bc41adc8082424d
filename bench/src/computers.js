import { applyActions, createGame, viewGame } from "word-peril-core";
import { chooseMove } from "word-peril-core/computer";
import { english } from "word-peril-words/english";
import { builtInPuzzles } from "word-peril-words/puzzles";
import { printTable, seeded, timed } from "./measure.js";

/** Guesses letters in order of frequency, and solves only a full board. */
function yardstick({ round }) {
  const isFull = round.tiles.flat().every(({ kind }) => kind !== "hidden");
  const letter = [..."ETAOINSHRDLCUMWFGYPBVKJXQZ"].find((each) => !round.usedLetters.includes(each));
  return isFull ? { type: "judgeSolve", correct: true } : { type: "guessLetter", letter };
}

/** Five-round games against the yardstick, with the seats swapped each game. A tie is no win. */
export function playYardstick(level, games, puzzles = builtInPuzzles.puzzles) {
  const delays = [];
  let wins = 0;
  for (let seed = 0; seed < games; seed++) {
    const random = seeded(seed + 1000);
    const seat = seed % 2;
    let game = createGame({ players: ["A", "B"] });
    for (let round = 0; round < 5; round++) {
      random();
      game = applyActions(game, [
        { type: "startRound", puzzle: puzzles[Math.floor(random() * puzzles.length)] },
      ]);
      for (let view = viewGame(game); view.round; view = viewGame(game)) {
        let move;
        if (view.currentPlayer !== seat) move = yardstick(view);
        else delays.push(timed(() => (move = chooseMove(view, { level, words: english.answers, random }))));
        game = applyActions(game, [move]);
      }
    }
    const { players } = viewGame(game);
    if (players[seat].score > players[1 - seat].score) wins++;
  }
  return { wins, delays: delays.sort((a, b) => a - b) };
}

export function computers() {
  const rows = [1, 2, 3].map((level) => {
    const { wins, delays } = playYardstick(level, 500);
    const at = (share) => delays[Math.ceil(delays.length * share) - 1].toFixed(2);
    return {
      level,
      "wins in 100": (wins / 5).toFixed(0),
      "median ms": at(0.5),
      "99th percentile": at(0.99),
      slowest: at(1),
    };
  });
  printTable("Computer players against the yardstick, 500 games each", rows);
}
