import { isObject, isWhole } from "../type-guards";
import { storageError, type StorageError } from "./error";
import type { GameStorage } from "./storage";

export interface RecordFormat<T> {
  version: number;
  empty: T;
  /** Returns undefined, or throws, when the data is damaged. */
  read(data: Record<string, unknown>): T | undefined;
  write(value: T): object;
}

/** One versioned value in storage. Neither method rejects because of the storage. */
export interface StoredRecord<T> {
  read(): Promise<T>;
  /** `change` may be run again, also later: a change that could not be stored is retried with the next. */
  update(change: (old: T) => T): Promise<T>;
}

/** Stops a write, because the stored text must not be overwritten as it stands. */
class Unreadable extends Error {
  constructor(
    readonly text: string,
    readonly isNewer: boolean,
  ) {
    super("The stored record cannot be read.");
  }
}

function decode<T>(text: string, format: RecordFormat<T>): T {
  let isNewer = false;
  try {
    const data: unknown = JSON.parse(text);
    if (isObject(data) && isWhole(data.version, 1)) {
      isNewer = data.version > format.version;
      const value = isNewer ? undefined : format.read(data);
      if (value !== undefined) return value;
    }
  } catch (error) {
    isNewer = isObject(error) && error.code === "newer-save";
  }
  throw new Unreadable(text, isNewer);
}

// Storage without `updateItem` is still safe within one program, because its calls take turns.
const queues = new WeakMap<GameStorage, Promise<unknown>>();

function inTurn<T>(storage: GameStorage, job: () => Promise<T>): Promise<T> {
  const result = (queues.get(storage) ?? Promise.resolve()).then(job, job);
  queues.set(storage, result);
  return result;
}

export function openRecord<T>(
  storage: GameStorage,
  key: string,
  format: RecordFormat<T>,
  onError?: (error: StorageError) => void,
): StoredRecord<T> {
  let latest = format.empty;
  let unsaved: ((old: T) => T)[] = [];
  let textSetAside: string | undefined;
  let known: { text: string; value: T } | undefined;

  function valueOf(text: string | null): T {
    if (text === null || text === textSetAside)
      return unsaved.reduce((value, change) => change(value), format.empty);
    if (known?.text !== text) known = { text, value: decode(text, format) };
    return unsaved.reduce((value, change) => change(value), known.value);
  }

  async function setAside(text: string): Promise<void> {
    for (let copy = 1; textSetAside !== text; copy++) {
      const asideKey = `${key}:damaged-${copy}`;
      const taken = await storage.getItem(asideKey);
      if (taken !== null && taken !== text) continue;
      await storage.setItem(asideKey, text);
      textSetAside = text;
      onError?.(
        storageError("record-damaged", `The record "${key}" is damaged. It was set aside as "${asideKey}".`),
      );
    }
  }

  /** Runs a storage call and says whether it worked. A damaged record is set aside first. */
  async function attempt(call: () => Promise<void>): Promise<boolean> {
    try {
      try {
        await call();
      } catch (error) {
        if (!(error instanceof Unreadable) || error.isNewer) throw error;
        await setAside(error.text);
        await call();
      }
      return true;
    } catch (error) {
      onError?.(
        error instanceof Unreadable && error.isNewer
          ? storageError(
              "record-newer",
              `The record "${key}" comes from a newer release, so it is left alone.`,
            )
          : storageError("storage-failed", `Storage failed for "${key}": ${String(error)}`, error),
      );
      return false;
    }
  }

  async function write(change: (old: T) => T): Promise<void> {
    let written = known;
    const rewrite = (old: string | null): string => {
      const value = change(valueOf(old));
      written = { text: JSON.stringify({ version: format.version, ...format.write(value) }), value };
      return written.text;
    };
    if (storage.updateItem) await storage.updateItem(key, rewrite);
    else await storage.setItem(key, rewrite(await storage.getItem(key)));
    known = written;
    latest = written!.value;
    unsaved = [];
  }

  return {
    read: () =>
      inTurn(storage, async () => {
        await attempt(async () => void (latest = valueOf(await storage.getItem(key))));
        return latest;
      }),
    update: (change) =>
      inTurn(storage, async () => {
        if (await attempt(() => write(change))) return latest;
        // A full store can still be read, and what it holds still counts.
        try {
          latest = valueOf(await storage.getItem(key));
        } catch {
          // The failure has been reported; the value in memory stands.
        }
        latest = change(latest);
        unsaved.push(change);
        return latest;
      }),
  };
}
