import { ruleLimits, type Rules } from "word-peril-core/wordguess";
import { parseFlags, UsageError, wholeNumber } from "../command";

export const help = `Usage: wordguess [options]

Guess a word from its first letter. In a hint, a letter is in its right place,
a letter with * belongs elsewhere, and _ is no match. A word solved on the first
try scores 20 points a letter, and each later try an equal share less: 100, 80,
60, 40 and 20 for five letters. A refused guess costs nothing.

  -a, --min-len N       shortest word (default 5)
  -b, --max-len N       longest word (default 5)
  -g, --max-guesses N   tries for each word (default: its length)
  -w, --num-words N     words in a game (default 10)
  -l, --word-list LIST  english, indonesian, or a file with a word on each line
                        (default: indonesian in an Indonesian locale, else english)
      --language CODE   play the file in that alphabet, such as es (default: a to z)
      --any-guess       accept any letters as a guess, as a short list needs
      --hard            a guess must keep and use the letters found so far
      --no-first-letter play with no letter given
      --seed TEXT       the same seed gives the same words
      --stats           print the statistics and exit
  -h, -?, --help; -v, --version

A long flag may be shortened, and written in any case.

The names SGB and KBBI select english and indonesian. Those are stand-ins, not
the original lists: to play the real ones, give their file with -l FILE.`;

export interface Flags {
  rules: Partial<Rules>;
  list?: string;
  seed?: string;
  language?: string;
  anyGuess?: boolean;
  wants: "help" | "version" | "stats" | "game";
}

const options = {
  "min-len": { type: "string", short: "a" },
  "max-len": { type: "string", short: "b" },
  "max-guesses": { type: "string", short: "g" },
  "num-words": { type: "string", short: "w" },
  "word-list": { type: "string", short: "l" },
  language: { type: "string" },
  "any-guess": { type: "boolean" },
  hard: { type: "boolean" },
  "no-first-letter": { type: "boolean" },
  seed: { type: "string" },
  stats: { type: "boolean" },
  help: { type: "boolean", short: "h" },
  version: { type: "boolean", short: "v" },
} as const;

/**
 * Resolves a flag's name as Perl's Getopt::Long does: a full name, a short one, or a unique prefix.
 */
function flagNamed(given: string): keyof typeof options | undefined {
  const name = given.toLowerCase().replaceAll("_", "-").replace("?", "h");
  const names = Object.keys(options) as (keyof typeof options)[];
  // Keep --n as --num-words, as in the Perl program, though --no-first-letter starts with n too.
  const whole = names.find(
    (each) =>
      each === (name === "n" ? "num-words" : name) || (options[each] as { short?: string }).short === name,
  );
  const [first, ...others] = whole ? [whole] : names.filter((each) => each.startsWith(name));
  if (others.length > 0)
    throw new UsageError(
      `--${given} could be ${[first, ...others].map((each) => `--${each}`).join(" or ")}. Try --help.`,
    );
  return first;
}

function spelledOut(args: string[]): string[] {
  let isValue = false;
  return args.map((arg) => {
    const [, name, value = ""] = (!isValue && /^--?([a-z?][a-z_-]*)(=.*)?$/is.exec(arg)) || [];
    const flag = name === undefined ? undefined : flagNamed(name);
    isValue = flag !== undefined && !value && options[flag].type === "string";
    return flag ? `--${flag}${value}` : arg;
  });
}

export function readFlags(args: string[]): Flags {
  const { values } = parseFlags({ args: spelledOut(args), options });
  const rules = {
    minLength: wholeNumber("min-len", values["min-len"], 1, ruleLimits.minLength),
    maxLength: wholeNumber("max-len", values["max-len"], 1, ruleLimits.maxLength),
    maxGuesses: wholeNumber("max-guesses", values["max-guesses"], 1, ruleLimits.maxGuesses),
    numWords: wholeNumber("num-words", values["num-words"], 1, ruleLimits.numWords),
    hard: values.hard,
    firstLetter: !values["no-first-letter"],
  };
  const wants = (["help", "version", "stats"] as const).find((flag) => values[flag]) ?? "game";
  return {
    rules,
    list: values["word-list"],
    seed: values.seed,
    language: values.language,
    anyGuess: values["any-guess"],
    wants,
  };
}
