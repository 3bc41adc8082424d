import { cpus } from "node:os";
import { actions, depth } from "./actions.js";
import { computers } from "./computers.js";
import { sessions } from "./sessions.js";
import { growth, heap, limits, load } from "./loader.js";
import { paint } from "./paint.js";
import { rooms } from "./rooms.js";
import { sizes } from "./sizes.js";
import { startup } from "./startup.js";
import { typists } from "./typists.js";
import { frames } from "./frames.js";

const benchmarks = {
  actions,
  depth,
  computers,
  sessions,
  load,
  sizes,
  paint,
  growth,
  limits,
  heap,
  startup,
  typists,
  frames,
  rooms,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(benchmarks).join(", ")}.`);
  process.exit(2);
}
console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
for (const name of names) await benchmarks[name]();
