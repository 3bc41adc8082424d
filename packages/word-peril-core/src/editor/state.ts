import type { Diagnostic } from "../lists/diagnostics";
import type { ListOptions } from "../lists/options";
import type { ListFile } from "../session/list-source";
import type { ShelfList } from "../shelf/shelf-list";
import type { Original } from "../shelf/site-shelf";
import type { EditorCommand, EditorOptions, EditorSnapshot } from "./contract";
import type { ImportStep } from "./import-step";
import { readTable, type Table } from "./rows";

/** An import in progress. `isOwn` means that it rereads the open list and replaces its rows. */
export interface Importing {
  text: string;
  isOwn: boolean;
  step: ImportStep;
  /** Set if the open list is a file that has just come to the shelf: cancelling deletes it, and opens this list again. */
  cameFrom?: string;
}

/** What the shelf held when it was read for the `count`th time. The versions are those of the list `id`. */
interface ShelfReading extends Pick<EditorSnapshot, "labels" | "versions" | "storageProblem"> {
  id?: string;
  count: number;
  /** Set while storage is failing: the milliseconds until the next try. */
  retryIn?: number;
}

/** What is said about the last command, until the list next changes. */
export interface Notices extends Pick<EditorSnapshot, "justDeleted"> {
  news?: Diagnostic[];
  /** A file that may be text in another encoding. */
  refused?: ListFile;
}

export interface Editing extends Pick<EditorSnapshot, "list" | "isEdited" | "game"> {
  readonly given: Pick<EditorOptions, "game" | "board" | "language"> & { untitled: string };
  readonly shelf: ShelfReading;
  readonly notices: Notices;
  readonly original?: Original;
  /** The name of the copy that was made when another tab edited the open list at the same time. */
  readonly forkedAs?: string;
  /** The text for which the list's plan was made. */
  readonly planned?: string;
  /** The list's rows, once they have been edited, with the text and options that they belong to. */
  readonly table?: Table & Pick<ShelfList, "text" | "options" | "show">;
  /** While a long list is typed in, the preview stays that of `list`. With `hasRows`, the table has edits that the list lacks. */
  readonly pause?: { until: number; list: ShelfList; hasRows: boolean };
  readonly importing?: Importing;
  /**
   * The page's own list, if the editor opened with it. An edit renames it, so that a result from
   * the edited list cannot be mistaken for one from the original.
   */
  readonly pagesList?: ShelfList;
  /** The writes that this update has made so far. They leave as its effects. */
  readonly writes: readonly Write[];
}

/** `startVersion` makes the next write keep the list's present text as a version. */
export type Write =
  | { type: "startVersion" }
  | { type: "writeText"; old: ShelfList; list: ShelfList }
  | { type: "writeRows"; list: ShelfList };

export type Effect =
  | Write
  | { type: "finishWrites" | "readShelf" | "retry" }
  /** With no `id`, or with `ifPlayable` and a deleted list, it opens the newest. */
  | { type: "open"; id?: string; isRestored?: boolean; ifPlayable?: boolean }
  | { type: "findChange"; list: ShelfList }
  | { type: "delete"; id: string }
  | { type: "erase"; labels: EditorSnapshot["labels"] }
  | { type: "addFiles"; files: Extract<EditorCommand, { type: "addFiles" }>["files"]; encoding?: string };

/** `isPlain` says that the file was read with no guess, and so needs no import step. */
export type AddedFile =
  { list: ShelfList; original?: Original; isPlain: boolean } | { file: ListFile; problem: Diagnostic };

export type Message =
  | { type: "start"; start: Awaited<EditorOptions["start"]> }
  | { type: "command" | "useShelf"; command: EditorCommand }
  | { type: "opened"; list?: ShelfList; original?: Original }
  | { type: "changedElsewhere"; list: ShelfList }
  | { type: "filesAdded"; added: AddedFile[]; count: number }
  | { type: "addImport"; importing: Importing; interim: string }
  | { type: "notify"; notices: Notices }
  | { type: "shelfRead"; shelf: ShelfReading }
  | { type: "refresh" | "review" | "pauseOver" | "retryDue" };

// Reading a long list takes a while, and renaming it must not do that again.
const tablesRead = new WeakMap<ListOptions, { text: string; table: Table }>();

export function currentTable({
  list: { text, options, show },
  table,
}: Editing): NonNullable<Editing["table"]> {
  if (table?.text === text && table.options === options) return table;
  if (tablesRead.get(options)?.text !== text)
    tablesRead.set(options, { text, table: readTable(text, options).table });
  return { ...tablesRead.get(options)!.table, text, options, show };
}
