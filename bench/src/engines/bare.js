import { initial, move } from "./scoring.js";

export const start = (players) => ({ past: null, now: initial(players), future: null });

/** History is two linked lists. */
export function reduce(game, action) {
  const { past, now, future } = game;
  if (action.type === "undo")
    return past ? { past: past.rest, now: past.top, future: { top: now, rest: future } } : game;
  if (action.type === "redo")
    return future ? { past: { top: now, rest: past }, now: future.top, future: future.rest } : game;
  return { past: { top: now, rest: past }, now: move(now, action), future: null };
}

export function open(players) {
  let game = start(players);
  return { send: (action) => void (game = reduce(game, action)), read: () => game.now };
}
