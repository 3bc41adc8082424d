import { createStore, del, get, keys, set, update, type UseStore } from "idb-keyval";
import type { GameStorage } from "../storage/storage";

let persisting: unknown;
let opened: UseStore | undefined;
const store = (): UseStore => (opened ??= createStore("word-peril", "records"));

/** The browser's IndexedDB, shared safely between tabs. */
export const indexedDbStorage: GameStorage = {
  getItem: async (key) => (await get<string>(key, store())) ?? null,
  setItem: async (key, value) => set(key, value, store()),
  removeItem: async (key) => del(key, store()),
  async updateItem(key, change) {
    // Ask the browser not to evict saved lists. It may prompt the user, so do not wait for the answer.
    if (key === "word-peril:shelf") persisting ??= navigator.storage?.persist?.().catch(() => false);
    return update<string>(key, (old) => change(old ?? null), store());
  },
  keys: async (prefix) => (await keys<string>(store())).filter((key) => key.startsWith(prefix)),
};
