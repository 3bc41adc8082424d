import type { StorageErrorCode } from "../storage/error";
import type { ShelfLabel } from "./catalogue";
import type { ListVersion, ShelfList } from "./shelf-list";

/** Named lists, for every game that uses one storage. If that fails, they are kept in memory until it works. */
export interface Shelf {
  /** The newest first, deleted ones too. */
  labels(): Promise<ShelfLabel[]>;
  open(id: string): Promise<ShelfList | undefined>;
  /**
   * Adds or changes a list. The text that it replaces is kept as a version, unless `isTyping` says that this only
   * goes on from it. What another tab has saved meanwhile becomes a list of its own.
   */
  save(list: ShelfList, how?: { isTyping?: boolean }): Promise<void>;
  /** The last 20 texts that were replaced, the newest first. */
  versions(id: string): Promise<ListVersion[]>;
  /** Only hides a list, so `restore` can bring it back. */
  delete(id: string): Promise<void>;
  restore(id: string): Promise<void>;
  /** Removes a list and its versions for good. */
  erase(id: string): Promise<void>;
  /** The whole shelf as the text of one file. Rejects if any of it cannot be read. */
  saveAll(): Promise<string>;
  /** Adds the lists of such a file, and replaces none. Gives their ids, the newest last. Rejects if the file is damaged. */
  loadAll(text: string): Promise<string[]>;
}

/** The shelf, with what only the games and the editor need of it. */
export interface GameShelf extends Shelf {
  /** A list to play, unless it is deleted. Reading it does not count as having seen another tab's edit. */
  toPlay(id: string): Promise<ShelfList | undefined>;
  /** As `toPlay`, deleted or not. */
  peek(id: string): Promise<ShelfList | undefined>;
  /** Whether it has or ever had such a list. */
  hasKnown(id: string): Promise<boolean>;
  addVersions(id: string, versions: ListVersion[]): Promise<unknown>;
  /** With the `time` of the label that the user saw, it spares a list that another tab has changed since. */
  erase(id: string, seenAt?: number): Promise<void>;
  /** Whether storage answered the last reading of this list, or with no `id` of the labels. */
  wasRead(id?: string): boolean;
  /** Writes again whatever has failed. */
  retry(): Promise<void>;
  problem(): StorageErrorCode | undefined;
}
