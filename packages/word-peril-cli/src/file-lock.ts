import { randomUUID } from "node:crypto";
import { mkdir, open, readdir, rename, rm, rmdir, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { setTimeout as pause } from "node:timers/promises";

// Writers queue by putting an empty ticket in the folder FILE.lock. The first in line writes the new text
// into its ticket and renames that over the file. A ticket that stalls is deleted by those behind it, so
// its writer, if it wakes, has nothing to rename and begins again. A plain lock file cannot stop that writer.

// How long a ticket may stall. It is well under the two seconds that a game waits for storage.
const patience = 600;

const isMissing = (error: unknown): boolean => (error as NodeJS.ErrnoException).code === "ENOENT";

export function ifMissing<T>(value: T): (error: unknown) => T {
  return (error) => {
    if (isMissing(error)) return value;
    throw error;
  };
}

/** Resolves once every ticket that was there before this one has gone. False if it must queue again. */
async function waitInLine(queue: string, ticket: string, attempt: number): Promise<boolean> {
  let ahead = (await readdir(queue)).filter((name) => name !== ticket);
  // Two writers that arrive together could wait for each other, so the earlier name queues again.
  if (ahead.some((name) => name > ticket)) return false;
  for (let moved = performance.now(); ahead.length > 0;) {
    await pause(3);
    const present = await readdir(queue);
    if (!present.includes(ticket)) return false;
    const still = ahead.filter((name) => present.includes(name));
    if (still.length < ahead.length) moved = performance.now();
    ahead = still;
    // Wait longer on each attempt, or slow writers could keep deleting each other's tickets.
    if (performance.now() - moved > patience * attempt)
      await Promise.all(ahead.map((name) => rm(join(queue, name), { force: true })));
  }
  return true;
}

async function commit(ticket: string, path: string, text: string): Promise<void> {
  const file = await open(ticket, "r+");
  try {
    const old = await stat(path).catch(ifMissing(undefined));
    if (old) await file.chmod(old.mode);
    await file.writeFile(text);
    await file.sync();
  } finally {
    await file.close();
  }
  await rename(ticket, path);
}

/** Replaces a file, or with null removes it, in one step and with no other writer in between. `make` may be run again. */
export async function replaceInTurn(path: string, make: () => Promise<string | null>): Promise<void> {
  const queue = `${path}.lock`;
  for (let attempt = 1; ;) {
    await mkdir(queue, { recursive: true }).catch(ifMissing(undefined));
    const last = (await readdir(queue).catch(ifMissing([]))).reduce(
      (most, name) => Math.max(most, parseInt(name) || 0),
      0,
    );
    const name = `${String(last + 1).padStart(12, "0")}-${randomUUID()}`;
    const ticket = join(queue, name);
    try {
      const isFirst = await writeFile(ticket, "", { flag: "wx" })
        .then(() => waitInLine(queue, name, attempt))
        .catch(ifMissing(false));
      if (!isFirst) continue;
      const text = await make();
      if (text === null) return await rm(path, { force: true });
      if (await commit(ticket, path, text).then(() => true, ifMissing(false))) return;
      attempt++;
    } finally {
      await rm(ticket, { force: true });
      // This fails while other writers are queueing. The last of them removes the folder.
      await rmdir(queue).catch(() => undefined);
    }
  }
}
