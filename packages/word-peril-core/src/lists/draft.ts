import { Claim } from "../storage/claim";
import { inUse, type StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import type { GameStorage } from "../storage/storage";
import { isText } from "../type-guards";

/** A list that is being typed, with the choices that say how to read it. */
export interface Draft {
  text: string;
  title: string;
  /** Empty to let the loader guess. */
  language: string;
  swapped: boolean;
  /** The text that a file last replaced. */
  replaced: string;
}

interface Stored {
  draft: Draft;
  stamp: string;
}

const format: RecordFormat<Stored> = {
  version: 1,
  empty: { draft: { text: "", title: "", language: "", swapped: false, replaced: "" }, stamp: "" },
  read: ({ text, title, language, swapped, replaced, stamp }) =>
    isText(text) && isText(title) && isText(language) && isText(replaced) && typeof swapped === "boolean"
      ? { draft: { text, title, language, swapped, replaced }, stamp: isText(stamp) ? stamp : text }
      : undefined,
  write: ({ draft, stamp }) => ({ ...draft, stamp }),
};

/**
 * Keeps a list editor's draft in a storage, under a name. If the stored draft is not the one that `read`
 * last gave, it stays, and what is written goes to the end of its `replaced`.
 */
export function createDraftStore(
  storage: GameStorage,
  name: string,
  options: { onError?: (error: StorageError) => void } = {},
): { read(): Promise<Draft>; write(draft: Draft): Promise<void> } {
  const key = `word-peril:draft:${name}`;
  const claim = new Claim();
  let hasRead = false;
  let newest = format.empty.draft;
  let unseen: Stored | undefined;

  function merge(stored: Stored, mine: Stored): Stored {
    if (hasRead && stored.draft.text && claim.isForeign(stored.stamp)) unseen = stored;
    if (!unseen) return mine;
    return {
      ...mine,
      draft: {
        ...unseen.draft,
        replaced: [unseen.draft.replaced, mine.draft.text].filter(Boolean).join("\n\n"),
      },
    };
  }

  const keeper = new Keeper(storage, options);
  const record = new SharedRecord(keeper, key, format, merge);
  return {
    async read() {
      const { draft, stamp } = await record.catchUp();
      hasRead = true;
      claim.see(stamp);
      if (!record.isBehind) unseen = undefined;
      return { ...draft };
    },
    async write(draft) {
      newest = { ...draft };
      await record.change(() => ({ draft: newest, stamp: claim.nextStamp() }));
      if (unseen) keeper.report(inUse(key));
    },
  };
}
