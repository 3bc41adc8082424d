import * as v from "valibot";
import { isObject, isWhole } from "../type-guards";
import { StorageFailure } from "./error";
import { StoredItem } from "./item";
import type { StorageSync } from "./sync";

export interface RecordFormat<T> {
  version: number;
  empty: T;
  /** Reads this version and every older one. Data that it refuses, or throws at, is damaged. */
  schema: v.GenericSchema<unknown, T>;
  /** The default writes the value's own fields. */
  write?(value: NonNullable<T>): object;
  /** The values are large and shared, so each is serialised once and no record caches a copy. */
  isShared?: boolean;
}

/** Stops a write, because the stored text must be set aside first. */
class Damaged extends Error {
  constructor(readonly text: string) {
    super("The stored record cannot be read.");
  }
}

const sharedTexts = new WeakMap<object, string>();

function encode<T>(value: T, format: RecordFormat<T>): string {
  const known = format.isShared ? sharedTexts.get(value as object) : undefined;
  const text = known ?? JSON.stringify({ version: format.version, ...(format.write?.(value!) ?? value) });
  if (format.isShared) sharedTexts.set(value as object, text);
  return text;
}

function decode<T>(key: string, text: string, format: RecordFormat<T>): T {
  let isNewer = false;
  try {
    const data: unknown = JSON.parse(text);
    if (isObject(data) && isWhole(data.version, 1)) {
      isNewer = data.version > format.version;
      if (!isNewer) return v.parse(format.schema, data);
    }
  } catch (error) {
    isNewer = isObject(error) && error.code === "newer-save";
  }
  if (!isNewer) throw new Damaged(text);
  throw new StorageFailure(
    "record-newer",
    `The record "${key}" comes from a newer release, so it is left alone.`,
  );
}

/** One versioned value in storage. Its calls reject when the storage fails, so they belong in `StorageSync.attempt`. */
export class StoredRecord<T> {
  readonly #item: StoredItem;
  #textSetAside: string | undefined;
  #known: { text: string; value: T } | undefined;

  /** `turn` is the key of the `SyncTask` that uses this record, whose queue its writes share. */
  constructor(
    private readonly sync: StorageSync,
    readonly key: string,
    private readonly format: RecordFormat<T>,
    turn = key,
  ) {
    this.#item = new StoredItem(sync, key, turn);
  }

  read(): Promise<T> {
    return this.#settingDamageAside(async () => this.#valueOf(await this.#item.get()));
  }

  /** `change` may be run again. If it throws, nothing is written. */
  update(change: (old: T) => T): Promise<T> {
    return this.#settingDamageAside(async () => {
      let written!: { text: string; value: T };
      await this.#item.update((old) => {
        const value = change(this.#valueOf(old));
        written = {
          text: encode(value, this.format),
          value,
        };
        return written.text;
      });
      if (!this.format.isShared) this.#known = written;
      return written.value;
    });
  }

  /** Sets the last value read aside as damaged. It is for faults that the schema cannot detect. */
  async disown(): Promise<void> {
    await this.#setAside(this.#known!.text);
  }

  async remove(): Promise<void> {
    this.#known = undefined;
    await this.#item.put(null);
  }

  #valueOf(text: string | null): T {
    if (text === null || text === this.#textSetAside) return this.format.empty;
    if (this.format.isShared) return decode(this.key, text, this.format);
    if (this.#known?.text !== text) this.#known = { text, value: decode(this.key, text, this.format) };
    return this.#known.value;
  }

  async #settingDamageAside(call: () => Promise<T>): Promise<T> {
    try {
      return await call();
    } catch (error) {
      if (!(error instanceof Damaged)) throw error;
      await this.#setAside(error.text);
      return call();
    }
  }

  async #setAside(text: string): Promise<void> {
    for (let copy = 1; this.#textSetAside !== text; copy++) {
      const asideKey = `${this.key}:damaged-${copy}`;
      const aside = new StoredItem(this.sync, asideKey);
      if (((await aside.get()) ?? text) !== text) continue;
      await aside.put(text);
      this.#textSetAside = text;
      this.sync.report(
        new StorageFailure(
          "record-damaged",
          `The record "${this.key}" is damaged. It was set aside as "${asideKey}".`,
        ),
      );
    }
  }
}
