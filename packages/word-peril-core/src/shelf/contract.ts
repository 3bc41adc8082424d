import type { StorageErrorCode } from "../storage/error";
import type { ShelfLabel } from "./catalogue";
import type { ListVersion, ShelfList } from "./shelf-list";

/** Named lists, shared by all games on one storage. While storage fails, changes stay in memory. */
export interface Shelf {
  /** The labels of all lists, including deleted ones, newest first. */
  labels(): Promise<ShelfLabel[]>;
  open(id: string): Promise<ShelfList | undefined>;
  /**
   * Adds or changes a list. The old text is kept as a version, unless `isTyping` says that the user
   * is only continuing it. If another tab has saved a different text meanwhile, that text becomes a
   * separate list.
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
  /**
   * Adds the lists in a file from `saveAll`, and replaces none. Returns their ids, newest last.
   * Rejects if the file is damaged.
   */
  loadAll(text: string): Promise<string[]>;
}

/** The shelf, with what only the games and the editor need of it. */
export interface GameShelf extends Shelf {
  /** A list to play, unless it is deleted. Reading it does not count as having seen another tab's edit. */
  toPlay(id: string): Promise<ShelfList | undefined>;
  /** Like `toPlay`, but returns a deleted list too. */
  peek(id: string): Promise<ShelfList | undefined>;
  /** Whether the shelf has ever had a list with this id, even one that is now erased. */
  hasKnown(id: string): Promise<boolean>;
  addVersions(id: string, versions: ListVersion[]): Promise<unknown>;
  /** `seenAt` is the `time` of the label that the user saw. A list changed since is not erased. */
  erase(id: string, seenAt?: number): Promise<void>;
  /** Whether the last read of this list succeeded. With no `id`, it asks about the labels. */
  wasRead(id?: string): boolean;
  /** Writes again whatever has failed. */
  retry(): Promise<void>;
  problem(): StorageErrorCode | undefined;
}
