import { createRequire } from "node:module";
import { readWordList, type WordList } from "word-peril-core/wordguess";
import { UsageError } from "../command";
import { readInput } from "../input";
import { reasonOf } from "../terminal";

const builtIn = new Map(
  Object.entries({ english: "english", sgb: "english", indonesian: "indonesian", kbbi: "indonesian" }),
);

function isIndonesianLocale(): boolean {
  const { LC_ALL, LC_MESSAGES, LANG } = process.env;
  // Windows has no such variables. Asking Intl takes time, so it is the last resort.
  return /^id(?![a-z])/i.test(
    LC_ALL ||
      LC_MESSAGES ||
      LANG ||
      (process.platform === "win32" ? new Intl.DateTimeFormat().resolvedOptions().locale : ""),
  );
}

export async function openList(given = isIndonesianLocale() ? "indonesian" : "english"): Promise<WordList> {
  const name = builtIn.get(given.toLowerCase());
  // Required, not imported: starting the ES module loader would take longer than all the rest.
  if (name)
    return (createRequire(import.meta.url)(`word-peril-words/${name}`) as Record<string, WordList>)[name]!;
  try {
    // Standard input is for the guesses.
    return readWordList(await readInput(given === "-" ? "./-" : given));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT")
      throw new UsageError(`${given} cannot be used: ${reasonOf(error)}`);
    throw new UsageError(
      `There is no list or file "${given}". The lists are english (or SGB) and indonesian (or KBBI).`,
    );
  }
}
