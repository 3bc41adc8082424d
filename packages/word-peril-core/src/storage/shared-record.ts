import type { SyncTask, StorageSync } from "./sync";
import { StoredRecord, type RecordFormat } from "./record";

/**
 * A record that several tabs or processes add to. What this one has added is pending until it is written,
 * and `merge` must give the same result for a value that holds it already.
 */
export class SharedRecord<T, PendingChange> implements SyncTask {
  /** What storage held when it last answered, with what is pending. */
  value: T;
  /** Storage answered the last visit, so `value` lacks nothing. */
  wasRead = false;
  readonly #record: StoredRecord<T>;
  #stored: T;
  #pending: PendingChange | undefined;

  constructor(
    private readonly sync: StorageSync,
    readonly key: string,
    format: RecordFormat<T>,
    private readonly merge: (stored: T, pending: PendingChange) => T,
  ) {
    this.#record = new StoredRecord(sync, key, format);
    this.value = this.#stored = format.empty;
  }

  get isBehind(): boolean {
    return this.#pending !== undefined;
  }

  /** Reads the record, and writes what is pending. */
  catchUp(): Promise<T> {
    return this.#visit();
  }

  /** Adds to what is pending, in the light of the newest value that can be had. `add` may be run again; its last run counts. */
  change(add: (pending: PendingChange | undefined, value: T) => PendingChange): Promise<T> {
    return this.#visit(add);
  }

  async erase(): Promise<void> {
    await this.sync.attempt(this, async () => {
      this.#pending = undefined;
      await this.#record.remove();
    });
  }

  async #visit(add?: (pending: PendingChange | undefined, value: T) => PendingChange): Promise<T> {
    let tried: PendingChange | undefined;
    let isWriting = false;
    let result!: T;
    const pendingOn = (stored: T): PendingChange | undefined =>
      add ? add(this.#pending, this.#merged(stored)) : this.#pending;
    const hold = (pending: PendingChange | undefined): void => {
      this.#pending = pending;
      result = this.value = this.#merged(this.#stored);
    };
    const work = async (): Promise<void> => {
      isWriting = add !== undefined || this.isBehind;
      this.#stored = await (isWriting
        ? this.#record.update((stored) => this.merge((this.#stored = stored), (tried = pendingOn(stored))!))
        : this.#record.read());
      this.wasRead = true;
      hold(undefined);
    };
    await this.sync.attempt(this, work, async (isSilent) => {
      // A full store can still be read, and what it holds still counts.
      const read =
        isWriting && tried === undefined && !isSilent
          ? await this.#record.read().catch(() => undefined)
          : undefined;
      this.#stored = read ?? this.#stored;
      this.wasRead = read !== undefined || tried !== undefined;
      // A write that reports failure may have landed, so what it tried stands.
      hold(tried ?? pendingOn(this.#stored));
    });
    return result;
  }

  #merged(stored: T): T {
    return this.#pending === undefined ? stored : this.merge(stored, this.#pending);
  }
}
