import type { Board } from "../../board/board";
import type { Diagnostic } from "../../lists/diagnostics";
import type { ParsedList } from "../../lists/read";
import { titleFromName } from "../../lists/title";
import type { Handout, ListFile } from "../../session/list-source";
import { fingerprintOf, type ShelfList } from "../../shelf/shelf-list";
import { type ShelfPlace, SiteShelf } from "../../shelf/site-shelf";
import { joinPuzzlesets } from "./join";
import { loadPuzzleset } from "./load";
import type { LoadResult, Puzzleset } from "./puzzleset";

// Word Peril's use of the shelf, which a page fetches with the reader.

/** A set, or why there is none, and the list on the shelf that it came from. */
export interface ShelvedSet {
  puzzleset?: Puzzleset;
  diagnostics: readonly Diagnostic[];
  source?: { id: string; fingerprint: number };
}

export function puzzlesOf(
  { text, options, name, record }: ShelfList,
  untitled: string,
  board?: Board,
  source: string | ParsedList = text,
): LoadResult {
  const result = loadPuzzleset(source, { ...options, board, name: `${untitled}.txt` });
  if (result.ok)
    Object.assign(
      result.puzzleset,
      { record },
      name.trim() && { title: name.trim().toLocaleUpperCase(result.detected.language) },
    );
  return result;
}

const sourceOf = (list: ShelfList): ShelvedSet["source"] => ({
  id: list.id,
  fingerprint: fingerprintOf(list),
});

/** Nothing for a list that is gone. One that is still as `known` is not read again, and comes with no set. */
export async function setOfList(
  place: ShelfPlace,
  id: string,
  untitled: string,
  board: Board,
  known?: number,
): Promise<ShelvedSet | undefined> {
  const { lists } = await SiteShelf.open(place);
  const list = await lists.toPlay(id);
  // A shelf that cannot be read has deleted nothing.
  if (!list) return lists.problem() ? { diagnostics: [] } : undefined;
  return known === fingerprintOf(list)
    ? { diagnostics: [] }
    : { ...puzzlesOf(list, untitled, board), source: sourceOf(list) };
}

/** One or several files as one set. Each also goes on the shelf, and is read as the shelf says. */
export async function setOfFiles(
  place: ShelfPlace,
  files: readonly ListFile[],
  board: Board,
): Promise<ShelvedSet> {
  const shelf = await SiteShelf.open(place);
  const sets: (ShelvedSet & { name: string })[] = [];
  for (const file of files) {
    const { name } = file;
    if ("failure" in file) sets.push({ diagnostics: [file.failure], name });
    else {
      const { list, parsed } = await shelf.addFile(file);
      const result = list
        ? puzzlesOf(list, titleFromName(name), board, parsed)
        : loadPuzzleset(parsed, { board });
      sets.push({ ...result, name, source: list && sourceOf(list) });
    }
  }
  return sets.length === 1 ? sets[0]! : joinPuzzlesets(sets);
}

export async function shelveHandout(
  place: ShelfPlace,
  handout: string | Handout,
): ReturnType<SiteShelf["addHandout"]> {
  return (await SiteShelf.open(place)).addHandout(handout);
}
