import { failure, Refusal, Report, type Diagnostic } from "../lists/diagnostics";
import type { Entry, Warn } from "../lists/entries";
import { repetition } from "../lists/likeness";
import type { LoadOptions } from "../lists/options";
import { readEntries } from "../lists/read";
import { phraseWarnings, withShortAnswers } from "../lists/short-answers";
import { unpackers } from "../lists/unpackers";
import { tidy } from "../text/capitalise";
import { note } from "../text/note";
import type { Item } from "./items";

const longestQuestion = 120;
const longestAnswer = 40;
// No teacher types this many words: it is a system dictionary, with names and possessives to skip.
const dictionarySize = 5000;

// Cut first, since many entries may share one very long clue.
const short = (text: string): string => tidy(text.slice(0, 400));

/** Numbers that count the rows, or grade them, answer nothing. */
function areFiguresAnswers(entries: readonly Entry[]): boolean {
  const figures = entries.slice(0, 2000).flatMap(({ figure }) => figure ?? []);
  return (
    entries.length < dictionarySize &&
    repetition(figures) < 0.3 &&
    !(figures.length > 1 && figures.every((figure, index) => Number(figure) === index + 1))
  );
}

function itemOf(entry: Entry, asksFigure: boolean): Item {
  const [clue, text] = [short(entry.clue), short(entry.text)];
  const asked = (shown: string, answer: string): Item => {
    const answers = [...answer.split(" / "), ...(entry.others ?? []).map(short)];
    return { shown, answers, note: `${shown} → ${answers.join(" / ")}` };
  };
  if (entry.question) return asked(short(entry.question), text);
  if (entry.figure && asksFigure) return asked(text, short(entry.figure));
  if (!clue) return { shown: text, answers: [text] };
  if (!entry.role) return asked(clue, text);
  return {
    shown: text,
    answers: [text],
    note: entry.role === "heading" ? `${clue}: ${text}` : `${text}: ${clue}`,
  };
}

function itemsOf(entries: Entry[], warn: Warn): Item[] {
  const isDictionary =
    entries.length >= dictionarySize &&
    entries.every(({ clue }) => !clue) &&
    entries.some(({ text }) => /^\p{Ll}+$/u.test(text));
  const asksFigure = areFiguresAnswers(entries);
  return entries.flatMap((entry): Item | [] => {
    const item = itemOf(entry, asksFigure);
    const {
      shown,
      answers: [answer],
    } = item;
    if (isDictionary && !/^\p{Ll}{2,}$/u.test(shown)) return [];
    if (!answer)
      warn(note("missing-answer", '"{text}" has no answer, so it was left out.', { text: shown }), entry.at);
    else if (shown.length > longestQuestion || answer.length > longestAnswer)
      warn(
        note(
          "too-long",
          '"{text}" was left out: a question may have {question} characters, and an answer {answer}.',
          { text: shown, question: longestQuestion, answer: longestAnswer },
        ),
        entry.at,
      );
    else return item;
    return [];
  });
}

/** Reads a teacher's words, or question and answer pairs. It never throws: with no items, the first diagnostic says why. */
export function readOwnList(
  source: string | Uint8Array,
  options: LoadOptions | undefined,
): { items: Item[]; diagnostics: Diagnostic[] };
export function readOwnList(source: string | Uint8Array): { items: Item[]; diagnostics: Diagnostic[] };
export function readOwnList(
  source: string | Uint8Array,
  options?: LoadOptions,
): { items: Item[]; diagnostics: Diagnostic[] } {
  const report = new Report(phraseWarnings);
  try {
    const reading = readEntries(source, (options ??= {}), report, unpackers);
    const items = itemsOf(withShortAnswers(reading, options), (warning, at) =>
      report.warn(warning, reading.locate(at)),
    );
    if (items.length === 0)
      throw new Refusal(
        note(
          "no-items",
          "The list has no words. Put one word, or one question and its answer, on each line.",
        ),
      );
    return { items, diagnostics: report.diagnostics() };
  } catch (error) {
    return { items: [], diagnostics: failure(error, report) };
  }
}
