import type { Duty, Keeper } from "./keeper";
import { StoredRecord, type RecordFormat } from "./record";

/**
 * A record that several tabs or processes add to. What this one has added is `Owed` until it is written,
 * and `merge` must give the same result for a value that holds it already.
 */
export class SharedRecord<T, Owed> implements Duty {
  /** What storage held when it last answered, with what is owed. */
  value: T;
  /** Storage answered the last visit, so `value` lacks nothing. */
  wasRead = false;
  readonly #record: StoredRecord<T>;
  #stored: T;
  #owed: Owed | undefined;

  constructor(
    private readonly keeper: Keeper,
    readonly key: string,
    format: RecordFormat<T>,
    private readonly merge: (stored: T, owed: Owed) => T,
  ) {
    this.#record = new StoredRecord(keeper, key, format);
    this.value = this.#stored = format.empty;
  }

  get isBehind(): boolean {
    return this.#owed !== undefined;
  }

  /** Reads the record, and writes what is owed. */
  catchUp(): Promise<T> {
    return this.#visit();
  }

  /** Adds to what is owed, in the light of the newest value that can be had. `add` may be run again; its last run counts. */
  change(add: (owed: Owed | undefined, value: T) => Owed): Promise<T> {
    return this.#visit(add);
  }

  async erase(): Promise<void> {
    await this.keeper.attempt(this, async () => {
      this.#owed = undefined;
      await this.#record.remove();
    });
  }

  async #visit(add?: (owed: Owed | undefined, value: T) => Owed): Promise<T> {
    let tried: Owed | undefined;
    let isWriting = false;
    let result!: T;
    const owedOn = (stored: T): Owed | undefined =>
      add ? add(this.#owed, this.#merged(stored)) : this.#owed;
    const hold = (owed: Owed | undefined): void => {
      this.#owed = owed;
      result = this.value = this.#merged(this.#stored);
    };
    const work = async (): Promise<void> => {
      isWriting = add !== undefined || this.isBehind;
      this.#stored = await (isWriting
        ? this.#record.update((stored) => this.merge((this.#stored = stored), (tried = owedOn(stored))!))
        : this.#record.read());
      this.wasRead = true;
      hold(undefined);
    };
    await this.keeper.attempt(this, work, async (isSilent) => {
      // A full store can still be read, and what it holds still counts.
      const read =
        isWriting && tried === undefined && !isSilent
          ? await this.#record.read().catch(() => undefined)
          : undefined;
      this.#stored = read ?? this.#stored;
      this.wasRead = read !== undefined || tried !== undefined;
      // A write that reports failure may have landed, so what it tried stands.
      hold(tried ?? owedOn(this.#stored));
    });
    return result;
  }

  #merged(stored: T): T {
    return this.#owed === undefined ? stored : this.merge(stored, this.#owed);
  }
}
