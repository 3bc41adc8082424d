import { createRequire } from "node:module";
import type * as Wordguess from "word-peril-core/wordguess";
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

/** A list, and a line that names it. */
export async function openList(
  given = isIndonesianLocale() ? "indonesian" : "english",
  language = "en",
): Promise<{ words: Wordguess.WordList; about: string; isWarning?: boolean }> {
  const name = builtIn.get(given.toLowerCase());
  // Required, not imported: starting the ES module loader would take longer than all the rest.
  const load = createRequire(import.meta.url);
  if (name)
    return {
      words: (load(`word-peril-words/${name}`) as Record<string, Wordguess.WordList>)[name]!,
      about: `Word list: ${name}`,
    };
  // Treat "-" as a file's name, because standard input is needed for the guesses.
  const bytes = await readInput(given === "-" ? "./-" : given).catch((error: NodeJS.ErrnoException) => {
    if (error.code !== "ENOENT") throw new UsageError(`${given} cannot be used: ${reasonOf(error)}`);
    throw new UsageError(
      `There is no list or file "${given}". The lists are english (or SGB) and indonesian (or KBBI).`,
    );
  });
  // The list reader is large, so it is loaded only here and is not bundled with the command.
  const { loadWordList } = load("word-peril-core/wordguess") as typeof Wordguess;
  const { words, leftOut, diagnostics } = loadWordList(bytes, { language });
  const hint =
    language === "en" && diagnostics.some(({ values }) => /[^ -~]/.test(String(values?.text ?? "")))
      ? " For letters beyond a to z, give --language."
      : "";
  if (words.answers.length === 0)
    throw new UsageError(`${given} cannot be used: ${diagnostics[0]!.message}${hint}`);
  const guesses = diagnostics
    .filter(({ code }) => code.startsWith("assumed-"))
    .map(({ message }) => ` ${message}`);
  return {
    words,
    about: `Word list: ${given} (${words.answers.length} kept, ${leftOut} left out).${hint}${guesses.join("")}`,
    isWarning: leftOut + guesses.length > 0,
  };
}
