import { type Diagnostic, failure, Refusal, Report } from "../lists/diagnostics";
import type { Entry, ListEntry, Warn } from "../lists/entries";
import type { LoadOptions } from "../lists/options";
import { entriesOf, parseList } from "../lists/read-list";
import { tidy } from "../text/capitalise";
import { note } from "../text/note";
import { isEmoji, pictureId } from "../text/pictures";
import { type Item, pictureMark } from "./items";
import { isUnsuitable } from "./unsuitable";
import { acceptedFor } from "../text/written-answers";

const longestQuestion = 120;
const longestAnswer = 40;
// No teacher types this many words: it is a system dictionary, with names, possessives and rude words to skip.
const dictionarySize = 5000;

// Slice before tidying, for speed: many entries may share one very long clue.
const short = (text: string): string => tidy(text.slice(0, 400));

/** An entry cut down to what is played. A clue with no role is a question. */
function asPlayed(entry: Entry): ListEntry {
  const [clue, text] = [short(entry.clue), short(entry.text)];
  const asked = (clue: string, answer: string): ListEntry => {
    const [text, ...others] = [...answer.split(" / "), ...(entry.others ?? []).map(short)];
    return { clue, text: text!, others };
  };
  if (entry.picture) return { ...asked(entry.role ? "" : clue, text), picture: entry.picture };
  if (entry.question) return asked(short(entry.question), text);
  if (entry.figure) return asked(text, short(entry.figure));
  if (!clue) return { clue, text };
  return entry.role ? { clue, text, role: entry.role } : asked(clue, text);
}

export function itemOf({ clue, text, role, others = [], picture }: ListEntry): Item {
  if (picture || isEmoji(clue))
    return {
      shown: clue || pictureMark,
      picture: picture ? pictureId(picture) : clue,
      answers: [text, ...others].flatMap((answer) => acceptedFor(answer)),
      note: text,
    };
  if (!clue) return { shown: text, answers: acceptedFor(text) };
  if (role)
    return {
      shown: text,
      answers: acceptedFor(text),
      note: role === "heading" ? `${clue}: ${text}` : `${text}: ${clue}`,
    };
  const answers = [text, ...others].flatMap((answer) =>
    acceptedFor(answer, { splitsAtComma: !/[?:]|__/.test(clue) }),
  );
  return { shown: clue, answers: [...new Set(answers)], note: `${clue} → ${[text, ...others].join(" / ")}` };
}

function playedOf(entries: Entry[], warn: Warn): ListEntry[] {
  const isDictionary =
    entries.length >= dictionarySize &&
    entries.every(({ clue }) => !clue) &&
    entries.some(({ text }) => /^\p{Ll}+$/u.test(text));
  let [skipped, rude] = [0, 0];
  const played = entries.flatMap((entry): ListEntry | [] => {
    const played = asPlayed(entry);
    const [shown, answer] = [played.role ? played.text : played.clue || played.text, played.text];
    if (isDictionary && !/^\p{Ll}{2,}$/u.test(shown)) skipped++;
    else if (isDictionary && isUnsuitable(shown)) rude++;
    else if (!answer)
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
    else return played;
    return [];
  });
  if (skipped > 0)
    warn(
      note(
        "not-a-word/dictionary",
        "The list is as long as a dictionary, so its {count} names and phrases were left out.",
        { count: skipped },
      ),
      0,
    );
  if (rude > 0)
    warn(
      note("unsuitable-word", "{count} words of this dictionary may be rude, so they were left out.", {
        count: rude,
      }),
      0,
    );
  return played;
}

/** Reads a teacher's words, or question and answer pairs. It never throws: with no items, the first diagnostic says why. */
export function readOwnList(
  source: string | Uint8Array,
  options: LoadOptions = {},
): { items: Item[]; diagnostics: Diagnostic[] } {
  const { entries, diagnostics } = readPlayedEntries(source, options);
  return { items: entries.map(itemOf), diagnostics };
}

export interface PlayedEntries {
  entries: ListEntry[];
  leftOut: number;
  language?: string;
  diagnostics: Diagnostic[];
}

export function readPlayedEntries(source: unknown, options: LoadOptions): PlayedEntries {
  const report = new Report(["missing-clue"]);
  try {
    const reading = parseList(source, options).into(report);
    const entries = playedOf(entriesOf(reading), (warning, at) => report.warn(warning, reading.locate(at)));
    if (entries.length === 0)
      throw new Refusal(
        note(
          "no-items",
          "The list has no words. Put one word, or one question and its answer, on each line.",
        ),
      );
    const unread = report.countOf("missing-puzzle", "missing-value", "not-text", "bad-date");
    return {
      entries,
      leftOut: unread + reading.entries.length - entries.length,
      language: reading.language ?? reading.guessedLanguage,
      diagnostics: report.diagnostics(),
    };
  } catch (error) {
    return { entries: [], leftOut: 0, diagnostics: failure(error, report) };
  }
}
