import { hashText } from "../text/hash";
import { inTime, NoAnswer } from "./deadline";
import type { SyncTask, StorageSync } from "./sync";
import type { MaybePromise } from "./storage";

type Text = string | null;

/**
 * One key of a storage, with a deadline on each call. A write that missed its deadline may still
 * finish and overwrite a later one. Reads then return the later text, and it is written again.
 */
export class StoredItem {
  readonly #late = new Set<{ hash: number; isOvertaken: boolean }>();
  #latest: Text = null;

  constructor(
    private readonly sync: StorageSync,
    private readonly key: string,
    private readonly turn = key,
  ) {}

  async get(): Promise<Text> {
    return this.#currentText(await this.#read());
  }

  put(text: Text): Promise<void> {
    const { storage } = this.sync;

    return this.#awaitWrite(
      text === null ? storage.removeItem(this.key) : storage.setItem(this.key, text),
      () => text,
    );
  }

  async update(change: (old: Text) => string): Promise<void> {
    const { storage } = this.sync;
    if (!storage.updateItem) return this.put(change(await this.get()));
    let text: string | undefined;
    let isOver = false;
    const answer = storage.updateItem(this.key, (old) => {
      if (isOver) throw new NoAnswer();
      return (text = change(this.#currentText(old)));
    });
    await this.#awaitWrite(answer, () => text).finally(() => (isOver = true));
  }

  #read(): MaybePromise<Text> {
    return inTime(this.sync.storage.getItem(this.key), this.sync.setTimer);
  }

  #currentText(text: Text): Text {
    if (this.#late.size === 0) return text;
    const stored = hashText(text ?? "");
    return [...this.#late].some(({ hash, isOvertaken }) => isOvertaken && hash === stored)
      ? this.#latest
      : text;
  }

  async #awaitWrite(answer: MaybePromise<void>, written: () => Text | undefined): Promise<void> {
    try {
      await inTime(answer, this.sync.setTimer);
    } catch (error) {
      const text = written();
      if (error instanceof NoAnswer && text !== undefined) this.#awaitLate(answer, hashText(text ?? ""));
      throw error;
    }
    if (this.#late.size === 0) return;
    this.#latest = written() ?? null;
    for (const write of this.#late) write.isOvertaken = true;
  }

  #awaitLate(answer: MaybePromise<void>, hash: number): void {
    const write = { hash, isOvertaken: false };
    const putBack = async (): Promise<void> => {
      const stored = await this.#read();
      if (this.#currentText(stored) !== stored) await this.put(this.#latest);
      this.#late.delete(write);
    };
    const task: SyncTask = { key: this.turn, catchUp: () => this.sync.attempt(task, putBack) };
    this.#late.add(write);
    void Promise.resolve(answer).then(task.catchUp, task.catchUp);
  }
}
