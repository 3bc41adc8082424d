// Loads a session's word list, and then opens the game to play with it.
import { dateOf, dayAt, dayOf, isStillOpen } from "../../daily/days";
import { crowdedDate, flawOfDate, nothingForDay } from "../../daily/schedule";
import { newTry, tryOn } from "../../daily/tries";
import { errorOf, isGameError } from "../../history/error";
import { choicesOf, withChoice } from "../../session/choices";
import { diagnosticsOf } from "../../session/list-source";
import type { World } from "../../session/program";
import { type Note, note } from "../../text/note";
import { createGame, type Game, createTable, type Setup, tableOf } from "../game";
import { lengthsOf } from "../rules";
import { viewGame } from "../view";
import { dateOfWord, type WordList } from "../word-list";
import type { OwnChoices } from "./choices";
import { resumeGames } from "./resume";
import {
  chosenRules,
  type Effect,
  listName,
  type ListRequest,
  type Message,
  type Next,
  type Playing,
  shelfId,
  type State,
} from "./state";

export const withEffects = (next: Next, ...effects: readonly Effect[]): Next => ({
  ...next,
  effects: [...effects, ...(next.effects ?? [])],
});

/** Remembers a change of choices, and goes on from there. */
export function choosing(state: State, chosen: Partial<OwnChoices>, then: (state: State) => Next): Next {
  const { choices, change } = withChoice(state.choices, chosen);
  return withEffects(then({ ...state, choices }), { type: "saveChoices", change });
}

export function requestList(state: State, source: ListRequest["source"], isPicked?: boolean): Next {
  const request = { type: "loadList", isSlow: true, source, isPicked } as const;
  return { state: { ...state, request, playing: undefined, diagnostics: [] }, effects: [request] };
}

const failed = (state: State, cause: Note): Next => ({
  state: { ...state, request: undefined, playing: undefined, diagnostics: [{ severity: "error", ...cause }] },
});

export const wantedDay = ({ choices, date }: State, now: number): number =>
  choicesOf(choices).daily && date !== undefined ? dayOf(date) : dayAt(now);

/** Opens the game that the choices name, after its list if the session has lists. */
export function load(state: State, world: World): Next {
  if (!state.hasLists) return begin(state, world);
  if (!state.areChoicesRead) return { state };
  const { list, daily, practiceDay } = choicesOf(state.choices);
  // A daily site opens on the day's word, whatever was played the day before.
  if (
    !daily &&
    state.choices.defaults.daily &&
    shelfId(list) === undefined &&
    practiceDay !== dayAt(world.now)
  )
    return choosing(state, { daily: true }, (state) => load(state, world));
  const flaw = daily && state.date !== undefined && flawOfDate(state.date, dayAt(world.now));
  if (flaw) return failed(state, flaw);
  const [id, [minLength, maxLength]] = [shelfId(list), lengthsOf(chosenRules(state))];
  const wanted = { minLength, maxLength, date: dateOf(wantedDay(state, world.now)) };
  return requestList(state, id === undefined ? { name: listName(state, list), wanted } : { id });
}

/**
 * The words that may be answers now. On a daily site, a dated word is held back until its day, and
 * today's word is kept out of ordinary games.
 */
function dueWords(state: State, now: number): Setup["words"] {
  const [{ words }, day, { daily }] = [state.list!, wantedDay(state, now), choicesOf(state.choices)];
  if (daily ? !("dates" in words) : !state.choices.defaults.daily) return words;
  const all: WordList = createTable({ words, seed: 0, minLength: 1, maxLength: 100 }).words;
  const ofToday: string[] = [];
  for (const rules of daily ? [] : [state.given.defaults, chosenRules(state)])
    errorOf(() =>
      ofToday.push(tableOf(createGame({ ...rules, words, day, numWords: 1, seed: 0 })).state.answer),
    );
  const answers = all.answers.filter(
    (word) => (dateOfWord(word, all) ?? "") <= dateOf(day) && !ofToday.includes(word),
  );
  return { ...all, answers, guesses: [...all.guesses, ...all.answers] };
}

export function newGame(state: State, { now, newId }: World): Game {
  const { given, hasLists, list, choices } = state;
  return createGame({
    ...(given as Setup),
    ...(hasLists && { ...chosenRules(state), words: dueWords(state, now), anyGuess: list!.anyGuess }),
    seed: given.seed ?? newId(),
    // The seed does not affect a daily word, so it is used as the id of this try.
    ...(choicesOf(choices).daily && { day: wantedDay(state, now), numWords: 1, seed: newId() }),
  });
}

function begin(state: State, world: World): Next {
  const first = newGame(state, world);
  const { list, daily } = choicesOf(state.choices);
  const playing: Playing = {
    first,
    id: world.newId(),
    since: world.now,
    games: [first],
    view: viewGame(first),
    typed: "",
    tries: {},
    isOpen: false,
    isRead: false,
  };
  return {
    state: { ...state, playing },
    effects: [{ type: "openGame", first, list: daily ? listName(state, list) : list }],
  };
}

function beginWithList(loaded: State, world: World): Next {
  try {
    const words = dueWords(loaded, world.now);
    const {
      answers,
      lengths: all,
      dates = {},
    } = ("answers" in words ? words : { answers: words }) as WordList;
    const lengths = all ?? [...new Set(answers.map((word) => word?.length))].sort((a, b) => a - b);
    const isDated = choicesOf(loaded.choices).daily && "dates" in words;
    const crowded =
      isDated &&
      crowdedDate(
        Object.values(dates).map((date) => ({ date })),
        1,
      );
    const state: State = {
      ...loaded,
      lengths,
      diagnostics: crowded ? [{ severity: "warning", ...crowded }] : [],
    };
    const [least, most] = lengthsOf(chosenRules(state));
    if (isDated && answers.length === 0) return failed(state, nothingForDay(wantedDay(state, world.now)));
    if (
      isDated ||
      least > most ||
      !(least > 0) ||
      lengths.some((length) => length >= least && length <= most)
    )
      return begin(state, world);
    const letters = least === most ? least : `${least}–${most}`;
    return failed(
      state,
      note("invalid-setup/length", "The list has no word of {letters} letters.", { letters }),
    );
  } catch (error) {
    if (!isGameError(error)) throw error;
    return { state: { ...loaded, diagnostics: diagnosticsOf(error) } };
  }
}

export function listLoaded(
  before: State,
  { request, list, choices, isGone, diagnostics = [] }: Extract<Message, { type: "listLoaded" }>,
  world: World,
): Next {
  if (request !== before.request) return { state: before };
  const state = { ...before, request: undefined, list, diagnostics };
  const { defaults, handedOut } = state.choices;
  const isHandout = "handout" in request.source;
  if (isGone && !request.isPicked && !handedOut && choicesOf(state.choices).list !== defaults.list) {
    const { list, minLength, maxLength, numWords } = defaults;
    return choosing(state, { list, minLength, maxLength, numWords }, (state) => load(state, world));
  }
  // If a handout's link cannot be read, undo the lock that opening it set.
  if (!list)
    return {
      state: isHandout
        ? { ...state, choices: { ...state.choices, isLocked: state.given.locked === true } }
        : state,
    };
  if (!request.isPicked) return beginWithList(state, world);
  const picked = { ...state, choices: { ...state.choices, handedOut: isHandout ? choices : undefined } };
  return choosing(picked, { ...choices, hardInGame: null }, (state) => beginWithList(state, world));
}

/** The game's id in the record of daily tries: its seed. A stored id may also end in " late". */
export function tryId({ games: [game], tries }: Playing): string {
  const { day, seed } = tableOf(game);
  return tryOn(tries, day!)?.id === `${seed} late` ? `${seed} late` : seed;
}

/**
 * Applies a change to the game. In a daily game it also records the try, from the first guess on.
 */
export function playOn(state: State, change: Partial<Playing>, now: number): Next {
  const playing = { ...state.playing!, ...change };
  const { day, guesses, phase, solved } = playing.view;
  const isSolved = phase === "over" ? solved > 0 : undefined;
  const added =
    day !== undefined &&
    (guesses.length > 0 || phase === "over") &&
    newTry(playing.tries, day, {
      id: tryId(playing),
      isLate: state.date !== undefined && day < dayAt(now),
      isSolved,
    });
  if (!added) return { state: { ...state, playing } };
  return {
    state: { ...state, playing: { ...playing, tries: { ...playing.tries, ...added } } },
    effects: [{ type: "saveTry", added }],
  };
}

export function gameRead(
  state: State,
  { tries, found }: Extract<Message, { type: "gameRead" }>,
  world: World,
): Next {
  const {
    games: [own],
    view,
    typed,
    isOpen,
    isRead,
  } = state.playing!;
  const yesterday = dayAt(world.now) - 1;
  const left = tries && state.date === undefined && !state.wantsNew && tryOn(tries, yesterday);
  if (
    left &&
    !left.isLate &&
    left.isSolved === undefined &&
    isStillOpen(yesterday, world.now) &&
    view.guesses.length === 0
  )
    return load({ ...state, date: dateOf(yesterday) }, world);
  const saved = isRead ? undefined : found?.value;
  const isPassedOver =
    state.wantsNew && view.day === undefined && saved && tableOf(saved.games[0]).state.phase === "over";
  const games = saved && !isPassedOver ? resumeGames(own, saved) : state.playing!.games;
  const change = {
    games,
    isOpen: isOpen || tries !== undefined,
    isRead: isRead || found !== undefined,
    tries: { ...state.playing!.tries, ...tries },
    ...(games[0] !== own && { view: viewGame(games[0]), typed: saved!.typed }),
  };
  const next = playOn({ ...state, wantsNew: false }, change, world.now);
  if (!found || isRead) return next;
  // A new word is saved at once, so that a reload does not change it.
  const isToSave = own !== state.playing!.first || typed !== "" || (state.hasLists && view.day === undefined);
  const current = { games, typed: change.typed ?? typed };
  return withEffects(
    next,
    { type: "takeSaved", saved: current },
    ...(isToSave ? [{ type: "saveGame", saved: current } as const] : []),
  );
}
