import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { median, printTable, times } from "./measure.js";

const command = join(import.meta.dirname, "../../packages/word-peril-cli/dist/wordguess.cjs");

/** Milliseconds until a script prompts, or else ends. */
async function untilPrompt(args, folder) {
  const start = performance.now();
  // A bare environment: variables such as NODE_EXTRA_CA_CERTS slow every start, and would flatter the ratio.
  const child = spawn(process.execPath, args, { env: { XDG_DATA_HOME: folder } });
  const ended = once(child, "exit");
  const prompted = new Promise((done) => child.stdout.on("data", (text) => text.includes("? ") && done()));
  await Promise.race([prompted, ended]);
  const elapsed = performance.now() - start;
  child.stdin.end();
  const [status] = await ended;
  if (status !== 0) throw new Error(`${args} ended with status ${status}.`);
  return elapsed;
}

export async function startup() {
  const folder = mkdtempSync(join(tmpdir(), "word-peril-"));
  writeFileSync(join(folder, "empty.js"), "");
  const runs = [
    ["an empty script", join(folder, "empty.js")],
    ["wordguess", command],
    ["wordguess -l indonesian", command, "-l", "indonesian"],
  ];
  const samples = runs.map(() => []);
  for (let round = 0; round < 41; round++) {
    for (const [index, [, ...args]] of runs.entries()) samples[index].push(await untilPrompt(args, folder));
  }
  rmSync(folder, { recursive: true });
  const medians = samples.map(median);
  printTable(
    "Time to the first prompt",
    runs.map(([run], index) => ({
      run,
      ms: medians[index].toFixed(1),
      ratio: times(medians[index] / medians[0]),
    })),
  );
}
