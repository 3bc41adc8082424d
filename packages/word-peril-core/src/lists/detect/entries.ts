import { unescaped } from "../grid/cell-text";
import type { Entry, Reading, Warn } from "../entries";
import type { ListOptions } from "../options";
import type { EntriesPlan } from "../plan";
import { isCommonCategory, repetition, share, wordsIn } from "../grid/likeness";
import { doubtNotes } from "./doubts";
import { hasTags } from "./sheet";
import { doubtQuestions } from "./sure";

/** Detects URL or base64 escaping, as Open Trivia DB exports. An escaped question has no spaces. */
function findEscape(entries: Entry[]): EntriesPlan["escape"] {
  const clues = entries.slice(0, 50).map(({ clue, question = clue }) => question.slice(0, 2000));
  const isEscaped =
    (escape: "url" | "base64") =>
    (clue: string): boolean =>
      !clue.includes(" ") && /^[^\p{Cc} ]+( [^\p{Cc} ]+)+ ?$/u.test(unescaped(clue, escape));
  return (["url", "base64"] as const).find((escape) => share(clues, isEscaped(escape)) > 0.7);
}

/** Warns if a sheet or heading seems to hold notes for the teacher rather than puzzles. */
function doubtProse(entries: Entry[], { sheets = [] }: Reading, warn: Warn): void {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const heading = entry.role === "heading" ? entry.clue : "";
    if (!groups.has(heading)) groups.set(heading, []);
    groups.get(heading)!.push(entry);
  }
  const isProse = (group: Entry[]): boolean => share(group, ({ text }) => wordsIn(text) > 3) > 0.5;
  const hasWords = [...groups.values()].some((group) => share(group, ({ text }) => wordsIn(text) <= 2) > 0.7);
  const [text, group] =
    [...groups].find(([heading, group]) =>
      /^(read ?me|instructions|how to .*|notes?|about|tips)$/i.test(heading.trim())
        ? groups.size > 1
        : heading && hasWords && isProse(group) && !isCommonCategory(heading),
    ) ?? [];
  const others = (sheets.length > 1 ? sheets : []).filter((sheet) => sheet !== text).slice(0, 4);
  if (group) doubtNotes({ text: text!, at: group[0]!.at }, warn, others);
}

export function detectEntries(reading: Reading, options: ListOptions, warn: Warn): EntriesPlan {
  const entries = reading.entries.slice(0, 2000);
  const clues = entries.flatMap(({ clue, role }) => (clue.trim() && !role ? clue.slice(0, 300) : []));
  const isData = ["json", "yaml", "peril"].includes(reading.format);
  if (!isData) doubtProse([...entries, ...reading.entries.slice(2000).slice(-200)], reading, warn);
  if (reading.format !== "peril" && !options.separator && !options.puzzleColumn)
    doubtQuestions(entries, !isData && reading.puzzleColumn === undefined, warn);
  return {
    escape: findEscape(entries),
    hasTags:
      reading.format !== "peril" &&
      entries.slice(0, 200).some(({ clue, text }) => hasTags(text) || hasTags(clue.slice(0, 2000))),
    areHeadings:
      (repetition(clues) >= 0.4 || share(clues, isCommonCategory) > 0.5) &&
      share(clues, (clue) => /[?\d]/.test(clue) && !/^\p{L}+ \d+$/u.test(clue)) <= 0.5,
  };
}
