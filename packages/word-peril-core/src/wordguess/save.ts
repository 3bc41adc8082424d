import { invalidSave, openSave } from "../history/save";
import { isListOf, isObject, isText, isWhole } from "../type-guards";
import { after, gameEvents, layTable, tableOf, type Game, type Setup, type Table } from "./game";
import type { Mark } from "./marks";
import { ruleLimits } from "./rules";
import type { GameEvent, State } from "./state";

const newestVersion = 2;

/** A game as versioned JSON. It holds the answers so far, but not the word list. */
export function saveGame(game: Game): string {
  const { seed, rules, language, anyGuess, day } = tableOf(game);
  const events = gameEvents(game);
  const isFirstKind =
    language.code === "en" && day === undefined && events.every(({ type }) => type !== "gaveUp");
  return JSON.stringify({
    version: isFirstKind ? 1 : newestVersion,
    seed,
    rules,
    events,
    ...(anyGuess && { anyGuess }),
    ...(language.code !== "en" && { language: language.code }),
    day,
  });
}

const isWord = (value: unknown): value is string => isText(value) && /^\p{Ll}+$/u.test(value);
const isMark = (value: unknown): value is Mark =>
  value === "exact" || value === "misplaced" || value === "absent";

function canFollow(
  { phase, answer, wordNumber, guesses, maxGuesses }: State,
  event: unknown,
): event is GameEvent {
  if (!isObject(event) || phase === "over") return false;
  if (event.type === "gameEnded") return wordNumber > 0;
  if (event.type === "gaveUp") return phase === "guessing";
  if (event.type === "wordStarted")
    return phase === "between" && isWord(event.answer) && isWhole(event.maxGuesses, 1, ruleLimits.maxGuesses);
  const { word, marks, outcome, points } = event;
  const hasRow =
    isWord(word) &&
    isListOf(marks, isMark) &&
    word.length === answer.length &&
    marks.length === answer.length;
  const hasOutcome =
    outcome === "solved" || outcome === "missed" || (outcome === "again" && guesses.length + 1 < maxGuesses);
  return event.type === "guessed" && phase === "guessing" && hasRow && hasOutcome && Number.isFinite(points);
}

/** Opens what `saveGame` wrote, to go on with these words. Throws a `GameError` for a damaged or newer save. */
export function restoreGame(saved: string, words: Setup["words"]): Game {
  const { seed, rules, events, language, anyGuess, day } = openSave(saved, newestVersion);
  if (!isText(seed) || !isObject(rules) || !Array.isArray(events) || events.length === 0)
    throw invalidSave("a part of it is missing.");
  let table: Table;
  try {
    table = layTable({ ...rules, seed, words, language, anyGuess, day } as Setup);
  } catch (error) {
    throw invalidSave((error as Error).message);
  }
  events.forEach((event: unknown, index) => {
    if (!canFollow(table.state, event)) throw invalidSave(`event ${index + 1} is damaged or out of place.`);
    table = tableOf(after(table, event));
  });
  return table as unknown as Game;
}
