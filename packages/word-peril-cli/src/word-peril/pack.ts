import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { parse } from "node:path";
import { loadPuzzleset, packList, readList } from "word-peril-core";
import { readOwnList } from "word-peril-core/cannon";
import { createAssignment, packScorm } from "word-peril-core/homework";
import { loadWordList } from "word-peril-core/wordguess";
import writeFileAtomic from "write-file-atomic";
import { parseFlags, UsageError } from "../command";
import { readInput } from "../input";
import { complain, reasonOf, say } from "../terminal";
import { diagnosticLine, readingFlags, readingOptions } from "./load-file";
import { resolveFile } from "./site";

const readers = { peril: loadPuzzleset, wordguess: loadWordList, cannon: readOwnList };

export async function pack(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags({
    args,
    allowPositionals: true,
    options: {
      ...readingFlags,
      game: { type: "string", default: "peril" },
      title: { type: "string" },
      output: { type: "string", short: "o" },
      force: { type: "boolean" },
      scorm: { type: "boolean" },
      learn: { type: "boolean" },
    },
  });
  const [file, extra] = positionals;
  const { output } = values;
  const game = values.game.toLowerCase().replace(/^word[- ]?(?=peril|cannon)/, "") as keyof typeof readers;
  if (!Object.hasOwn(readers, game))
    throw new UsageError(`There is no game "${values.game}". The games are peril, wordguess and cannon.`);
  if (!output || extra !== undefined)
    throw new UsageError("pack needs -o PAGE, and at most one FILE. Try --help.");
  if (values.scorm ? file === undefined : values.learn)
    throw new UsageError(
      values.scorm ? "--scorm needs a FILE with the homework's list." : "--learn goes with --scorm.",
    );
  if (!values.force && existsSync(output)) throw new Error(`${output} exists. Add --force to replace it.`);

  const empty = await readFile(
    resolveFile(`word-peril-lit/packed/${values.scorm ? "homework" : game}.html`),
    "utf8",
  );
  let page: string | Buffer = empty;
  if (file !== undefined) {
    const options = readingOptions(values);
    const bytes = await readInput(file).catch((error: unknown) => {
      throw new Error(`${file} cannot be read: ${reasonOf(error)}.`);
    });
    const { diagnostics } = readers[game](bytes, { ...options, name: file });
    for (const diagnostic of diagnostics) complain(diagnosticLine(file, diagnostic));
    if (diagnostics[0]?.severity === "error") return 1;
    const { text, title, entries: items, detected } = readList(bytes, { ...options, name: file });
    const name = values.title ?? title ?? (file === "-" ? "" : parse(file).name);
    const homework = {
      title: name || "Homework",
      game,
      items,
      language: detected?.language,
      teaches: values.learn,
    };
    page = values.scorm
      ? Buffer.from(packScorm(empty, createAssignment(homework)))
      : packList(empty, { name, text: text!, options: { ...options, encoding: undefined } });
  }
  await writeFileAtomic(output, page).catch((error: unknown) => {
    throw new Error(`${output} cannot be written: ${reasonOf(error)}.`);
  });
  say(
    `${output} is ready. ${values.scorm ? "Upload it to your learning platform." : "Open it in a browser; it needs no network."}`,
  );
  return 0;
}
