import { applyAction, createGame, redo, undo, viewGame } from "word-peril-core";

export function open(players) {
  let game = createGame({ players });
  return {
    send(action) {
      game =
        action.type === "undo" ? undo(game) : action.type === "redo" ? redo(game) : applyAction(game, action);
    },
    read() {
      const view = viewGame(game);
      return { scores: view.players.map(({ score }) => score), current: view.currentPlayer };
    },
  };
}
