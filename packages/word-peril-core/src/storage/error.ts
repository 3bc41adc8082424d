/** What went wrong with storage. Play goes on in every case. */
export type StorageErrorCode = "storage-failed" | "record-damaged" | "record-newer" | "record-in-use";

/** What an `onError` callback is given when storage lets a game down. */
export interface StorageError extends Error {
  readonly code: StorageErrorCode;
}

export function storageError(code: StorageErrorCode, message: string, cause?: unknown): StorageError {
  return Object.assign(new Error(message, { cause }), { code });
}
