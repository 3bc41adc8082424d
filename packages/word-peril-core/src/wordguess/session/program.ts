import { dayAt, nextLookAt } from "../../daily/days";
import { tableOf } from "../game";
import { pictureOfWord } from "../word-list";
import { mergeTries } from "../../daily/tries";
import { choicesOf, withStored } from "../../session/choices";
import type { SessionEvent } from "../../session/events";
import type { Program } from "../../session/program";
import { lengthsOf, usualNumWords } from "../rules";
import { rowOf } from "../typing";
import type { GameView } from "../view";
import { dailyStatusOf, perform, shownGame } from "./commands";
import { gameRead, listLoaded, load } from "./open-game";
import type { EventSummary, ListSessionSnapshot, SessionSnapshot } from "./protocol";
import { chosenRules, type Effect, listName, type Message, shelfId, type State } from "./state";

export const isLoading = ({ areChoicesRead, request, playing }: State): boolean =>
  !areChoicesRead || request !== undefined || playing?.isOpen === false;

function listsOf(state: State): Omit<ListSessionSnapshot, keyof SessionSnapshot> {
  const [{ list, daily, hard }, rules] = [choicesOf(state.choices), chosenRules(state)];
  const [minLength, maxLength] = lengthsOf(rules);
  return {
    choices: {
      list: listName(state, list),
      daily,
      hard,
      minLength,
      maxLength,
      numWords: rules.numWords ?? usualNumWords,
    },
    ...(state.choices.isLocked && { locked: true }),
    listStatus: { isLoading: isLoading(state), diagnostics: state.diagnostics, id: shelfId(list) },
    listName: state.list?.name,
    lengths: state.lengths,
    lists: [...new Set([listName(state, state.choices.defaults.list), "english", "indonesian"])],
    shelf: state.shelf,
  };
}

export const program: Program<State, Message, Effect, Partial<ListSessionSnapshot>> = {
  update(state, message, world) {
    if ("first" in message && message.first !== state.playing?.first) return { state };
    switch (message.type) {
      case "command":
        return perform(state, message.command, world);
      case "open":
        return state.hasLists ? { state, effects: [{ type: "readChoices" }] } : load(state, world);
      case "choicesRead": {
        const read = {
          ...state,
          choices: withStored(state.choices, message.remembered),
          areChoicesRead: true,
        };
        return state.request ? { state: read } : load(read, world);
      }
      case "listLoaded":
        return listLoaded(state, message, world);
      case "shelfRead": {
        const read = { ...state, shelf: message.shelf };
        const isEdited =
          shelfId(choicesOf(state.choices).list) && message.fingerprint !== state.list?.fingerprint;
        return isEdited && !isLoading(state) ? load(read, world) : { state: read };
      }
      case "gameRead":
        return gameRead(state, message, world);
      case "triesRead":
        return {
          state: {
            ...state,
            playing: { ...state.playing!, tries: mergeTries(message.tries, state.playing!.tries) },
          },
        };
      case "overtaken":
        return state.hasLists ? load(state, world) : { state };
      case "watched":
        return { state: { ...state, isWatched: message.isWatched } };
      case "tick":
        return { state: { ...state } };
      case "closing":
        return { state };
    }
  },

  timers: ({ isWatched, playing }, now) =>
    isWatched && playing?.view.day !== undefined
      ? [{ key: "day", at: nextLookAt(now), message: { type: "tick" } }]
      : [],

  moment: ({ playing }, now) => playing?.view.day !== undefined && dayAt(now),

  snapshot(state, { now, storageProblem }) {
    const playing = shownGame(state);
    const { view, typed, refusal, missing, isRead } = playing ?? {};
    const table = playing && tableOf(playing.games[0]);
    const picture = table && pictureOfWord(table.state.answer, table.words);
    return {
      ...(picture && { picture }),
      ...(playing && { view, ...dailyStatusOf(playing, now), ...(!isRead && { isUnread: true }) }),
      ...(typed && { typed, row: rowOf(typed, view!) }),
      ...(refusal && { refusal }),
      ...(missing && { missing }),
      ...(storageProblem && { storageProblem }),
      ...(state.hasLists && listsOf(state)),
    };
  },
};

function moveBetween(old: GameView, view: GameView): EventSummary | undefined {
  if (old.day !== view.day || old.phase === "over") return undefined;
  if (view.wordNumber === old.wordNumber + 1) return { type: "wordStarted" };
  if (view.wordNumber !== old.wordNumber) return undefined;
  const guess = view.guesses[old.guesses.length];
  if (guess) return { type: "guessed", word: guess.word, marks: guess.marks };
  return view.result && !old.result
    ? { type: "gaveUp" }
    : view.phase === "over"
      ? { type: "gameEnded" }
      : undefined;
}

/** What a session's `onEvent` hears between two of its snapshots. */
export function eventsBetween(
  before: Partial<SessionSnapshot>,
  { view, isUnread }: Partial<SessionSnapshot>,
): SessionEvent<GameView, EventSummary>[] {
  const old = before.view;
  // Loading a saved game changes the view, but is not a move.
  const move = old && view && (isUnread || !before.isUnread) && moveBetween(old, view);
  if (!move) return [];
  const isFirst =
    old.wordNumber === 1 && old.guesses.length === 0 && !old.result && move.type !== "gameEnded";
  return [
    ...(isFirst ? [{ type: "start", view } as const] : []),
    { type: "move", events: [move] },
    ...(view.phase === "over" ? [{ type: "end", view } as const] : []),
  ];
}
