export { advance, applyAction, createGame, type Game, type Setup } from "./game";
export { createHighScores, type Contest, type HighScores } from "./high-scores";
export type { Item, Level, Source } from "./items";
export { readOwnList } from "./own-list";
export type { Rules } from "./rules";
export type { Action, GameEvent } from "./state";
export { sums } from "./sums";
export { viewGame, type GameView } from "./view";
