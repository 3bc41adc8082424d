/** A value, or a promise of it. */
export type MaybePromise<T> = T | Promise<T>;

/** Where games save their data. `localStorage` fits this interface. */
export interface GameStorage {
  getItem(key: string): MaybePromise<string | null>;
  setItem(key: string, value: string): MaybePromise<void>;
  removeItem(key: string): MaybePromise<void>;
  /**
   * An atomic read-and-write, for stores shared by tabs or processes. `change` may be run again.
   * If it throws, nothing is written and the call fails with that error.
   */
  updateItem?(key: string, change: (old: string | null) => string): MaybePromise<void>;
  /** The keys that begin with `prefix`, in any order. */
  keys?(prefix: string): MaybePromise<string[]>;
}

/** Storage that lasts as long as the object does. */
export function createMemoryStorage(): GameStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    updateItem: (key, change) => void items.set(key, change(items.get(key) ?? null)),
    keys: (prefix) => [...items.keys()].filter((key) => key.startsWith(prefix)),
  };
}

/** The part of a storage whose keys begin with `prefix`, as a storage of its own. */
export function prefixedStorage(storage: GameStorage, prefix: string): GameStorage {
  return {
    getItem: (key) => storage.getItem(prefix + key),
    setItem: (key, value) => storage.setItem(prefix + key, value),
    removeItem: (key) => storage.removeItem(prefix + key),
    ...(typeof storage.updateItem === "function" && {
      updateItem: (key, change) => storage.updateItem!(prefix + key, change),
    }),
    ...(typeof storage.keys === "function" && {
      keys: async (start) => (await storage.keys!(prefix + start)).map((key) => key.slice(prefix.length)),
    }),
  };
}
