import { ruleLimits, type Rules } from "word-peril-core/wordguess";
import { parseFlags, wholeNumber } from "../command";

export const help = `Usage: wordguess [options]

Guess a word from its first letter. In a hint, a letter is in its right place,
a letter with * belongs elsewhere, and _ is no match.

  -a, --min-len N       shortest word (default 5)
  -b, --max-len N       longest word (default 5)
  -g, --max-guesses N   tries for each word (default: its length)
  -w, --num-words N     words in a game (default 10)
  -l, --word-list LIST  english, indonesian, or a file with a word on each line
                        (default: indonesian in an Indonesian locale, else english)
      --seed TEXT       the same seed gives the same words
      --stats           print the statistics and exit
  -h, --help; -v, --version

The names SGB and KBBI select english and indonesian. Those are stand-ins, not
the original lists: to play the real ones, give their file with -l FILE.`;

export interface Flags {
  rules: Partial<Rules>;
  list?: string;
  seed?: string;
  wants: "help" | "version" | "stats" | "game";
}

export function readFlags(args: string[]): Flags {
  const { values } = parseFlags({
    args,
    options: {
      "min-len": { type: "string", short: "a" },
      "max-len": { type: "string", short: "b" },
      "max-guesses": { type: "string", short: "g" },
      "num-words": { type: "string", short: "w" },
      "word-list": { type: "string", short: "l" },
      seed: { type: "string" },
      stats: { type: "boolean" },
      help: { type: "boolean", short: "h" },
      version: { type: "boolean", short: "v" },
    },
  });
  const rules = {
    minLength: wholeNumber("min-len", values["min-len"], 1, ruleLimits.minLength),
    maxLength: wholeNumber("max-len", values["max-len"], 1, ruleLimits.maxLength),
    maxGuesses: wholeNumber("max-guesses", values["max-guesses"], 1, ruleLimits.maxGuesses),
    numWords: wholeNumber("num-words", values["num-words"], 1, ruleLimits.numWords),
  };
  const wants = (["help", "version", "stats"] as const).find((flag) => values[flag]) ?? "game";
  return { rules, list: values["word-list"], seed: values.seed, wants };
}
