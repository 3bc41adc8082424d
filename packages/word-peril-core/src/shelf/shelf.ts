import * as v from "valibot";
import { readExact } from "../lists/exact";
import { freshSeed } from "../random";
import { Claim } from "../storage/claim";
import type { StorageError } from "../storage/error";
import { StorageSync } from "../storage/sync";
import { SharedRecord } from "../storage/shared-record";
import type { GameStorage } from "../storage/storage";
import { tidy } from "../text/capitalise";
import { copyOf } from "../type-guards";
import { type Catalogue, catalogueFormat, mergeCatalogues } from "./catalogue";
import type { GameShelf, Shelf } from "./contract";
import { readShelfFile, writeShelfFile } from "./shelf-file";
import {
  copyId,
  copyName,
  listFormat,
  listWithId,
  type ListVersion,
  mergeVersions,
  shelfList,
  type ShelfList,
  type Stamped,
  type StoredList,
  versionsFormat,
} from "./shelf-list";

/** Makes a list with a new id, unless one is given. It is not on a shelf until it is saved. */
export function createList(given: Partial<ShelfList> = {}): ShelfList {
  return listWithId(given.id ?? freshSeed(), given);
}

interface ListRecords {
  record: SharedRecord<StoredList, Stamped>;
  versions: SharedRecord<ListVersion[], ListVersion[]>;
  claim: Claim;
}

const startOf = (text: string): string =>
  tidy(
    readExact(text)
      ?.entries.map((row) => row.text)
      .join(" ") ?? text,
  ).slice(0, 24);

const listIn = ({ newest }: StoredList): ShelfList | undefined => newest && v.parse(shelfList, newest.list);

/** Opens the shelf that is kept in a storage. */
export function createShelf(
  storage: GameStorage,
  options: { onError?: (error: StorageError) => void; now?: () => number } = {},
): Shelf {
  return keepShelf(new StorageSync(storage, options), options.now);
}

export function keepShelf(sync: StorageSync, now = Date.now): GameShelf {
  const catalogue = new SharedRecord(sync, "word-peril:shelf", catalogueFormat, mergeCatalogues);
  const records = new Map<string, ListRecords>();
  let writing: Promise<unknown> = Promise.resolve();
  const filed = new Set<string>();

  function recordOf(id: string): ListRecords {
    const claim = new Claim();
    const merge = ({ newest, displaced }: StoredList, mine: Stamped): StoredList => {
      const isUnseen = newest && claim.isForeign(newest.stamp) && newest.list.text !== mine.list.text;
      return {
        newest: mine,
        displaced: [...displaced, ...(isUnseen ? [newest] : [])].filter(({ stamp }) => !filed.has(stamp)),
      };
    };
    if (!records.has(id))
      records.set(id, {
        claim,
        record: new SharedRecord(sync, `word-peril:list:${id}`, listFormat, merge),
        versions: new SharedRecord(sync, `word-peril:versions:${id}`, versionsFormat, mergeVersions),
      });
    return records.get(id)!;
  }

  /** Changes a list's label. With `seenAt`, it does nothing if the label has changed since then. */
  async function label(id: string, change: Partial<Catalogue[number]>, seenAt?: number): Promise<void> {
    await catalogue.change((pending = [], all) => {
      const old = all.find((each) => each.id === id);
      if ((!old || old.isErased) && change.name === undefined) return pending;
      if (seenAt !== undefined && old?.time !== seenAt) return pending;
      // The new label must be the latest, even if the clock has been put back.
      const time = Math.max(now(), (all[0]?.time ?? 0) + 1);
      return mergeCatalogues(pending, [
        { id, name: "", start: "", isDeleted: false, ...old, ...change, time },
      ]);
    });
  }

  async function fileDisplaced({ displaced }: StoredList): Promise<void> {
    for (const { list, stamp } of displaced) {
      const [id, labels] = [copyId(list.id, stamp), await catalogue.catchUp()];
      if (!labels.some((each) => each.id === id)) await save({ ...list, id, name: copyName(list, labels) });
      if (!recordOf(id).record.isBehind && !catalogue.isBehind) filed.add(stamp);
    }
  }

  /** Writes the old text as a version before the new text, so that a crash loses neither. */
  async function write(list: ShelfList, isTyping: boolean): Promise<StoredList> {
    const { record, versions, claim } = recordOf(list.id);
    const old = (isTyping ? record.value : await record.catchUp()).newest?.list;
    const replaced = [old?.earlier, !isTyping && old?.text].filter(
      (text): text is string => Boolean(text) && text !== list.text,
    );
    if (replaced.length > 0)
      await versions.change((pending = [], all) => {
        const time = Math.max(now(), (all[0]?.time ?? 0) + 2);
        return mergeVersions(
          pending,
          replaced.map((text, index) => ({ text, options: old!.options, time: time + index })),
        );
      });
    const mine = { list, stamp: claim.nextStamp() };
    return record.change(() => mine);
  }

  async function save(given: ShelfList, { isTyping = false } = {}): Promise<void> {
    const { success, output: list } = v.safeParse(shelfList, given);
    // An invalid list would be set aside as damaged the next time it is read.
    if (!success) throw new TypeError("A list needs all that createList gives it.");
    const written = writing.then(() => write(list, isTyping));
    writing = written.catch(() => undefined);
    // Queue the label without waiting for the write, so that a later delete runs after it.
    await label(list.id, {
      name: list.name,
      start: startOf(list.text.slice(0, 200)),
      isDeleted: false,
      isErased: undefined,
    });
    await fileDisplaced(await written);
  }

  const shelf: GameShelf = {
    labels: async () =>
      (await catalogue.catchUp()).flatMap(({ isErased, ...label }) => (isErased ? [] : label)),
    async open(id) {
      const { record, claim } = recordOf(id);
      const stored = await writing.then(() => record.catchUp());
      if (!record.isBehind) claim.see(stored.newest?.stamp);
      await fileDisplaced(stored);
      return listIn(stored);
    },
    async toPlay(id) {
      const [labels, stored] = await writing.then(() =>
        Promise.all([catalogue.catchUp(), recordOf(id).record.catchUp()]),
      );
      return labels.some((each) => each.id === id && each.isDeleted) ? undefined : listIn(stored);
    },
    async versions(id) {
      const { record, versions } = recordOf(id);
      const [{ newest }, kept] = await writing.then(() =>
        Promise.all([record.catchUp(), versions.catchUp()]),
      );
      return copyOf(
        mergeVersions(
          kept,
          newest?.list.earlier ? [{ text: newest.list.earlier, options: newest.list.options, time: 0 }] : [],
        ),
      );
    },
    problem: () => sync.problem,
    retry: () => sync.settle(),
    wasRead: (id) =>
      (id === undefined ? [catalogue] : [recordOf(id).record, recordOf(id).versions]).every(
        ({ wasRead }) => wasRead,
      ),
    save,
    delete: (id) => label(id, { isDeleted: true }),
    restore: (id) => label(id, { isDeleted: false }),
    async erase(id, seenAt?: number) {
      // If the labels cannot be read, another tab may have changed the list, so keep it.
      await catalogue.catchUp();
      if (seenAt !== undefined && !catalogue.wasRead) return;
      await label(id, { name: "", start: "", isDeleted: true, isErased: true }, seenAt);
      if (catalogue.value.some((each) => each.id === id && !each.isErased)) return;
      const { record, versions } = recordOf(id);
      await (writing = writing.then(() => Promise.all([record.erase(), versions.erase()])));
      records.delete(id);
    },
    peek: async (id) => listIn(await writing.then(() => recordOf(id).record.catchUp())),
    hasKnown: async (id) => (await catalogue.catchUp()).some((each) => each.id === id),
    addVersions: async (id, versions) =>
      versions.length > 0 && recordOf(id).versions.change((pending = []) => mergeVersions(pending, versions)),
    saveAll: () => writeShelfFile(shelf, sync),
    loadAll: (text) => readShelfFile(shelf, sync, text),
  };
  return shelf;
}
