import { createFileStorage } from "word-peril-cli";
import { applyAction, createGame, createSession, viewGame, type GameView } from "word-peril-core";
import * as cannon from "word-peril-core/cannon";
import * as wordguess from "word-peril-core/wordguess";
import "word-peril-lit";
import { english } from "word-peril-words/english";
import { glossary } from "word-peril-words/glossary";
import { builtInPuzzles } from "word-peril-words/puzzles";

const game = createGame({ players: ["Ana"] });
export const view: GameView = viewGame(game);
export const session = createSession({ puzzleset: builtInPuzzles, storage: createFileStorage("saves") });
export const guessing = wordguess.createGame({ words: english, seed: 1 });
export const typing = cannon.createGame({ items: glossary[1], seed: 1 });
export const shown: GameView | undefined = document.createElement("word-peril-game").view;

// @ts-expect-error A guess needs a letter.
applyAction(game, { type: "guessLetter" });
// @ts-expect-error The element's view is read-only.
document.createElement("word-peril-game").view = view;
