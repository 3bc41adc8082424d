import { createGame, viewGame } from "word-peril-core";

// @ts-expect-error A score is a number.
export const score: string = viewGame(createGame({ players: ["Ana"] })).players[0].score;
