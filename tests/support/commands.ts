import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { inRepo } from "./browser.js";

export const binary = (name) =>
  inRepo(`packages/word-peril-cli/dist/${name}.${name === "wordguess" ? "cjs" : "js"}`);

/** A folder of files that lasts as long as the test. */
export function scratch(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), "word-peril-"));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) writeFileSync(join(folder, name), content);
  return folder;
}

export const run = (name, args, options = {}) =>
  spawnSync(process.execPath, [binary(name), ...args], { encoding: "utf8", ...options });
