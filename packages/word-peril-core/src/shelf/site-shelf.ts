import { isUnsure, type Diagnostic } from "../lists/diagnostics";
import { isSavedShelf } from "../lists/find-form";
import type { ListOptions } from "../lists/options";
import type { ParsedList } from "../lists/read";
import { listResultOf, parseList } from "../lists/read-list";
import { titleFromName } from "../lists/title";
import type { Handout, ShelfSource } from "../session/list-source";
import { StorageSync } from "../storage/sync";
import type { GameStorage } from "../storage/storage";
import { hashText } from "../text/hash";
import { hasLetter } from "../text/letters";
import { isObject } from "../type-guards";
import type { GameShelf } from "./contract";
import { shelveDrafts } from "./drafts";
import { readHandout } from "./link";
import { createList, keepShelf } from "./shelf";
import { contentOf, type ShelfList } from "./shelf-list";

/** Where a game keeps things. */
export interface ShelfPlace {
  storage: GameStorage;
  storageKey: string;
}

/** A file as the shelf reads it. Only one that could be read has a list. */
export interface ShelvedFile {
  list?: ShelfList;
  parsed: ParsedList;
}

/** Most of the shorter text's lines are in the other. */
export function areAlike(one: string, other: string): boolean {
  const [few, many] = [one, other]
    .map(
      (text) =>
        new Set(
          text
            .split("\n", 5000)
            .map((line) => line.trim())
            .filter(hasLetter),
        ),
    )
    .sort((a, b) => a.size - b.size);
  return [...few!].filter((line) => many!.has(line)).length * 2 > few!.size;
}

/** Apart from the doubts about the text, which the text itself raises again. */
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

/** The one shelf of all the games on a storage, so that they agree even while it fails. */
export class SiteShelf {
  static readonly #all = new WeakMap<GameStorage, SiteShelf>();
  readonly lists: GameShelf;
  /** Files whose encoding was a guess, by their lists' ids, so that another can be tried. */
  readonly originals = new Map<string, { bytes: Uint8Array; doubt?: Diagnostic }>();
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

  /** How every game comes by a list. With no `list`, `isGone` tells one that is deleted from a shelf that cannot be read. */
  static async find(
    place: ShelfPlace,
    source: ShelfSource,
  ): Promise<{ list?: ShelfList; settings: Record<string, unknown>; isGone?: boolean }> {
    const shelf = await SiteShelf.open(place);
    if ("handout" in source) return shelf.#addHandout(source.handout);
    const list = await shelf.lists.toPlay(source.id);
    return { list, settings: {}, isGone: !list && !shelf.lists.problem() };
  }

  /** The newest first. */
  async #everyList(): Promise<ShelfList[]> {
    const lists = await Promise.all((await this.lists.labels()).map(({ id }) => this.lists.peek(id)));
    return lists.filter((list) => list !== undefined);
  }

  /**
   * A file that is on the shelf already is read as it was then, and so is a later draft of it. One that has entries
   * is kept even if no game can play them, since the editor is the place to mend it.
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
    // A file's played puzzles go by its title, so that they outlast an edit made elsewhere.
    const record = title || titleFromName(fileName) || "Puzzles";
    const name = title || fileName.replace(/\.\w{1,5}$/, "");
    const isGuessed = reading.encoding !== undefined && !reading.encoding.startsWith("utf");
    const sourceOf = (list: ShelfList): Pick<ShelfList, "text" | "options"> => list.source ?? list;
    const textFor = ({ options }: Pick<ShelfList, "options">): string =>
      (isGuessed && options.encoding ? read({ encoding: options.encoding }).text : text) ?? "";
    const all = await this.#everyList();
    const namesakes = all.filter(
      (other) => other.name === name || other.record.replace(/ #\w+$/, "") === record,
    );
    const twin = namesakes.find((other) => sourceOf(other).text === textFor(sourceOf(other)));
    const kin = twin ?? namesakes.find((other) => areAlike(sourceOf(other).text, textFor(sourceOf(other))));
    if (kin) {
      const again = read({
        ...sourceOf(kin).options,
        encoding: isGuessed ? (encoding ?? sourceOf(kin).options.encoding) : undefined,
      });
      // Its sheet or its column may be gone.
      if (again.reading) parsed = again;
    }
    const { diagnostics } = listResultOf(parsed);
    const inherited = kin && parsed.reading !== reading ? sourceOf(kin).options : {};
    const list =
      twin ??
      createList({
        name,
        text: parsed.text,
        options: isUnsure(diagnostics) ? inherited : { ...inherited, plan: parsed.reading!.plan },
        record:
          kin?.record ??
          (all.some((other) => other.record.toUpperCase() === record.toUpperCase())
            ? `${record} #${hashText(text!) >>> 0}`
            : record),
      });
    await (twin ? this.lists.restore(twin.id) : this.lists.save(list));
    if (isGuessed) this.originals.set(list.id, { bytes, doubt: doubtOfEncoding(diagnostics) });
    // Its rows may have been corrected since.
    return { list, parsed: twin?.source ? parseList(twin.text, twin.options) : parsed };
  }

  /** Gives the newest of its lists. */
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

    const twin = (await this.#everyList()).find(
      (other) => other.text === text && contentOf(other) === contentOf(fresh),
    );
    await (twin ? this.lists.restore(twin.id) : this.lists.save(fresh));
    // What has been handed out comes before what this device remembers of the same list.
    return { list: twin ? { ...twin, show: show ?? twin.show } : fresh, settings };
  }
}
