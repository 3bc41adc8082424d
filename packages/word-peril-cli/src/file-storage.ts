import { createHash } from "node:crypto";
import { mkdir, readdir, readFile, realpath, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import type { GameStorage } from "word-peril-core";
import { ifMissing, replaceInTurn } from "./file-lock";

/**
 * The file name for a key. Simple keys stay readable. Others get a hash, because file systems
 * differ over case, length and symbols.
 */
function fileName(key: string): string {
  if (key.length <= 100 && /^[a-z\d-]+(:[a-z\d-]+)+$/.test(key)) return `${key.replaceAll(":", ".")}.json`;
  const readable = key
    .toLowerCase()
    .replace(/[^a-z\d]+/g, "-")
    .slice(0, 60);
  return `${readable}_${createHash("sha256").update(key, "utf16le").digest("hex").slice(0, 24)}.json`;
}

/** A file for each key, in a folder that is made when first needed. Writes are atomic, and safe between processes. */
export function createFileStorage(folder: string): Required<GameStorage> {
  const getItem = (key: string): Promise<string | null> =>
    readFile(join(folder, fileName(key)), "utf8").catch(ifMissing(null));
  let leftovers: string[] | undefined;

  async function replace(key: string, make: () => Promise<string | null>): Promise<void> {
    const name = fileName(key);
    const path = join(folder, name);
    await mkdir(folder, { recursive: true });
    // `keys` cannot recover a key from its hash, so store the key in a file of its own.
    if (name.includes("_"))
      await writeFile(`${path}.key`, JSON.stringify(key), { flag: "wx" }).catch(() => undefined);
    await replaceInTurn(await realpath(path).catch(ifMissing(path)), make);
    // Remove any NAME.NUMBER temporary files that an interrupted write has left beside the file.
    leftovers ??= (await readdir(folder)).filter((each) => /\.json\.\d{4,}$/.test(each));
    for (const each of leftovers)
      if (each.startsWith(`${name}.`)) await rm(join(folder, each), { force: true });
  }

  return {
    getItem,
    setItem: (key, value) => replace(key, async () => value),
    removeItem: (key) =>
      replace(key, async () => null).then(() => rm(join(folder, `${fileName(key)}.key`), { force: true })),
    async keys(prefix) {
      const names = (await readdir(folder).catch(ifMissing([]))).filter((name) => name.endsWith(".json"));
      const keyOf = async (name: string): Promise<string | undefined> =>
        name.includes("_")
          ? readFile(join(folder, `${name}.key`), "utf8")
              .then(JSON.parse)
              .catch(() => undefined)
          : name.slice(0, -".json".length).replaceAll(".", ":");
      return (await Promise.all(names.map(keyOf))).filter(
        (key): key is string => key?.startsWith(prefix) === true,
      );
    },
    updateItem: (key, change) => replace(key, async () => change(await getItem(key))),
  };
}
