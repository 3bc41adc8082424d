import type { Board } from "../board/board";
import type { Diagnostic } from "../lists/diagnostics";
import type { Detected, ListEntry } from "../lists/entries";
import type { ListOptions } from "../lists/options";
import type { GameSession } from "../session/contract";
import type { Handout, ListFile } from "../session/list-source";
import type { ShelfLabel } from "../shelf/catalogue";
import type { ListVersion, ShelfList } from "../shelf/shelf-list";
import type { ShelfPlace } from "../shelf/site-shelf";
import type { StorageErrorCode } from "../storage/error";
import type { MaybePromise } from "../storage/storage";
import type { SetTimer } from "../storage/timers";
import type { Note } from "../text/note";
import type { Calendar } from "./calendar";
import type { ImportStep } from "./import-step";
import type { GameName, Preview } from "./preview";
import type { PerilFile } from "./puzzles";
import type { RowCommand } from "./rows";

/** Whose editor it is, and what it opens on. */
export interface EditorOptions extends ShelfPlace {
  game: GameName;
  board?: Board;
  /** A list on the shelf, or a file that is on none yet. The default is the newest list. */
  start?: MaybePromise<string | ListFile | undefined>;
  /** The title of a list that has none. */
  untitled?: string;
  /** The interface's, which is offered first for a list that has its letters. */
  language?: string;
  now?: () => number;
  setTimer?: SetTimer;
}

/** What can be asked of an editor. Commands run in order, and every change is saved at once, or in a long list when the typing pauses. */
export type EditorCommand =
  /** An `encoding` among the options reads the list's file again. */
  | { type: "edit"; text?: string; name?: string; options?: ListOptions }
  /** Brings a deleted list back, too. */
  | { type: "openList"; id: string }
  | { type: "newList" }
  | { type: "copyList"; name: string }
  | { type: "deleteList" }
  /** Removes the deleted lists for good. */
  | { type: "eraseDeleted" }
  /** Puts a list that was never edited on the shelf, for a game to play. */
  | { type: "keepList" }
  | { type: "restoreVersion"; index: number }
  /** Each goes on the shelf as it was guessed, and the import step opens on the last. */
  | { type: "addFiles"; files: MaybePromise<ListFile[]> }
  | { type: "previewFor"; game: GameName }
  | RowCommand
  /** Opens the import step on pasted text, or with none on what the list came from. */
  | { type: "startImport"; text?: string }
  | { type: "changeImport"; options: ListOptions }
  /** With `isAdded`, the rows join the list that the step `addsTo`. */
  | { type: "finishImport"; isAdded?: boolean }
  | { type: "cancelImport" };

/** An editor at one moment. */
export interface EditorSnapshot {
  list: ShelfList;
  labels: readonly ShelfLabel[];
  versions: readonly ListVersion[];
  justDeleted?: ShelfLabel;
  /** The list is one that the user means to play. */
  isEdited: boolean;
  /** The editor's own game can play it. */
  isPlayable: boolean;
  /** The title that the list's own text gives it. */
  title?: string;
  detected?: Detected;
  /** The likely other ways to read a list that is unsure, each for an `edit`. */
  alternatives: readonly ListOptions[];
  /** Present while the list's file can be read in another. */
  encoding?: string;
  /** The game that the preview is for. */
  game: GameName;
  preview: Omit<Preview, "handOut" | "loaded" | "answers">;
  rows: readonly ListEntry[];
  /** Why the preview's game leaves a row out or changes it, by the row's index. */
  problems: Readonly<Record<number, Note>>;
  /** The list is kept as these rows. One that is not is still as it was typed or loaded. */
  isTable: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** A file or a paste that waits for a person to check it. */
  importing?: ImportStep;
  storageProblem?: StorageErrorCode;
  /** A command is waiting for storage, and may replace `list`. Take no typing meanwhile: it would go to the next list. */
  busy: boolean;
}

/** The model of a list editor: a list, the shelf around it, and what each game makes of it. A list that it has shown keeps its plan. */
export interface ListEditor extends GameSession<EditorSnapshot, EditorCommand> {
  /** What a game plays of the list, for a link or a packed page. The default is the editor's own. */
  handout(settings: Record<string, unknown>, game?: GameName): Handout;
  /** What a daily game of the editor's own would play from today, with so many puzzles a day. */
  calendar(perDay: number): Calendar;
  /** The list as a `.peril` file, or why Word Peril cannot play it. */
  perilFile(): PerilFile | Diagnostic;
  /** The list as a file that reads back the same with no options. */
  listFile(format: "text" | "csv"): string;
  /** Every list, for `addFiles` to load elsewhere. If one cannot be read it rejects, and the preview says why. */
  shelfFile(): Promise<string>;
}
