import type { SyncTask, StorageSync } from "./sync";
import { StoredRecord, type RecordFormat } from "./record";

/**
 * A record that several tabs or processes add to. A change is pending until it is written. It may
 * be merged twice, so `merge` must leave a value that already has the change as it is.
 */
export class SharedRecord<T, PendingChange> implements SyncTask {
  /** The last value from storage, with the pending change merged in. */
  value: T;
  /** Whether the last call managed to read storage, so that `value` is complete. */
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

  /**
   * Makes a change and tries to write it. `add` gets the pending change and the newest known value,
   * and returns the new pending change. It may run more than once; the last run counts.
   */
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
      // A write that reports failure may still have been stored, so keep the change that it tried.
      hold(tried ?? pendingOn(this.#stored));
    });
    return result;
  }

  #merged(stored: T): T {
    return this.#pending === undefined ? stored : this.merge(stored, this.#pending);
  }
}
