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

/** The game that an editor belongs to, and the list that it opens with. */
export interface EditorOptions extends ShelfPlace {
  game: GameName;
  board?: Board;
  /** The id of a list on the shelf, or a file that is not on it. The default is the newest list. */
  start?: MaybePromise<string | ListFile | undefined>;
  /** The title of a list that has none. */
  untitled?: string;
  /** The interface's language. It is offered first when it could be the list's language. */
  language?: string;
  now?: () => number;
  setTimer?: SetTimer;
}

/** What can be asked of an editor. Commands run in order, and every change is saved at once, or in a long list when the typing pauses. */
export type EditorCommand =
  /** An `encoding` among the options reads the list's file again. */
  | { type: "edit"; text?: string; name?: string; options?: ListOptions }
  /** Opens a list, and restores it if it was deleted. */
  | { type: "openList"; id: string }
  /** Opens the list again if another tab has changed it. Send it when the user comes back. */
  | { type: "refreshList" }
  | { type: "newList" }
  | { type: "copyList"; name: string }
  | { type: "deleteList" }
  /** Removes the deleted lists for good. */
  | { type: "eraseDeleted" }
  /** Puts a list that was never edited on the shelf, for a game to play. */
  | { type: "keepList" }
  | { type: "restoreVersion"; index: number }
  /**
   * Adds each file to the shelf with guessed options. The import step may open to check the last.
   */
  | { type: "addFiles"; files: MaybePromise<ListFile[]> }
  | { type: "previewFor"; game: GameName }
  | RowCommand
  /** Opens the import step on pasted text or, without `text`, on the open list's source. */
  | { type: "startImport"; text?: string }
  | { type: "changeImport"; options: ListOptions }
  /** With `isAdded`, the rows are added to the list named by the step's `addsTo`. */
  | { type: "finishImport"; isAdded?: boolean }
  /** If the step was opened by adding one new file, its list is deleted. */
  | { type: "cancelImport" };

/** An editor at one moment. */
export interface EditorSnapshot {
  list: ShelfList;
  labels: readonly ShelfLabel[];
  /** `size` is the number of rows. */
  versions: readonly (ListVersion & { size: number })[];
  justDeleted?: ShelfLabel;
  /** The user has edited or loaded this list, and so means to play it. */
  isEdited: boolean;
  /** The editor's own game can play it. */
  isPlayable: boolean;
  /** The title that the list's own text gives it. */
  title?: string;
  detected?: Detected;
  /** Other likely ways to read the list, when the guess is unsure. Send one in an `edit`. */
  alternatives: readonly ListOptions[];
  /** The chosen encoding, or "". Present only while the file can be decoded again with another. */
  encoding?: string;
  /** The game that the preview is for. */
  game: GameName;
  preview: Omit<Preview, "handOut" | "loaded" | "answers">;
  rows: readonly ListEntry[];
  /** Why the preview's game leaves a row out or changes it, by the row's index. */
  problems: Readonly<Record<number, Note>>;
  /** Whether the list is stored as these rows. If not, it is stored as it was typed or loaded. */
  isTable: boolean;
  canUndo: boolean;
  canRedo: boolean;
  /** A file or a paste that waits for a person to check it. */
  importing?: ImportStep;
  storageProblem?: StorageErrorCode;
  /** A command is waiting for storage, and may replace `list`. Take no typing meanwhile: it would go to the next list. */
  busy: boolean;
}

/**
 * The model of a list editor: the open list, the shelf, and a preview for each game. When the user
 * leaves a list, its plan is saved so that it is read the same way next time.
 */
export interface ListEditor extends GameSession<EditorSnapshot, EditorCommand> {
  /**
   * What a game plays of the list, for a link or a packed page. `game` defaults to the editor's.
   */
  handout(settings: Record<string, unknown>, game?: GameName): Handout;
  /** What the editor's game would play each day from today, at `perDay` puzzles a day. */
  calendar(perDay: number): Calendar;
  /** The list as a `.peril` file, or why Word Peril cannot play it. */
  perilFile(): PerilFile | Diagnostic;
  /** The list as a file that reads back the same with no options. */
  listFile(format: "text" | "csv"): string;
  /** Every list, for `addFiles` to load elsewhere. If one cannot be read it rejects, and the preview says why. */
  shelfFile(): Promise<string>;
}
