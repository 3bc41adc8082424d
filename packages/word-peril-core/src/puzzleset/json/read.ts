import { validate } from "../generated/validate";
import { countOf, createLocator, matchesMoreThan } from "../places";
import { limits, tooManyPuzzles, type Report } from "../report";
import type { Entry, Place, Reading, Warn } from "../types";
import { parseJson } from "./parse";
import { readShapes, type ReadRows } from "./shapes";
import { treeOfValue } from "./tree";

/** Makes the reader for JSON that is really a table. */
export type RowReader = (warn: Warn) => ReadRows;

/** Reads what the schema accepts. Each entry's `at` is its index. */
function readValid(data: unknown): (Omit<Reading, "locate"> & { keys: string[] }) | undefined {
  if (!validate(data)) return undefined;
  const topKeys = Object.keys(data);
  const title = topKeys.find((key) => key !== "$schema" && key !== "$language")!;
  const clues = data[title] as Record<string, string[]>;
  const entries: Entry[] = [];
  for (const [clue, texts] of Object.entries(clues)) {
    if (entries.length + texts.length > limits.puzzles) throw tooManyPuzzles();
    for (const text of texts) entries.push({ clue, text, at: entries.length });
  }
  return {
    format: "peril",
    title,
    language: data.$language as string | undefined,
    entries,
    keys: [...topKeys, ...Object.keys(clues)],
  };
}

/** `JSON.parse` has no limits of its own, so it only sees text that cannot be far past ours. */
function parseIfModest(text: string): unknown {
  const budgets = { ",": limits.puzzles * 2, "[": limits.puzzles, "{": 1000 };
  if (Object.entries(budgets).some(([character, most]) => countOf(character, text, most) > most))
    return undefined;
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** `JSON.parse` keeps only the last of two equal keys, and moves keys such as "1990" to the front. */
function keptEveryKeyInOrder(text: string, keys: string[]): boolean {
  let written = 0;
  for (let colon = text.indexOf(":"); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    let before = colon - 1;
    while (text.charCodeAt(before) <= 32) before--;
    if (text[before] === '"') written++;
  }
  return written === keys.length && !keys.some((key) => /^\d+$/.test(key));
}

/** Where each puzzle of a valid .peril file starts: the strings inside lists. */
function puzzleOffsets(text: string): number[] {
  const offsets: number[] = [];
  let isInList = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === "[" || character === "]") isInList = character === "[";
    if (character !== '"') continue;
    if (isInList) offsets.push(at);
    for (at++; text[at] !== '"'; at++) if (text[at] === "\\") at++;
  }
  return offsets;
}

export function readJsonText(text: string, report: Report, rowReader: RowReader): Reading {
  const locate = createLocator(text);
  const data = parseIfModest(text);
  const valid = readValid(data);
  if (valid && keptEveryKeyInOrder(text, valid.keys)) {
    let offsets: number[] | undefined;
    return { ...valid, locate: (index) => locate((offsets ??= puzzleOffsets(text))[index]!) };
  }
  const betweenRecords = /\}\s{0,99},?\s{0,99}\{/g;
  if (matchesMoreThan(limits.puzzles - 1, betweenRecords, text)) throw tooManyPuzzles();
  const warn: Warn = (code, message, at) => report.warn(code, message, locate(at));
  const found = readShapes(parseJson(text, warn, locate, data !== undefined), warn, rowReader(warn));
  return { ...found, format: valid ? "peril" : "json", locate };
}

export function readJsonValue(data: object, report: Report, rowReader: RowReader): Reading {
  const locate = (): Place => ({});
  const warn: Warn = (code, message) => report.warn(code, message);
  return {
    ...(readValid(data) ?? { ...readShapes([treeOfValue(data)], warn, rowReader(warn)), format: "json" }),
    locate,
  };
}
