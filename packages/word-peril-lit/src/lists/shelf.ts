import { promisifyRequest } from "idb-keyval";
import {
  createDraftStore,
  createList,
  createShelf,
  loadPuzzleset,
  readList,
  type Diagnostic,
  type GameStorage,
  type Shelf,
  type ShelfLabel,
  type ShelfList,
} from "word-peril-core";
import { reportStorageErrors } from "../stage/events";
import { indexedDbStorage, store } from "../stage/indexed-db";
import type { StageElement } from "../stage/stage-element";
import { StorageNotice } from "../stage/storage-notice";
import { readLink, type Linked } from "./link";
import type { Source } from "./read-bytes";

const draftPrefix = "word-peril:draft:";
const shelves = new WeakMap<StageElement, SiteShelf>();

// Not idb-keyval's `keys`: that would join the rest of the library in every page's first download.
const indexedDbKeys = async (): Promise<string[]> =>
  store()("readonly", (records) => promisifyRequest(records.getAllKeys() as IDBRequest<string[]>));

/** The list that a game once kept under a name, as it is now on the shelf. */
export const draftId = (name: string): string => `draft:${name}`;

/** The shelf as an element uses it: with its files, its links, and the lists that were typed before there was one. */
export class SiteShelf {
  readonly notice: StorageNotice;
  readonly lists: Shelf;
  /** Files whose encoding was a guess, by their lists' ids, so that another can be tried. */
  readonly originals = new Map<string, Uint8Array>();
  #adoption: Promise<void> | undefined;

  constructor(
    private readonly host: StageElement,
    readonly storage: GameStorage,
  ) {
    this.notice = new StorageNotice(() => host.requestUpdate());
    this.notice.report = reportStorageErrors(host);
    this.lists = createShelf(storage, this.notice);
    void this.ready;
  }

  /** Resolves once the drafts are on the shelf. If it could not be read, each use tries again. */
  get ready(): Promise<void> {
    return (this.#adoption ??= this.#adoptDrafts());
  }

  async #adoptDrafts(): Promise<void> {
    const { ownKey } = this.host;
    // Only IndexedDB can list the drafts of the site's other pages.
    const keys = this.storage === indexedDbStorage ? await indexedDbKeys().catch(() => []) : [];
    const found = keys
      .filter((key) => key.startsWith(draftPrefix) && !/:damaged-\d+$/.test(key))
      .map((key) => key.slice(draftPrefix.length));
    const labels = await this.lists.labels();
    // A shelf that cannot be read may hold them already, and newer.
    if (this.notice.code === "storage-failed") return (this.#adoption = undefined);
    for (const name of new Set([...found, ownKey, `cannon:${ownKey}`])) {
      if (labels.some(({ id }) => id === draftId(name))) continue;
      const { text, replaced, title, language, swapped } = await createDraftStore(this.storage, name).read();
      const options = {
        language: language || undefined,
        clueColumn: swapped ? readList(text).detected?.puzzleColumn : undefined,
      };
      const named = (text: string, given = ""): Partial<ShelfList> => {
        const name = given.trim() || readList(text).title || "My list";
        return { text, name, record: name };
      };
      if (replaced.trim())
        await this.save(createList({ id: `${draftId(name)}:earlier`, ...named(replaced) }));
      if (text.trim()) await this.save(createList({ id: draftId(name), options, ...named(text, title) }));
    }
  }

  /** Drafts came to the shelf in no order, so among them it is this game's own. */
  newestOf(labels: readonly ShelfLabel[]): string | undefined {
    const ids = labels.filter(({ isDeleted }) => !isDeleted).map(({ id }) => id);
    const own = draftId(this.host.ownKey);
    return ids[0]?.startsWith(draftId("")) && ids.includes(own) ? own : ids[0];
  }

  save(list: ShelfList): Promise<void> {
    return this.notice.follow(this.lists.save(list));
  }

  /** Adds a list, unless its twin is there already. */
  async #add(list: ShelfList): Promise<ShelfList> {
    await this.ready;
    for (const { id, name } of await this.lists.labels()) {
      const twin = name === list.name ? await this.lists.open(id) : undefined;
      if (twin?.text !== list.text) continue;
      await this.lists.restore(id);
      return { ...twin, options: Object.keys(list.options).length > 0 ? list.options : twin.options };
    }
    await this.save(list);
    return list;
  }

  /** Even a file with nothing to play is text, and the editor is the place to mend it. */
  async addFile(source: Source, encoding?: string): Promise<{ list?: ShelfList; problem?: Diagnostic }> {
    if ("failure" in source) return { problem: source.failure };
    const { text, title, detected, diagnostics } = readList(source.bytes, { name: source.name, encoding });
    if (!detected) return { problem: diagnostics[0] };
    const name = title?.trim() || source.name.replace(/\.\w{1,5}$/, "");
    const loaded = loadPuzzleset(text!, { name: source.name });
    // A file's played puzzles go by its title, so that they outlast an edit made elsewhere.
    const list = await this.#add(
      createList({ name, text, record: loaded.ok ? loaded.puzzleset.title : name }),
    );
    if (detected.encoding && detected.encoding !== "utf-8") this.originals.set(list.id, source.bytes);
    return { list, problem: diagnostics.find(({ code }) => code === "guessed-encoding") };
  }

  /** Rejects for a link that is cut off, damaged or too large. */
  async addLink(data: string): Promise<{ list: ShelfList; settings: Linked["settings"] }> {
    const { name, text, options, settings } = await readLink(data);
    return { list: await this.#add(createList({ name, text, options })), settings };
  }
}

export function shelfOf(host: StageElement): SiteShelf {
  const storage = host.storage ?? indexedDbStorage;
  if (shelves.get(host)?.storage !== storage) shelves.set(host, new SiteShelf(host, storage));
  return shelves.get(host)!;
}
