import { applyAction, createGame, loadPuzzleset, viewGame } from "word-peril-core";

const [puzzle] = loadPuzzleset("Clue,Puzzle\nThing,pink eraser").puzzleset.puzzles;
let game = createGame({ players: ["Ana", "Ben"] });
game = applyAction(game, { type: "startRound", puzzle });
game = applyAction(game, { type: "guessLetter", letter: "r" });
game = applyAction(game, { type: "solve", text: "pink eraser" });
console.log(viewGame(game).players[0].score);
