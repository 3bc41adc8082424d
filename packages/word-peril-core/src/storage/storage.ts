/** A value, or a promise of it. */
export type MaybePromise<T> = T | Promise<T>;

/** Where games keep things. `localStorage` is one as it stands. */
export interface GameStorage {
  getItem(key: string): MaybePromise<string | null>;
  setItem(key: string, value: string): MaybePromise<void>;
  removeItem(key: string): MaybePromise<void>;
  /**
   * An atomic read-and-write, for stores shared by tabs or processes. `change` may be run again.
   * If it throws, nothing is written and the call fails with that error.
   */
  updateItem?(key: string, change: (old: string | null) => string): MaybePromise<void>;
}

/** Storage that lasts as long as the object does. */
export function createMemoryStorage(): GameStorage {
  const items = new Map<string, string>();
  return {
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    updateItem: (key, change) => void items.set(key, change(items.get(key) ?? null)),
  };
}

/** A storage that can list its keys, so that the shelf also finds the drafts that a site's other pages have left. */
export type ListedStorage = GameStorage & { listKeys?(): Promise<string[]> };
