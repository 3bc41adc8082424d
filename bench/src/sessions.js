import { setTimeout as pause } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import { createMemoryStorage, createSession, loadPuzzleset } from "word-peril-core";
import { formats } from "./files.js";
import { printTable, times } from "./measure.js";

async function heap() {
  setFlagsFromString("--expose-gc");
  await pause(10);
  runInNewContext("gc")();
  return process.memoryUsage().heapUsed;
}

export async function sessions() {
  const text = formats[".peril"](20_000);
  const storage = createMemoryStorage();
  const open = [];
  const empty = await heap();
  const heapWith = async (count) => {
    while (open.length < count) {
      // Each room loads the file for itself.
      const session = createSession({
        puzzleset: loadPuzzleset(text).puzzleset,
        players: ["A"],
        storage,
        storageKey: `${open.length}`,
      });
      for (const type of ["startGame", "nextRound"]) await session.send({ type });
      await session.saved();
      open.push(session);
    }
    return (await heap()) - empty;
  };
  const [one, fifty] = [await heapWith(1), await heapWith(50)];
  printTable("The heap with sessions on one set of 20,000 puzzles", [
    { sessions: 1, MB: (one / 1e6).toFixed(1), ratio: times(1) },
    { sessions: open.length, MB: (fifty / 1e6).toFixed(1), ratio: times(fifty / one) },
  ]);
}
