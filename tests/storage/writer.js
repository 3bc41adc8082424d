// A process that adds its name to a file. It can stall in mid-write, as one that is paused or about to be killed.
import { createFileStorage } from "../../packages/word-peril-cli/dist/index.js";

const [folder, name, stall] = process.argv.slice(2);
let hasStalled = false;
await createFileStorage(folder).updateItem("test:names", (old) => {
  if (!hasStalled) {
    hasStalled = true;
    process.stdout.write("writing");
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Number(stall));
  }
  return `${old ?? ""}${name}`;
});
