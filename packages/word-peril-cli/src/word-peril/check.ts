import type { LoadResult } from "word-peril-core";
import { parseFlags, UsageError } from "../command";
import { say, sayLines } from "../terminal";
import { diagnosticLine, loadFile, readingFlags, readingOptions } from "./load-file";

const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

function summary(result: LoadResult): string {
  if (!result.ok) return "cannot be played";
  const { puzzleset, omitted, diagnostics, detected } = result;
  const clues = new Set(puzzleset.puzzles.map(({ clue }) => clue)).size;
  const count = diagnostics.reduce(
    (sum, { code, values }) => sum + (code === "more-warnings" ? Number(values!.count) : 1),
    0,
  );
  const warnings = counted(count, "warning");
  const read = [detected.format, detected.encoding, detected.language].filter(Boolean).join(", ");
  return `"${puzzleset.title}", ${counted(puzzleset.puzzles.length, "puzzle")} under ${counted(clues, "clue")}, ${omitted.length} left out, ${warnings} (${read})`;
}

function asJson(file: string, result: LoadResult): object {
  if (!result.ok) return { file, ...result };
  const { puzzleset, ...rest } = result;
  return { file, title: puzzleset.title, puzzles: puzzleset.puzzles.length, ...rest };
}

export async function check(args: string[]): Promise<number> {
  const { values, positionals: files } = parseFlags({
    args,
    allowPositionals: true,
    options: { ...readingFlags, json: { type: "boolean" }, strict: { type: "boolean" } },
  });
  if (files.length === 0) throw new UsageError("check needs at least one FILE. Try --help.");
  const options = readingOptions(values);
  const reports: object[] = [];
  let failures = 0;
  for (const file of files) {
    const result = await loadFile(file, options);
    if (!result.ok || (values.strict && result.diagnostics.length > 0)) failures++;
    if (values.json) reports.push(asJson(file, result));
    else {
      for (const diagnostic of result.diagnostics) say(diagnosticLine(file, diagnostic));
      say(`${file}: ${summary(result)}`);
    }
  }
  if (values.json) sayLines(JSON.stringify(reports, null, 2));
  else if (files.length > 1) say(`${files.length} files checked, ${failures} failed`);
  return failures > 0 ? 1 : 0;
}
