import { execFileSync } from "node:child_process";
import { cpus } from "node:os";
import { actions, crowd, depth } from "./actions.js";
import { classroom } from "./classroom.js";
import { computers } from "./computers.js";
import { embeds } from "./embeds.js";
import { homework } from "./homework.js";
import { saving } from "./saving.js";
import { sessions } from "./sessions.js";
import { growth, heap, limits, load } from "./loader.js";
import { paint } from "./paint.js";
import { games, rooms } from "./rooms.js";
import { sizes } from "./sizes.js";
import { startup } from "./startup.js";
import { typing } from "./typing.js";
import { typists } from "./typists.js";
import { frames } from "./frames.js";

const benchmarks = {
  actions,
  depth,
  crowd,
  computers,
  sessions,
  saving,
  load,
  sizes,
  embeds,
  paint,
  growth,
  limits,
  heap,
  typing,
  startup,
  typists,
  frames,
  rooms,
  games,
  classroom,
  homework,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(benchmarks);
const unknown = names.find((name) => !Object.hasOwn(benchmarks, name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". Choose from: ${Object.keys(benchmarks).join(", ")}.`);
  process.exit(2);
}
if (!process.env.BENCH_PART) console.log(`Node ${process.version}, ${cpus().length} × ${cpus()[0].model}`);
if (names.length === 1) await benchmarks[names[0]]();
// Each in a process of its own, or one's garbage would be collected while the next measures its heap.
else
  for (const name of names)
    execFileSync(process.execPath, [import.meta.filename, name], {
      stdio: "inherit",
      env: { ...process.env, BENCH_PART: name },
    });
