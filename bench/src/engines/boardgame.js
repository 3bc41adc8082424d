import { Client } from "boardgame.io/dist/cjs/client.js";
import { draftMoves, initial } from "./scoring.js";

const moves = Object.fromEntries(
  Object.entries(draftMoves).map(([type, change]) => [type, ({ G }, action) => change(G, action)]),
);

// boardgame.io cannot undo past the start of a turn, so the whole game is one turn.
export function open(players) {
  const client = Client({ game: { setup: () => initial(players), moves }, numPlayers: 1, debug: false });
  return {
    send: (action) => (client.moves[action.type] ?? client[action.type])(action),
    read: () => client.getState().G,
  };
}
