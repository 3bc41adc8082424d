import type { Board } from "../../board/board";
import { findFlaw } from "../../board/playable";
import { isCalendarDate } from "../../daily/days";
import { invalidSetup } from "../../history/error";
import { Report, type Diagnostic } from "../../lists/diagnostics";
import { capitalise } from "../../text/capitalise";
import { hashText } from "../../text/hash";
import { languageOf } from "../../text/languages";
import { quote } from "../../text/quote";
import { withRemedy } from "../puzzleset/build-puzzles";
import { isPuzzleset, type Puzzleset } from "../puzzleset/puzzleset";

/** The sessions' own copy of a set, with a fingerprint of its content. */
export interface LoadedSet extends Puzzleset {
  readonly id: string;
}

/** It only has to notice that a file has changed. */
function fingerprint({ title, puzzles, record = "" }: Puzzleset): string {
  let hash = hashText(title + record);
  for (const { clue, text, language = "", date = "" } of puzzles)
    hash = hashText(language + date, hashText(text, hashText(clue, hash)));
  return `${puzzles.length}-${(hash >>> 0).toString(36)}`;
}

function isSameSet(one: Puzzleset, other: Puzzleset): boolean {
  return (
    one.title === other.title &&
    one.record === other.record &&
    one.puzzles.every(({ clue, text, language = "", date }, index) => {
      const twin = other.puzzles[index];
      return (
        clue === twin?.clue && text === twin.text && language === (twin.language ?? "") && date === twin.date
      );
    })
  );
}

// Sessions on one set share one copy, however each came by it.
const held = new Map<string, WeakRef<LoadedSet>>();

export function takeSet(given: unknown): LoadedSet {
  if (!isPuzzleset(given)) {
    throw invalidSetup(
      "A puzzleset needs a title and a list of puzzles, each with a clue and a text. loadPuzzleset makes one from a file.",
    );
  }
  const id = fingerprint(given);
  const known = held.get(id)?.deref();
  if (known && isSameSet(known, given)) return known;
  const puzzles = given.puzzles.map(({ clue, text, language, date }) => {
    if (date !== undefined && !isCalendarDate(date))
      throw invalidSetup(`The date of ${quote(text)} must be written as 2027-01-31.`);
    return { clue, text, ...(language && { language }), ...(date && { date }) };
  });
  const set = { id, title: given.title, puzzles, ...(given.record && { record: given.record }) };
  for (const [each, reference] of held) if (!reference.deref()) held.delete(each);
  held.set(id, new WeakRef(set));
  return set;
}

/** The part of a set that can be played on a board, and why the rest cannot. */
export interface PlayableSet extends Puzzleset {
  readonly diagnostics: readonly Diagnostic[];
}

const fitted = new WeakMap<LoadedSet, Map<string, PlayableSet>>();

export function playablePart(set: LoadedSet, board: Board): PlayableSet {
  const shape = `${board.rows} ${board.columns} ${board.rowWidths}`;
  const parts = fitted.get(set) ?? new Map<string, PlayableSet>();
  if (parts.has(shape)) return parts.get(shape)!;
  const report = new Report();
  const puzzles = set.puzzles.filter((puzzle) => {
    const language = languageOf(puzzle.language);
    const flaw = withRemedy(findFlaw(capitalise(puzzle.text, language), language, board));
    if (flaw) report.warn(flaw);
    return !flaw;
  });
  const part = {
    title: set.title,
    record: set.record,
    puzzles: Object.freeze(puzzles),
    diagnostics: report.diagnostics(),
  };
  fitted.set(set, parts.set(shape, part));
  return part;
}
