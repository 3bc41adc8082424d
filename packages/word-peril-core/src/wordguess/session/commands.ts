import { dayAt, dayOf } from "../../daily/days";
import { flawOfDate } from "../../daily/schedule";
import { dailyStatus } from "../../daily/tries";
import { invalidAction, isGameError, wrongPhase } from "../../history/error";
import { checkChoices, choicesOf, lockedOut, refuseIfLocked } from "../../session/choices";
import type { World } from "../../session/program";
import { isText } from "../../type-guards";
import { applyAction } from "../game";
import { missingLetter } from "../hard-mode";
import type { Action } from "../state";
import { commandOfKey } from "../typing";
import { viewGame } from "../view";
import { choiceSchemas } from "./choices";
import { choosing, load, newGame, playOn, requestList, tryId, wantedDay, withEffects } from "./open-game";
import type { ListSessionCommand, SessionSnapshot } from "./protocol";
import { type Games, isUnderWay } from "./resume";
import { builtInNamed, listName, type Next, type Playing, shelfId, type State } from "./state";

/**
 * The game to show. With lists, that waits for storage. Without them a game shows from the start,
 * and the saved game may replace it.
 */
export const shownGame = ({ playing, hasLists }: State): Playing | undefined =>
  playing?.isOpen || !hasLists ? playing : undefined;

export const dailyStatusOf = (playing: Playing, now: number): Pick<SessionSnapshot, "daily" | "streak"> =>
  playing.view.day === undefined
    ? {}
    : dailyStatus(playing.tries, { day: playing.view.day, id: tryId(playing) }, dayAt(now));

function runningGame(state: State): Playing {
  const playing = shownGame(state);
  if (!playing) throw wrongPhase("The words are not loaded yet.");
  return playing;
}

function saving(state: State, games: Games, typed: string, now: number): Next {
  const view = games === state.playing!.games ? state.playing!.view : viewGame(games[0]);
  const next = playOn(state, { games, view, typed, refusal: undefined, missing: undefined }, now);
  return withEffects(next, { type: "saveGame", saved: { games, typed } });
}

function move(state: State, action: Action, { now }: World): Next {
  const [game, ...waiting] = runningGame(state).games;
  const next = saving(state, [applyAction(game, action), ...waiting], "", now);
  const playing = next.state.playing!;
  const isCounted =
    action.type !== "endGame" && playing.view.result && !dailyStatusOf(playing, now).daily?.isPractice;
  return isCounted ? withEffects(next, { type: "countWord", view: playing.view }) : next;
}

function nextGame(state: State, world: World): Next {
  const {
    games: [, waiting, ...others],
    view: { day },
  } = runningGame(state);
  const { list, hardInGame } = choicesOf(state.choices);
  const reload = (state: State): Next => load({ ...state, wantsNew: true }, world);
  if (day !== undefined) {
    const today = { ...state, date: state.hasLists ? undefined : state.given.date };
    if (day === wantedDay(today, world.now)) throw wrongPhase("There is one word a day. Come back tomorrow.");
    return choosingHard(today, reload);
  }
  const playing = { ...state.playing!, id: world.newId(), since: world.now };
  const next = saving({ ...state, playing }, [waiting ?? newGame(state, world), ...others], "", world.now);
  if (typeof hardInGame === "boolean") return withEffects(choosingHard(next.state, reload), ...next.effects!);
  return state.list?.fingerprint === undefined
    ? next
    : withEffects(next, { type: "readShelf", id: shelfId(list) });
}

/** Applies a change of hard mode that was waiting for the next game, and then calls `then`. */
const choosingHard = (state: State, then: (state: State) => Next): Next =>
  typeof choicesOf(state.choices).hardInGame === "boolean"
    ? choosing(state, { hardInGame: null }, then)
    : then(state);

function pressKey(state: State, key: string, world: World): Next {
  const playing = runningGame(state);
  const command = commandOfKey(key, playing.typed, playing.view);
  try {
    return command ? perform(state, command, world) : { state };
  } catch (refusal) {
    if (!isGameError(refusal) || command?.type !== "guess") throw refusal;
    const missing =
      refusal.code === "missing-letter" ? missingLetter(playing.view.guesses, command.word) : undefined;
    return { state: { ...state, playing: { ...playing, refusal: refusal.code, missing } }, refusal };
  }
}

function choose(state: State, given: unknown, world: World): Next {
  const [change, old] = [checkChoices(choiceSchemas, given), choicesOf(state.choices)];
  refuseIfLocked(state.choices.isLocked, change);
  const playing = shownGame(state);
  if (playing && Object.keys(change).join() === "hard" && isUnderWay(playing.games[0]))
    return choosing(state, { ...change, hardInGame: playing.view.hard === true }, (state) => ({ state }));
  const { list: ownList, minLength, maxLength, numWords } = state.choices.defaults;
  const { list, daily } = change;
  const all = {
    // Reset the lengths unless both lists are built in: the new list may have no such words.
    ...(list !== undefined &&
      !(builtInNamed(state, list) && builtInNamed(state, old.list)) && { minLength, maxLength, numWords }),
    ...change,
    // Use the program's own name for its list, because its saved games are stored under that name.
    ...(list !== undefined && listName(state, list) === listName(state, ownList) && { list: ownList }),
    ...((daily ?? old.daily) === false && { practiceDay: dayAt(world.now) }),
    hardInGame: null,
  };
  return choosing({ ...state, date: daily ? state.given.date : state.date }, all, (state) =>
    load(state, world),
  );
}

function playDay(state: State, date: string, world: World): Next {
  const flaw = flawOfDate(date, dayAt(world.now));
  if (flaw) throw invalidAction(flaw.message);
  if (!choicesOf(state.choices).daily) refuseIfLocked(state.choices.isLocked, { daily: true });
  const day = { ...state, date: dayOf(date) < dayAt(world.now) ? date : undefined, wantsNew: true };
  return choosing(day, { daily: true, hardInGame: null }, (state) => load(state, world));
}

interface Rule<Command> {
  needsLists?: true;
  run(state: State, command: Command, world: World): Next;
}

/** Every command of Wordguess. */
const commands: { [Command in ListSessionCommand as Command["type"]]: Rule<Command> } = {
  guess: { run: move },
  giveUp: { run: move },
  nextWord: { run: move },
  endGame: { run: move },
  newGame: { run: (state, _, world) => nextGame(state, world) },
  pressKey: { run: (state, { key }, world) => pressKey(state, String(key), world) },
  type: {
    run(state, { text }, { now }) {
      if (!isText(text)) throw invalidAction("type needs a text.");
      return saving(state, runningGame(state).games, text, now);
    },
  },
  choose: { needsLists: true, run: (state, { choices }, world) => choose(state, choices, world) },
  playDay: { needsLists: true, run: (state, { date }, world) => playDay(state, date, world) },
  chooseList: {
    needsLists: true,
    run(state, { id }) {
      if (state.choices.isLocked) throw lockedOut();
      return requestList(state, { id }, true);
    },
  },
  openHandout: {
    needsLists: true,
    run: (state, { handout }) =>
      requestList({ ...state, choices: { ...state.choices, isLocked: true } }, { handout }, true),
  },
  refreshList: {
    needsLists: true,
    run: (state) => ({ state, effects: [{ type: "readShelf", id: shelfId(choicesOf(state.choices).list) }] }),
  },
};

export function perform(state: State, command: ListSessionCommand, world: World): Next {
  const rule = Object.hasOwn(commands, command?.type) && (commands[command.type] as Rule<ListSessionCommand>);
  // Pass any other command to the engine, which refuses it with the right error.
  return rule && (state.hasLists || !rule.needsLists)
    ? rule.run(state, command, world)
    : move(state, command as Action, world);
}
