import type { Board } from "../../board/layout";
import { findFlaw } from "../../board/playable";
import { invalidSetup } from "../../history/error";
import { Report, type Diagnostic } from "../../lists/diagnostics";
import { capitalise } from "../../text/capitalise";
import { hashText } from "../../text/hash";
import { languageOf } from "../../text/languages";
import { withRemedy } from "../puzzleset/build-puzzles";
import { isPuzzleset, type Puzzleset } from "../puzzleset/puzzleset";

/** A session's own copy of a set, with a fingerprint of its content. */
export interface LoadedSet extends Puzzleset {
  readonly id: string;
}

/** It only has to notice that a file has changed. */
function fingerprint({ title, puzzles }: Puzzleset): string {
  let hash = hashText(title);
  for (const { clue, text, language = "" } of puzzles)
    hash = hashText(language, hashText(text, hashText(clue, hash)));
  return `${puzzles.length}-${(hash >>> 0).toString(36)}`;
}

export function takeSet(given: unknown): LoadedSet {
  if (!isPuzzleset(given)) {
    throw invalidSetup(
      "A puzzleset needs a title and a list of puzzles, each with a clue and a text. loadPuzzleset makes one from a file.",
    );
  }
  const puzzles = given.puzzles.map(({ clue, text, language }) =>
    language ? { clue, text, language } : { clue, text },
  );
  return { id: fingerprint(given), title: given.title, puzzles };
}

/** The part of a set that can be played on a board, and why the rest cannot. */
export interface PlayableSet extends Puzzleset {
  readonly diagnostics: readonly Diagnostic[];
}

const fitted = new WeakMap<LoadedSet, { board: Board; set: PlayableSet }>();

export function playablePart(set: LoadedSet, board: Board): PlayableSet {
  const known = fitted.get(set);
  if (known?.board.rows === board.rows && known.board.columns === board.columns) return known.set;
  const report = new Report();
  const puzzles = set.puzzles.filter((puzzle) => {
    const language = languageOf(puzzle.language);
    const flaw = withRemedy(findFlaw(capitalise(puzzle.text, language), language, board));
    if (flaw) report.warn(flaw.code, flaw.message);
    return !flaw;
  });
  const part = { title: set.title, puzzles: Object.freeze(puzzles), diagnostics: report.diagnostics() };
  fitted.set(set, { board, set: part });
  return part;
}
