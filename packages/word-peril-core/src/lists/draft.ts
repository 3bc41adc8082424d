import type { StorageError } from "../storage/error";
import { openRecord, type RecordFormat } from "../storage/record";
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

const format: RecordFormat<Draft> = {
  version: 1,
  empty: { text: "", title: "", language: "", swapped: false, replaced: "" },
  read: ({ text, title, language, swapped, replaced }) =>
    isText(text) && isText(title) && isText(language) && isText(replaced) && typeof swapped === "boolean"
      ? { text, title, language, swapped, replaced }
      : undefined,
  write: (draft) => draft,
};

/** Keeps a list editor's draft in a storage, under a name. */
export function createDraftStore(
  storage: GameStorage,
  name: string,
  options: { onError?: (error: StorageError) => void } = {},
): { read(): Promise<Draft>; write(draft: Draft): Promise<void> } {
  const record = openRecord(storage, `word-peril:draft:${name}`, format, options.onError);
  let newest = format.empty;
  return {
    read: async () => ({ ...(await record.read()) }),
    async write(draft) {
      newest = { ...draft };
      await record.update(() => newest);
    },
  };
}
