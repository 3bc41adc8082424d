import { assign, createActor, createMachine } from "xstate";
import { reduce, start } from "./bare.js";

// XState has no undo, so the context holds the bare reducer's history.
const machine = createMachine({
  context: ({ input }) => start(input),
  on: { "*": { actions: assign(({ context, event }) => reduce(context, event)) } },
});

export function open(players) {
  const actor = createActor(machine, { input: players }).start();
  return { send: (action) => actor.send(action), read: () => actor.getSnapshot().context.now };
}
