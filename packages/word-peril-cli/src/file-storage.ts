import { createHash } from "node:crypto";
import { mkdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import type { GameStorage } from "word-peril-core";
import lockfile from "proper-lockfile";
import writeFileAtomic from "write-file-atomic";

/** Readable where it can be. Any other key gets a hash, as file systems differ over case, length and symbols. */
function fileName(key: string): string {
  if (key.length <= 100 && /^[a-z\d-]+(:[a-z\d-]+)+$/.test(key)) return `${key.replaceAll(":", ".")}.json`;
  const readable = key
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 60);
  return `${readable}_${createHash("sha256").update(key, "utf16le").digest("hex").slice(0, 24)}.json`;
}

// A lock left by a killed process goes stale well before the retries run out.
const locking = {
  realpath: false,
  stale: 5000,
  retries: { retries: 600, factor: 1, minTimeout: 15, randomize: true },
  onCompromised: () => undefined,
};

/** A file for each key, in a folder that is made when first needed. Writes are atomic, and safe between processes. */
export function createFileStorage(folder: string): Required<GameStorage> {
  const pathOf = (key: string): string => join(folder, fileName(key));

  async function getItem(key: string): Promise<string | null> {
    try {
      return await readFile(pathOf(key), "utf8");
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code === "ENOENT") return null;
      throw error;
    }
  }

  async function lock(path: string): Promise<() => Promise<void>> {
    await mkdir(folder, { recursive: true });
    // The library retries every error alike, and a read-only folder is not worth waiting for.
    return lockfile.lock(path, { ...locking, retries: 0 }).catch((error: NodeJS.ErrnoException) => {
      if (error.code !== "ELOCKED") throw error;
      return lockfile.lock(path, locking);
    });
  }

  async function whileLocked(key: string, job: (path: string) => Promise<void>): Promise<void> {
    const release = await lock(pathOf(key));
    try {
      await job(pathOf(key));
    } finally {
      await release();
    }
  }

  return {
    getItem,
    setItem: (key, value) => whileLocked(key, (path) => writeFileAtomic(path, value)),
    removeItem: (key) => whileLocked(key, (path) => rm(path, { force: true })),
    updateItem: (key, change) =>
      whileLocked(key, async (path) => writeFileAtomic(path, change(await getItem(key)))),
  };
}
