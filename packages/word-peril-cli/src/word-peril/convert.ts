import writeFileAtomic from "write-file-atomic";
import { existsSync } from "node:fs";
import { writePuzzleset } from "word-peril-core";
import { parseFlags, UsageError } from "../command";
import { complain, reasonOf, sayLines } from "../terminal";
import { diagnosticLine, loadFile, readingFlags, readingOptions } from "./load-file";

export async function convert(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags({
    args,
    allowPositionals: true,
    options: {
      ...readingFlags,
      title: { type: "string" },
      output: { type: "string", short: "o" },
      force: { type: "boolean" },
    },
  });
  const [file, extra] = positionals;
  if (file === undefined || extra !== undefined)
    throw new UsageError("convert needs exactly one FILE. Try --help.");
  // Do not overwrite a file unasked: if it is the input, any puzzles left out would be lost.
  if (values.output && !values.force && existsSync(values.output))
    throw new Error(`${values.output} exists. Add --force to replace it.`);

  const result = await loadFile(file, readingOptions(values));
  for (const diagnostic of result.diagnostics) complain(diagnosticLine(file, diagnostic));
  if (!result.ok) return 1;
  const text = writePuzzleset({ ...result.puzzleset, title: values.title?.trim() || result.puzzleset.title });
  if (!values.output) sayLines(text);
  else {
    await writeFileAtomic(values.output, text).catch((error: unknown) => {
      throw new Error(`${values.output} cannot be written: ${reasonOf(error)}.`);
    });
  }
  return 0;
}
