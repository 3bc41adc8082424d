import { type Board, isBoard } from "../../board/board";
import type { Diagnostic } from "../../lists/diagnostics";
import type { ParsedList } from "../../lists/read";
import { titleFromName } from "../../lists/title";
import { type ListFile, noSuchList, type ShelfSource } from "../../session/list-source";
import { fingerprintOf, type ShelfList } from "../../shelf/shelf-list";
import { type ShelfPlace, SiteShelf } from "../../shelf/site-shelf";
import type { MaybePromise } from "../../storage/storage";
import { joinPuzzlesets } from "./join";
import { loadPuzzleset } from "./load";
import type { LoadResult, Puzzleset } from "./puzzleset";

// Loads Word Peril sets from the shelf of saved lists. A page fetches this module on demand.

/** A set, or why there is none, and the list on the shelf that it came from. */
export interface ShelvedSet {
  puzzleset?: Puzzleset;
  diagnostics: readonly Diagnostic[];
  source?: { id: string; fingerprint: number };
  /** The settings that came with a hand-out. */
  settings?: Record<string, unknown>;
  isGone?: boolean;
  show?: ShelfList["show"];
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

export type SetSource = ShelfSource | { files: MaybePromise<readonly ListFile[]> };

/** Loads a set from files or the shelf. If the list's fingerprint equals `known`, no set is returned. */
export async function findSet(
  place: ShelfPlace,
  { source, untitled, board, known }: { source: SetSource; untitled: string; board: Board; known?: number },
): Promise<ShelvedSet> {
  if ("files" in source) return setOfFiles(place, await source.files, board);
  const { list, settings, isGone } = await SiteShelf.find(place, source);
  if (!list) return { isGone, diagnostics: [{ severity: "error", ...noSuchList() }] };
  if (known === fingerprintOf(list)) return { diagnostics: [] };
  const own = (settings.rules as { board?: unknown } | undefined)?.board;
  const size = isBoard(own) ? { rows: own.rows, columns: own.columns } : board;
  return { ...puzzlesOf(list, untitled, size), source: sourceOf(list), settings, show: list.show };
}

/** One or several files as one set. Each also goes on the shelf, and is read as the shelf says. */
async function setOfFiles(place: ShelfPlace, files: readonly ListFile[], board: Board): Promise<ShelvedSet> {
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
      sets.push({ ...result, name, source: list && sourceOf(list), show: list?.show });
    }
  }
  return sets.length === 1 ? sets[0]! : joinPuzzlesets(sets);
}

export async function keepShow(place: ShelfPlace, id: string, show: ShelfList["show"]): Promise<void> {
  const { lists } = await SiteShelf.open(place);
  const list = await lists.toPlay(id);
  if (list && JSON.stringify(list.show ?? {}) !== JSON.stringify(show)) await lists.save({ ...list, show });
}
