import type { Board } from "../../board/board";
import { findFlaw } from "../../board/playable";
import { isCalendarDate } from "../../daily/days";
import { invalidSetup } from "../../history/error";
import { Report, type Diagnostic } from "../../lists/diagnostics";
import { capitalise } from "../../text/capitalise";
import { hashText } from "../../text/hash";
import { languageOf } from "../../text/languages";
import { isPicture, longestPicture, pictureId } from "../../text/pictures";
import { quote } from "../../text/quote";
import { isText } from "../../type-guards";
import { withRemedy } from "../puzzleset/build-puzzles";
import { isPuzzleset, type Puzzleset } from "../puzzleset/puzzleset";

/** The sessions' own copy of a set, with a fingerprint of its content. */
export interface LoadedSet extends Puzzleset {
  readonly id: string;
  /** The pictures by id. Puzzles hold only the id, so that a game never stores a picture. */
  readonly pictures?: Readonly<Record<string, string>>;
}

/** A weak hash is enough, since it only has to notice that a file has changed. */
function fingerprint({ title, puzzles, record = "" }: Puzzleset): string {
  let hash = hashText(title + record);
  for (const { clue, text, language = "", date = "", picture } of puzzles)
    hash = hashText(
      language + date + (picture ? pictureId(picture) : ""),
      hashText(text, hashText(clue, hash)),
    );
  return `${puzzles.length}-${(hash >>> 0).toString(36)}`;
}

function isSameSet(one: Puzzleset, other: Puzzleset): boolean {
  return (
    one.title === other.title &&
    one.record === other.record &&
    one.puzzles.every(({ clue, text, language = "", date }, index) => {
      const counterpart = other.puzzles[index];
      return (
        clue === counterpart?.clue &&
        text === counterpart.text &&
        language === (counterpart.language ?? "") &&
        date === counterpart.date
      );
    })
  );
}

// Sessions with equal sets share one copy, to save memory.
const held = new Map<string, WeakRef<LoadedSet>>();

export function takeSet(given: unknown): LoadedSet {
  if (!isPuzzleset(given)) {
    throw invalidSetup(
      "A puzzleset needs a title and a list of puzzles, each with a clue and a text. loadPuzzleset makes one from a file.",
    );
  }
  if (given.puzzles.some(({ picture = "" }) => !isText(picture)))
    throw invalidSetup("A puzzle's picture must be a data: address.");
  const id = fingerprint(given);
  const known = held.get(id)?.deref();
  if (known && isSameSet(known, given)) return known;
  const pictures: Record<string, string> = {};
  const puzzles = given.puzzles.map(({ clue, text, language, date, picture }) => {
    // In a set from storage, `picture` is already an id into `pictures`.
    const address = picture && ((given as LoadedSet).pictures?.[picture] ?? picture);
    if (address && !(isText(address) && isPicture(address)))
      throw invalidSetup(
        `The picture of ${quote(text)} must be a PNG, JPEG or WebP data: address of at most ${longestPicture} characters.`,
      );
    if (address) pictures[pictureId(address)] = address;
    if (date !== undefined && !isCalendarDate(date))
      throw invalidSetup(`The date of ${quote(text)} must be written as 2027-01-31.`);
    return {
      clue,
      text,
      ...(language && { language }),
      ...(date && { date }),
      ...(address && { picture: pictureId(address) }),
    };
  });
  const set = {
    id,
    title: given.title,
    puzzles,
    ...(given.record && { record: given.record }),
    ...(Object.keys(pictures).length > 0 && { pictures }),
  };
  for (const [each, reference] of held) if (!reference.deref()) held.delete(each);
  held.set(id, new WeakRef(set));
  return set;
}

/** A copy of a set as it was given, with each picture in its puzzle. */
export const giveSet = ({ title, puzzles, pictures }: LoadedSet): Puzzleset => ({
  title,
  puzzles: puzzles.map((puzzle) => ({
    ...puzzle,
    ...(puzzle.picture && { picture: pictures![puzzle.picture] }),
  })),
});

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
