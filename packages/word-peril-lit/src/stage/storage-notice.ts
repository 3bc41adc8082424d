import type { StorageError } from "word-peril-core";

/** What a store that has only `onError` is suffering from now. */
export class StorageNotice {
  code: StorageError["code"] | undefined;
  report: ((error: StorageError) => void) | undefined;
  #errors = 0;

  constructor(private readonly changed: () => void) {}

  readonly onError = (error: StorageError): void => {
    this.code = error.code;
    this.report?.(error);
    this.#errors++;
    this.changed();
  };

  /** A write that passes with no error has caught up. */
  async follow(write: Promise<unknown>): Promise<void> {
    const before = this.#errors;
    await write;
    if (this.#errors > before || this.code !== "storage-failed") return;
    this.code = undefined;
    this.changed();
  }
}
