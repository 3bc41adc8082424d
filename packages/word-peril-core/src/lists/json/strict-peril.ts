import isValidPeril from "../../generated/is-valid-peril";
import type { Entry, Opened, Reading } from "../entries";
import { listLimits } from "../limits";
import { createLocator, hasMoreThan } from "../places";
import { ownKeys } from "./own-keys";

/**
 * Reads data that matches the .peril schema, or returns undefined. An entry's `at` is its index.
 */
export function readValid(data: unknown): (Omit<Reading, "locate"> & { keys: string[] }) | undefined {
  if (!isValidPeril(data)) return undefined;
  const file = data as Record<string, Record<string, string[]>> & {
    $language?: string;
    $dates?: Record<string, string>;
    $pictures?: Record<string, string>;
  };
  const topKeys = Object.keys(file);
  const title = topKeys.find((key) => !ownKeys.includes(key))!;
  const dates = Object.entries(file.$dates ?? {}).map(([text, date]) => ({ text, date, at: 0 }));
  const pictures = Object.entries(file.$pictures ?? {}).map(([text, picture]) => ({ text, picture, at: 0 }));
  const clues = file[title]!;
  const count = Object.values(clues).reduce((sum, texts) => sum + texts.length, 0);
  // Leave an oversized file to `parseJson`, which refuses it.
  if (count > listLimits.puzzles) return undefined;
  const entries = new Array<Entry>(count);
  let at = 0;
  for (const [clue, texts] of Object.entries(clues)) {
    for (const text of texts) {
      entries[at] = { clue, text, at };
      at++;
    }
  }
  return {
    format: "peril",
    title,
    language: file.$language,
    entries,
    dates,
    pictures,
    keys: [...topKeys, ...Object.keys(clues), ...[...dates, ...pictures].map(({ text }) => text)],
  };
}

/** `JSON.parse` has no size limits, so use it only on text that cannot be far over `listLimits`. */
function parseIfModest(text: string): unknown {
  const budgets = { ",": listLimits.puzzles * 2, "[": listLimits.puzzles, "{": 1000 };
  if (Object.entries(budgets).some(([character, most]) => hasMoreThan(most, character, text)))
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

export function openJsonText(text: string): Opened {
  const data = parseIfModest(text);
  const valid = readValid(data);
  if (!valid || !keptEveryKeyInOrder(text, valid.keys))
    return { form: "json", text, isStrict: data !== undefined, format: valid ? "peril" : "json" };
  const locate = createLocator(text);
  let offsets: number[] | undefined;
  return {
    form: "peril",
    reading: { ...valid, locate: (index) => locate((offsets ??= puzzleOffsets(text))[index]!) },
  };
}

export const mayHoldEntities = (text: string): boolean => text.includes("&") && /&#?\w{1,8};/.test(text);
