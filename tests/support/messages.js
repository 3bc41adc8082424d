import { readdirSync } from "node:fs";
import { inRepo, readRepoFile } from "./browser.js";

/** The English of every diagnostic that has an id, as the source has it. */
export function englishMessages() {
  const folder = "packages/word-peril-core/src";
  const source = readdirSync(inRepo(folder), { recursive: true })
    .filter((file) => /(?<!\.test)\.ts$/.test(file))
    .map((file) => readRepoFile(`${folder}/${file}`))
    .join("\n");
  const notes = [...source.matchAll(/\bnote\(\s*"([^"]+)",\s*(?:"((?:[^"\\]|\\.)*)"|'((?:[^'\\]|\\.)*)')/g)];
  return notes.map(([, id, double, single]) => [id, double ?? single]);
}
