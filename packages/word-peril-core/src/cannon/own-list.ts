import { bestNamed, clueRank, puzzleRank } from "../lists/column-names";
import { failure, Refusal, Report, type Diagnostic } from "../lists/diagnostics";
import type { Entry, OpenedText, Reading } from "../lists/entries";
import { readJson } from "../lists/json/read";
import { listLimits, tooManyPuzzles } from "../lists/limits";
import { splitLines } from "../lists/lines/lines";
import { openSource } from "../lists/read-source";
import { repetition } from "../lists/table/columns";
import { findDelimiter } from "../lists/table/delimiter";
import { parseRows } from "../lists/table/rows";
import { tidy } from "../text/capitalise";
import { quote } from "../text/quote";
import type { Item } from "./items";

const longestQuestion = 120;
const longestAnswer = 40;
// No teacher types this many words: it is a system dictionary, with names and possessives to skip.
const dictionarySize = 5000;

function fromTable(text: string, delimiter: string, report: Report): Entry[] {
  const rows = parseRows(text, delimiter, report);
  const headerAt = rows
    .slice(0, 5)
    .findIndex(
      ({ cells }) =>
        cells.length > 1 &&
        [clueRank, puzzleRank].every((rank) => bestNamed(cells.slice(0, 100), rank) !== undefined),
    );
  const header = rows[headerAt]?.cells.slice(0, 100);
  if (header) {
    // Of a category and a question, it is the question that should fall.
    const asked = header.findIndex((name) => clueRank(name) === clueRank("question"));
    const [question, answer] = [
      asked >= 0 ? asked : bestNamed(header, clueRank)!,
      bestNamed(header, puzzleRank)!,
    ];
    return rows
      .slice(headerAt + 1)
      .map(({ cells, at }) => ({ clue: cells[question] ?? "", text: cells[answer] ?? "", at }));
  }
  const areWords =
    rows.filter(({ cells }) => cells.length > 2 && !cells[0]!.includes("?")).length > rows.length / 2;
  if (areWords)
    return rows.flatMap(({ cells, at }) =>
      cells.filter((cell) => cell.trim()).map((cell) => ({ clue: "", text: cell, at })),
    );
  return rows.map(({ cells: [first = "", second, third], at }) => {
    if (third !== undefined)
      report.warn("extra-cells", "Only the first two cells of this row were read.", { line: at });
    return second === undefined ? { clue: "", text: first, at } : { clue: first, text: second, at };
  });
}

// Unlike a puzzle's, an answer may be a bare number, and the question always comes first.
function readPairs({ text, delimiter: declared }: OpenedText, report: Report): Entry[] {
  const delimiter = declared ?? findDelimiter(text, { clueColumn: 1 }, report);
  const separator = /(?<=\?)\s+|\s*=\s*|:\s+|\t/;
  const isAsked = /^[^\n\t,;]{0,200}(,[^\n\t,;?]{0,99}){1,9}\? +[^\s,]/.test(text);
  if (delimiter && !isAsked) return fromTable(text, delimiter, report);
  return splitLines(text).map(({ text: line, at }) => {
    const found = separator.exec(line.slice(0, 500));
    return found
      ? {
          clue: line.slice(0, found.index),
          text: line.slice(found.index + found[0].length).replace(/^=\s*/, ""),
          at,
        }
      : { clue: "", text: line, at };
  });
}

function readEntries(source: unknown, report: Report): Pick<Reading, "entries" | "locate"> {
  const opened = openSource(source, {}, report);
  if (opened.form === "text") return { entries: readPairs(opened, report), locate: (line) => ({ line }) };
  return opened.form === "peril" ? opened.reading : readJson(opened, {}, report);
}

/** "Words" above a column of lower-case words is its heading. In any other case it may be a word to spell. */
function isHeading([first, second]: readonly Entry[]): boolean {
  if (!first || !second || first.clue || puzzleRank(first.text) === undefined) return false;
  return /^\s*\p{Lu}/u.test(first.text) && !/^\s*\p{Lu}/u.test(second.text);
}

function itemsOf(entries: Entry[], warn: (entry: Entry, code: string, message: string) => void): Item[] {
  const pairs = entries.slice(0, 2000).filter(({ clue }) => clue.trim());
  const mostly = (test: (entry: Entry) => boolean): boolean => pairs.filter(test).length > pairs.length / 2;
  const isOneWord = (text: string): boolean => /^\s*\p{L}+\s*$/u.test(text);
  const areHeadings =
    repetition(pairs.map(({ clue }) => clue)) >= 0.4 && !mostly(({ clue }) => clue.includes("?"));
  const areMeanings = mostly(({ clue, text }) => isOneWord(clue) && text.trim().split(" ", 3).length > 2);
  const isDictionary =
    entries.length >= dictionarySize &&
    pairs.length === 0 &&
    entries.some(({ text }) => /^\p{Ll}+$/u.test(text));

  return entries.flatMap((entry): Item | [] => {
    const [clue, text] = [tidy(entry.clue), tidy(entry.text)];
    if (isDictionary && !/^\p{Ll}{2,}$/u.test(text)) return [];
    const item: Item = !clue
      ? { shown: text, answers: [text] }
      : areHeadings
        ? { shown: text, answers: [text], note: `${clue}: ${text}` }
        : areMeanings
          ? { shown: clue, answers: [clue], note: `${clue}: ${text}` }
          : { shown: clue, answers: text.split(" / "), note: `${clue} → ${text}` };
    if (!item.answers[0]) warn(entry, "missing-answer", `${quote(clue)} has no answer, so it was left out.`);
    else if (item.shown.length > longestQuestion || item.answers[0].length > longestAnswer) {
      warn(
        entry,
        "too-long",
        `${quote(item.shown)} was left out: a question may have ${longestQuestion} characters, and an answer ${longestAnswer}.`,
      );
    } else return item;
    return [];
  });
}

/** Reads a teacher's words, or question and answer pairs. It never throws: with no items, the first diagnostic says why. */
export function readOwnList(source: string | Uint8Array): { items: Item[]; diagnostics: Diagnostic[] } {
  const report = new Report();
  try {
    const { entries, locate } = readEntries(source, report);
    if (entries.length > listLimits.puzzles) throw tooManyPuzzles();
    const items = itemsOf(isHeading(entries) ? entries.slice(1) : entries, ({ at }, code, message) =>
      report.warn(code, message, locate(at)),
    );
    if (items.length === 0)
      throw new Refusal(
        "no-items",
        "The list has no words. Put one word, or one question and its answer, on each line.",
      );
    return { items, diagnostics: report.diagnostics() };
  } catch (error) {
    return { items: [], diagnostics: failure(error, report) };
  }
}
