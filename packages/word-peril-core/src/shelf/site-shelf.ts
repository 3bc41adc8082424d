import { isUnsure, type Diagnostic } from "../lists/diagnostics";
import { isSavedShelf } from "../lists/find-form";
import type { ListOptions } from "../lists/options";
import type { ParsedList } from "../lists/read";
import { listResultOf, parseList } from "../lists/read-list";
import { titleFromName } from "../lists/title";
import type { Handout, ShelfSource } from "../session/list-source";
import { StorageSync } from "../storage/sync";
import type { GameStorage } from "../storage/storage";
import { areAlike } from "../text/alike";
import { hashText } from "../text/hash";
import { isObject } from "../type-guards";
import type { GameShelf } from "./contract";
import { shelveDrafts } from "./drafts";
import { readHandout } from "./link";
import { createList, keepShelf } from "./shelf";
import { contentOf, type ShelfList } from "./shelf-list";

/** The storage that a game uses, and the game's key in it. */
export interface ShelfPlace {
  storage: GameStorage;
  storageKey: string;
}

/** The file of a list whose encoding was guessed, for trying another. */
export interface Original {
  bytes: Uint8Array;
  doubt?: Diagnostic;
}

/** The result of adding a file to the shelf. `list` is missing if the file could not be read. */
export interface ShelvedFile {
  list?: ShelfList;
  parsed: ParsedList;
}

/**
 * Picks out the warning about a guessed encoding. Only this one needs keeping, because reading the
 * decoded text raises the others again.
 */
function doubtOfEncoding([first]: Diagnostic[]): Diagnostic | undefined {
  const own = first?.parts?.find(({ code }) => code === "assumed-encoding");
  return (
    own && {
      severity: "warning",
      ...own,
      alternatives: first!.alternatives!.filter(({ encoding }) => encoding),
    }
  );
}

/**
 * One shelf for all the games on a storage, so that they see the same lists even while it fails.
 */
export class SiteShelf {
  static readonly #all = new WeakMap<GameStorage, SiteShelf>();
  readonly lists: GameShelf;
  /** By list id. */
  readonly originals = new Map<string, Original>();
  readonly #sync: StorageSync;
  readonly #openedAs = new Set<string>();
  #opening: Promise<unknown> = Promise.resolve();

  private constructor(storage: GameStorage) {
    this.lists = keepShelf((this.#sync = new StorageSync(storage)));
  }

  static async open({ storage, storageKey }: ShelfPlace): Promise<SiteShelf> {
    const shelf = SiteShelf.#all.get(storage) ?? new SiteShelf(storage);
    SiteShelf.#all.set(storage, shelf);
    await (shelf.#opening = shelf.#opening.then(async () => {
      if (!shelf.#openedAs.has(storageKey) && (await shelveDrafts(shelf.lists, shelf.#sync, storageKey)))
        shelf.#openedAs.add(storageKey);
    }));
    return shelf;
  }

  /**
   * Finds a game's list, by id or from a handout. When there is no `list`, `isGone` is true if the
   * list does not exist or is deleted, and false if storage has a problem.
   */
  static async find(
    place: ShelfPlace,
    source: ShelfSource,
  ): Promise<{ list?: ShelfList; settings: Record<string, unknown>; isGone?: boolean }> {
    const shelf = await SiteShelf.open(place);
    if ("handout" in source) return shelf.#addHandout(source.handout);
    const list = await shelf.lists.toPlay(source.id);
    return { list, settings: {}, isGone: !list && !shelf.lists.problem() };
  }

  /** All lists, including deleted ones, newest first. */
  async #everyList(): Promise<ShelfList[]> {
    const lists = await Promise.all((await this.lists.labels()).map(({ id }) => this.lists.peek(id)));
    return lists.filter((list) => list !== undefined);
  }

  /**
   * Adds a file to the shelf. If the same file or a similar one is there already, its options are
   * reused. Any file with entries is kept, even if no game can play them, so that it can be fixed
   * in the editor.
   */
  async addFile(
    { name: fileName, bytes }: { name: string; bytes: Uint8Array },
    encoding?: string,
  ): Promise<ShelvedFile> {
    const read = (options: ListOptions): ParsedList => parseList(bytes, { ...options, name: fileName });
    let parsed = read({ encoding });
    const { text, reading } = parsed;
    if (text && isSavedShelf(text)) return this.#addShelf(text);
    if (!reading?.entries.length) return { parsed };
    const title = reading.title?.trim();
    // Played puzzles are recorded by title, so that they survive an edit to the file.
    const record = title || titleFromName(fileName) || "Puzzles";
    const name = title || fileName.replace(/\.\w{1,5}$/, "");
    const isGuessed = reading.encoding !== undefined && !reading.encoding.startsWith("utf");
    const sourceOf = (list: ShelfList): Pick<ShelfList, "text" | "options"> => list.source ?? list;
    const textFor = ({ options }: Pick<ShelfList, "options">): string =>
      (isGuessed && options.encoding ? read({ encoding: options.encoding }).text : text) ?? "";
    const all = await this.#everyList();
    const withSameName = all.filter(
      (other) => other.name === name || other.record.replace(/ #\w+$/, "") === record,
    );
    const identical = withSameName.find((other) => sourceOf(other).text === textFor(sourceOf(other)));
    const similar =
      identical ?? withSameName.find((other) => areAlike(sourceOf(other).text, textFor(sourceOf(other))));
    if (similar) {
      const again = read({
        ...sourceOf(similar).options,
        encoding: isGuessed ? (encoding ?? sourceOf(similar).options.encoding) : undefined,
      });
      // The old options may name a sheet or a column that the file no longer has.
      if (again.reading) parsed = again;
    }
    const { diagnostics } = listResultOf(parsed);
    const inherited = similar && parsed.reading !== reading ? sourceOf(similar).options : {};
    const list =
      identical ??
      createList({
        name,
        text: parsed.text,
        options: isUnsure(diagnostics) ? inherited : { ...inherited, plan: parsed.reading!.plan },
        record:
          similar?.record ??
          (all.some((other) => other.record.toUpperCase() === record.toUpperCase())
            ? `${record} #${hashText(text!) >>> 0}`
            : record),
      });
    await (identical ? this.lists.restore(identical.id) : this.lists.save(list));
    if (isGuessed) this.originals.set(list.id, { bytes, doubt: doubtOfEncoding(diagnostics) });
    // The user may have corrected the imported rows, so prefer those to the file's.
    return { list, parsed: identical?.source ? parseList(identical.text, identical.options) : parsed };
  }

  /** Loads a shelf file, and returns the newest list in it that is not deleted. */
  async #addShelf(text: string): Promise<ShelvedFile> {
    const lists = await Promise.all((await this.lists.loadAll(text)).map((id) => this.lists.toPlay(id)));
    const list = lists.findLast(Boolean);
    return { list, parsed: parseList(list?.text ?? "", list?.options ?? {}) };
  }

  async #addHandout(
    given: string | Handout,
  ): Promise<{ list: ShelfList; settings: Record<string, unknown> }> {
    const { name, text, options, settings = {} } = await readHandout(given);
    const show = isObject(settings.show) ? settings.show : undefined;
    const fresh = createList({ name, text, options, ...(show && { show }) });

    const identical = (await this.#everyList()).find(
      (other) => other.text === text && contentOf(other) === contentOf(fresh),
    );
    await (identical ? this.lists.restore(identical.id) : this.lists.save(fresh));
    // The handout's show settings win over those that this device has for the same list.
    return { list: identical ? { ...identical, show: show ?? identical.show } : fresh, settings };
  }
}
