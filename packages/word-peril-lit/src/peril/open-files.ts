import { joinPuzzlesets } from "word-peril-core";
import { readFile, type Source } from "../lists/read-bytes";

type Reading = ReturnType<typeof joinPuzzlesets>;

/** One or several of the host's files, as one set. */
export async function openFiles(files: File[], load: (source: Source) => Promise<Reading>): Promise<Reading> {
  const readings = await Promise.all(
    files.map(async (file) => ({ name: file.name, ...(await load(await readFile(file))) })),
  );
  return readings.length > 1 ? joinPuzzlesets(readings) : readings[0]!;
}
