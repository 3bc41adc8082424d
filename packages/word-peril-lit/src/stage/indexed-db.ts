import { createStore, del, get, set, update, type UseStore } from "idb-keyval";
import type { GameStorage } from "word-peril-core";

let opened: UseStore | undefined;
export const store = (): UseStore => (opened ??= createStore("word-peril", "records"));

/** The elements' default storage: the browser's IndexedDB, shared safely between tabs. */
export const indexedDbStorage: GameStorage = {
  getItem: async (key) => (await get<string>(key, store())) ?? null,
  setItem: async (key, value) => set(key, value, store()),
  removeItem: async (key) => del(key, store()),
  updateItem: async (key, change) => update<string>(key, (old) => change(old ?? null), store()),
};
