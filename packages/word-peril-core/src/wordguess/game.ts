import { nothingForDay, scheduleOf } from "../daily/schedule";
import { errorOf, GameError, invalidAction, invalidSetup, wrongPhase } from "../history/error";
import { deepFreeze } from "../history/freeze";
import { topFirst } from "../history/stack";
import { diceFor, isSeed, pick } from "../random";
import { findLanguage, type Language, languageCodes, languageOf } from "../text/languages";
import { isListOf, isObject, isText, isWhole } from "../type-guards";
import { missingLetter } from "./hard-mode";
import { markGuess } from "./marks";
import { completeRules, pointsFor, type Rules } from "./rules";
import { type Action, evolve, type GameEvent, initialState, type State } from "./state";
import { dateOfWord, spelled, type WordList, wordListOf } from "./word-list";

declare const opaque: unique symbol;

/** A game of Wordguess. It is immutable and opaque: read it with `viewGame`. */
export interface Game {
  readonly [opaque]: "Wordguess";
}

/** The words, the seed that picks among them, and any rules to change. */
export interface Setup extends Partial<Rules> {
  words: WordList | readonly string[];
  seed: string | number;
  /** The alphabet, as a BCP 47 tag. The default is the list's own. */
  language?: string;
  /** Accepts any letters as a guess. Use it when the list lacks the words that players will try. */
  anyGuess?: boolean;
  /** Makes it the game of that day, counted from 1 January 1970: the list alone decides the words. */
  day?: number;
}

export interface Table {
  readonly words: WordList;
  /** The answers of the right length. */
  readonly pool: readonly string[];
  readonly seed: string;
  readonly language: Language;
  readonly anyGuess?: boolean;
  readonly day?: number;
  readonly rules: Rules;
  readonly state: State;
}

export const tableOf = (game: Game): Table => game as unknown as Table;

export function after(table: Table, event: GameEvent): Game {
  return {
    ...table,
    state: evolve(table.state, event, table.rules.numWords),
  } satisfies Table as unknown as Game;
}

export function createTable(setup: Setup): Table {
  const given: unknown = setup?.words;
  // Do not read `guesses` here: a built-in list unpacks it on first use, which can wait for a
  // guess.
  const isList = isObject(given) && Array.isArray(given.answers) && "guesses" in given;
  if (!isList && !isListOf(given, isText))
    throw invalidSetup("words must be a list of words, or { answers, guesses }.");
  if (!isSeed(setup.seed)) throw invalidSetup("seed must be a number or text.");
  if (setup.language !== undefined && !(isText(setup.language) && findLanguage(setup.language)))
    throw invalidSetup(`language must be one of ${languageCodes.join(", ")}.`);
  if (setup.day !== undefined && !isWhole(setup.day))
    throw invalidSetup("day must be a whole number, from 0.");
  const words = isList ? (setup.words as WordList) : wordListOf(given as string[], setup.language);
  const language = languageOf(setup.language ?? words.language);
  const rules = completeRules(setup);
  const { minLength, maxLength } = rules;
  // In a daily game, a dated word is played whatever its length.
  const isDated = (word: string): boolean => setup.day !== undefined && dateOfWord(word, words) !== undefined;
  const pool = words.answers.filter(
    (word) =>
      (isDated(word) || (word?.length >= minLength && word.length <= maxLength)) &&
      spelled(word, language) === word,
  );
  if (pool.length === 0) {
    throw invalidSetup(
      `The list has no word of ${minLength}${maxLength > minLength ? ` to ${maxLength}` : ""} letters.`,
    );
  }
  return {
    words,
    pool,
    language,
    anyGuess: setup.anyGuess,
    day: setup.day,
    seed: String(setup.seed),
    rules,
    state: initialState,
  };
}

function pickWord({ pool, seed, state }: Table): string {
  const latestFirst = topFirst(state.events).flatMap((event) =>
    event.type === "wordStarted" ? event.answer : [],
  );
  // Once every answer has had its turn, they all come round again.
  const used = new Set(
    state.wordNumber === 0 ? [] : latestFirst.slice(0, state.wordNumber % new Set(pool).size),
  );
  return pick(
    used.size === 0 ? pool : pool.filter((word) => !used.has(word)),
    diceFor(seed, state.wordNumber),
  );
}

function wordOfDay({ pool, words, rules, state }: Table, day: number): string {
  const items = [...new Set(pool)].map((word) => ({ word, date: dateOfWord(word, words) }));
  const due = scheduleOf(items)(day, rules.numWords);
  if (due.length === 0) throw invalidSetup(nothingForDay(day).message);
  return due[state.wordNumber % due.length]!.word;
}

function decideWord(table: Table): GameEvent {
  const { day, rules } = table;
  const answer = day === undefined ? pickWord(table) : wordOfDay(table, day);
  return { type: "wordStarted", answer, maxGuesses: rules.maxGuesses ?? answer.length };
}

function decideGuess(
  { words, language, anyGuess, rules, state: { answer, guesses, maxGuesses } }: Table,
  typed: unknown,
): GameEvent {
  if (!isText(typed)) throw invalidAction("guess needs a word.");
  const word = spelled(typed.trim(), language) ?? "";
  // A list fetched only for some lengths cannot say whether a guess of another length is a word.
  const isUnknown = words.lengths !== undefined && word.length !== answer.length;
  if (
    word !== answer &&
    !(word && (anyGuess || isUnknown || words.answers.includes(word) || words.guesses.includes(word)))
  ) {
    throw new GameError("not-a-word", "That is not in the word list.");
  }
  if (word.length !== answer.length)
    throw new GameError("wrong-length", `The answer has ${answer.length} letters.`);
  const missing = rules.hard && missingLetter(guesses, word);
  if (missing) {
    const letter = missing.letter.toLocaleUpperCase(language.code);
    throw new GameError(
      "missing-letter",
      missing.place ? `Letter ${missing.place} must be ${letter}.` : `The guess must use ${letter}.`,
    );
  }
  const attempt = guesses.length + 1;
  const marks = markGuess(answer, word);
  if (word === answer)
    return {
      type: "guessed",
      word,
      marks,
      outcome: "solved",
      points: pointsFor(answer.length, attempt, maxGuesses),
    };
  return { type: "guessed", word, marks, outcome: attempt < maxGuesses ? "again" : "missed", points: 0 };
}

function decide(table: Table, action: Action): GameEvent {
  const { phase } = table.state;
  if (phase === "over") throw wrongPhase("The game is over.");
  switch (action?.type) {
    case "guess":
      if (phase !== "guessing") throw wrongPhase("This word is finished. Go on to the next.");
      return decideGuess(table, action.word);
    case "giveUp":
      if (phase !== "guessing") throw wrongPhase("This word is finished. Go on to the next.");
      return { type: "gaveUp" };
    case "nextWord":
      if (phase !== "between") throw wrongPhase("This word is not finished yet.");
      return decideWord(table);
    case "endGame":
      return { type: "gameEnded" };
    default:
      action satisfies never;
      throw invalidAction("An action's type must be guess, giveUp, nextWord or endGame.");
  }
}

/** Starts a game at its first word. Throws a `GameError` for a bad set-up. */
export function createGame(setup: Setup): Game {
  const table = createTable(setup);
  return after(table, decideWord(table));
}

/** The game after an action. Throws a `GameError` for a refused guess or an illegal action. */
export function applyAction(game: Game, action: Action): Game {
  return after(tableOf(game), decide(tableOf(game), action));
}

/** The error that `applyAction` would throw, if any. */
export function checkAction(game: Game, action: Action): GameError | undefined {
  return errorOf(() => decide(tableOf(game), action));
}

/** The events so far, oldest first. They hold the answers. */
export function gameEvents(game: Game): readonly GameEvent[] {
  return deepFreeze(topFirst(tableOf(game).state.events).reverse());
}
