import { createReadStream } from "node:fs";
import {
  languageCodes,
  loadPuzzleset,
  type Diagnostic,
  type LoadOptions,
  type LoadResult,
} from "word-peril-core";
import { UsageError, wholeNumber } from "../command";
import { reasonOf } from "../terminal";

export const readingFlags = {
  language: { type: "string" },
  encoding: { type: "string" },
  "clue-column": { type: "string" },
} as const;

export function readingOptions({
  language,
  encoding,
  "clue-column": column,
}: { [Flag in keyof typeof readingFlags]?: string }): LoadOptions {
  if (language !== undefined && !languageCodes.includes(language.toLowerCase().split(/[-_]/)[0]!)) {
    throw new UsageError(
      `There is no alphabet for "${language}". The languages are ${languageCodes.join(", ")}.`,
    );
  }
  try {
    new TextDecoder(encoding);
  } catch {
    throw new UsageError(`There is no encoding "${encoding}". Try utf-8 or windows-1252.`);
  }
  return { language, encoding, clueColumn: wholeNumber("clue-column", column, 1, 100) };
}

// Just past the loader's limit, so that it refuses a huge or endless file without all of it being read.
const mostBytes = 32 * 2 ** 20;

/** Loads a file, or standard input for "-". */
export async function loadFile(file: string, options: LoadOptions): Promise<LoadResult> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of (file === "-"
      ? process.stdin
      : createReadStream(file)) as AsyncIterable<Buffer>) {
      chunks.push(chunk);
      if ((size += chunk.length) > mostBytes) break;
    }
  } catch (error) {
    return {
      ok: false,
      diagnostics: [
        { severity: "error", code: "unreadable", message: `The file cannot be read: ${reasonOf(error)}.` },
      ],
    };
  }
  return loadPuzzleset(Buffer.concat(chunks), { ...options, name: file === "-" ? undefined : file });
}

/** In the form that editors jump to. What concerns a whole line or file points at its start. */
export function diagnosticLine(
  file: string,
  { line = 1, column = 1, severity, message }: Diagnostic,
): string {
  return `${file}:${line}:${column}: ${severity}: ${message}`;
}
