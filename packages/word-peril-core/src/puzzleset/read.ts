import { readJsonText, readJsonValue, type RowReader } from "./json/read";
import { Refusal, type Report } from "./report";
import type { LoadOptions, Reading } from "./types";

export function readSource(
  source: unknown,
  _options: LoadOptions,
  report: Report,
): Reading & { encoding?: string } {
  const rowReader: RowReader = () => () => {
    throw new Refusal("unknown-shape", "The file is a table, not a title with clues.");
  };
  const text = source instanceof Uint8Array ? new TextDecoder().decode(source) : source;
  if (typeof text === "string") return readJsonText(text.replace(/\r\n?/g, "\n"), report, rowReader);
  if (typeof text === "object" && text !== null) return readJsonValue(text, report, rowReader);
  throw new Refusal("invalid-source", "A puzzle file must be given as text, bytes or an object.");
}
