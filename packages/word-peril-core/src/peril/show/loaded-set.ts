import type { Board } from "../../board/layout";
import { findFlaw, type Puzzle } from "../../board/playable";
import { invalidSetup } from "../../history/error";
import { capitalise } from "../../text/capitalise";
import { hashText } from "../../text/hash";
import { languageOf } from "../../text/languages";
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

const fitted = new WeakMap<LoadedSet, { board: Board; set: Puzzleset }>();

/** The part of a set that can be played on a board. */
export function playablePart(set: LoadedSet, board: Board): Puzzleset {
  const known = fitted.get(set);
  if (known?.board.rows === board.rows && known.board.columns === board.columns) return known.set;
  const fits = (puzzle: Puzzle): boolean => {
    const language = languageOf(puzzle.language);
    return !findFlaw(capitalise(puzzle.text, language), language, board);
  };
  const part = { title: set.title, puzzles: Object.freeze(set.puzzles.filter(fits)) };
  fitted.set(set, { board, set: part });
  return part;
}
