/** What went wrong with storage. Play goes on in every case. */
export type StorageErrorCode = "storage-failed" | "record-damaged" | "record-newer" | "record-in-use";

/** What an `onError` callback is given when storage fails. */
export interface StorageError extends Error {
  readonly code: StorageErrorCode;
}

export class StorageFailure extends Error implements StorageError {
  constructor(
    readonly code: StorageErrorCode,
    message: string,
    cause?: unknown,
  ) {
    super(message, { cause });
  }
}

export function inUse(key: string): StorageFailure {
  return new StorageFailure(
    "record-in-use",
    `Another tab or process has changed "${key}", so this one does not replace it.`,
  );
}
