import { freshSeed } from "../../random";
import { Claim } from "../../storage/claim";
import type { StorageError } from "../../storage/error";
import { Keeper } from "../../storage/keeper";
import { SharedRecord } from "../../storage/shared-record";
import type { GameStorage } from "../../storage/storage";
import { tidy } from "../../text/capitalise";
import { copyOf } from "../../type-guards";
import { catalogueFormat, mergeCatalogues, type ShelfLabel } from "./catalogue";
import { isVersion, listFormat, type ShelfList, type StoredList, type Version } from "./shelf-list";

/** Named lists, for every game that uses one storage. If that fails, they are kept in memory until it works. */
export interface Shelf {
  /** The newest first, deleted ones too. */
  labels(): Promise<ShelfLabel[]>;
  open(id: string): Promise<ShelfList | undefined>;
  /** Adds or changes a list. A version that another tab has saved meanwhile becomes a list of its own. */
  save(list: ShelfList): Promise<void>;
  /** Only hides a list, so `restore` can bring it back. */
  delete(id: string): Promise<void>;
  restore(id: string): Promise<void>;
}

/** A list with an identity of its own. It is on no shelf until it is saved. */
export function createList(given: Partial<ShelfList> = {}): ShelfList {
  const { id = freshSeed() } = given;
  return { name: "", text: "", options: {}, record: `list ${id}`, ...given, id };
}

/** The shelf in a storage. */
export function createShelf(
  storage: GameStorage,
  options: { onError?: (error: StorageError) => void; now?: () => number } = {},
): Shelf {
  const { now = Date.now } = options;
  const keeper = new Keeper(storage, options);
  const catalogue = new SharedRecord(keeper, "word-peril:shelf", catalogueFormat, mergeCatalogues);
  const records = new Map<string, { record: SharedRecord<StoredList, Version>; claim: Claim }>();
  const filed = new Set<string>();

  function recordOf(id: string): NonNullable<ReturnType<typeof records.get>> {
    const claim = new Claim();
    const merge = ({ newest, displaced }: StoredList, mine: Version): StoredList => {
      const isUnseen = newest && claim.isForeign(newest.stamp) && newest.list.text !== mine.list.text;
      return {
        newest: mine,
        displaced: [...displaced, ...(isUnseen ? [newest] : [])].filter(({ stamp }) => !filed.has(stamp)),
      };
    };
    if (!records.has(id))
      records.set(id, {
        claim,
        record: new SharedRecord(keeper, `word-peril:list:${id}`, listFormat, merge),
      });
    return records.get(id)!;
  }

  async function label(id: string, change: Partial<ShelfLabel>): Promise<void> {
    await catalogue.change((owed = [], all) => {
      const old = all.find((each) => each.id === id);
      if (!old && change.name === undefined) return owed;
      // Later than any other, even if a clock has been put back.
      const time = Math.max(now(), (all[0]?.time ?? 0) + 1);
      return mergeCatalogues(owed, [{ id, name: "", start: "", isDeleted: false, ...old, ...change, time }]);
    });
  }

  async function fileDisplaced({ displaced }: StoredList): Promise<void> {
    for (const { list, stamp } of displaced) {
      const id = `${list.id}~${stamp}`;
      if (!(await catalogue.catchUp()).some((each) => each.id === id))
        await save({ ...list, id, name: `${list.name} (2)` });
      if (!recordOf(id).record.isBehind && !catalogue.isBehind) filed.add(stamp);
    }
  }

  async function save(list: ShelfList): Promise<void> {
    // Anything else would be set aside as damaged when it is next read.
    if (!isVersion({ list, stamp: "" })) throw new TypeError("A list needs all that createList gives it.");
    const { record, claim } = recordOf(list.id);
    const version = { list: { ...list, options: copyOf(list.options) }, stamp: claim.nextStamp() };
    // The label is queued at once, so that it keeps its turn with a delete that follows.
    const [stored] = await Promise.all([
      record.change(() => version),
      label(list.id, {
        name: list.name,
        start: tidy(list.text.slice(0, 200)).slice(0, 24),
        isDeleted: false,
      }),
    ]);
    await fileDisplaced(stored);
  }

  return {
    labels: async () => (await catalogue.catchUp()).map((each) => ({ ...each })),
    async open(id) {
      const { record, claim } = recordOf(id);
      const stored = await record.catchUp();
      if (!record.isBehind) claim.see(stored.newest?.stamp);
      await fileDisplaced(stored);
      return stored.newest && { ...stored.newest.list, options: { ...stored.newest.list.options } };
    },
    save,
    delete: (id) => label(id, { isDeleted: true }),
    restore: (id) => label(id, { isDeleted: false }),
  };
}
