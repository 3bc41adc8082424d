import * as v from "valibot";
import { invalidSave, openSave } from "../history/save";
import { whole } from "../schemas";
import { isObject, isText } from "../type-guards";
import { after, type Game, gameEvents, createTable, type Setup, type Table, tableOf } from "./game";
import { ruleLimits } from "./rules";
import type { GameEvent, State } from "./state";

const version = 2;

/** A game as versioned JSON. It holds the answers so far, but not the word list. */
export function saveGame(game: Game): string {
  const { seed, rules, language, anyGuess, day } = tableOf(game);
  return JSON.stringify({
    version,
    seed,
    rules,
    events: gameEvents(game),
    anyGuess,
    language: language.code,
    day,
  });
}

const word = v.pipe(v.string(), v.regex(/^\p{Ll}+$/u));

const storedEvent = v.variant("type", [
  v.object({ type: v.picklist(["gameEnded", "gaveUp"]) }),
  v.object({
    type: v.literal("wordStarted"),
    answer: word,
    maxGuesses: v.pipe(whole, v.minValue(1), v.maxValue(ruleLimits.maxGuesses)),
  }),
  v.object({
    type: v.literal("guessed"),
    word,
    marks: v.array(v.picklist(["exact", "misplaced", "absent"])),
    outcome: v.picklist(["solved", "missed", "again"]),
    points: v.number(),
  }),
]);

function canFollow(
  { phase, answer, wordNumber, guesses, maxGuesses }: State,
  event: unknown,
): event is GameEvent {
  if (!v.is(storedEvent, event) || phase === "over") return false;
  if (event.type === "gameEnded") return wordNumber > 0;
  if (event.type !== "guessed") return phase === (event.type === "gaveUp" ? "guessing" : "between");
  const fits = event.word.length === answer.length && event.marks.length === answer.length;
  return phase === "guessing" && fits && (event.outcome !== "again" || guesses.length + 1 < maxGuesses);
}

/** Opens what `saveGame` wrote, to go on with these words. Throws a `GameError` for a damaged or newer save. */
export function restoreGame(saved: string, words: Setup["words"]): Game {
  const { seed, rules, events, language = "en", anyGuess, day } = openSave(saved, version);
  if (!isText(seed) || !isObject(rules) || !Array.isArray(events) || events.length === 0)
    throw invalidSave("a part of it is missing.");
  let table: Table;
  try {
    table = createTable({ ...rules, seed, words, language, anyGuess, day } as Setup);
  } catch (error) {
    throw invalidSave((error as Error).message);
  }
  events.forEach((event: unknown, index) => {
    if (!canFollow(table.state, event)) throw invalidSave(`event ${index + 1} is damaged or out of place.`);
    table = tableOf(after(table, event));
  });
  return table as unknown as Game;
}
