import { errorOf } from "../../history/error";
import { withStored } from "../../session/choices";
import type { SessionEvent } from "../../session/events";
import { diagnosticsOf } from "../../session/list-source";
import type { Program, World } from "../../session/program";
import { keyboardOf } from "../keyboards";
import { keysTaughtBy } from "../lessons";
import type { GameEvent } from "../state";
import { viewGame } from "../view";
import { askWhoPlays, followChoices, load, perform, play, withList } from "./commands";
import { highScore } from "./high-scores";
import { begin, choose, leftGame, setAside } from "./play";
import type { SessionSnapshot } from "./protocol";
import { pupilId } from "./pupils";
import {
  choicesFor,
  type Effect,
  inTurn,
  isUnderWay,
  lessonsFor,
  type Message,
  type Next,
  pupilNamed,
  type State,
} from "./state";

function opened(before: State, message: Extract<Message, { type: "opened" }>, { now }: World): Next {
  const { pupils, sharedScores } = message;
  const state = {
    ...before,
    isOpen: true,
    sharedScores,
    stored: { ...pupils, ...before.stored },
    names: Object.values(pupils)
      .filter(({ name, reports }) => name && reports[0])
      .sort((a, b) => b.reports[0]!.time - a.reports[0]!.time)
      .map(({ name }) => name),
    choices: withStored(before.choices, message.remembered),
  };
  const left = state.round || state.isSetAside ? undefined : leftGame(state, () => true);
  // Repeat any load that was requested before the remembered choices were read.
  return inTurn(state, left && begin(left, now, true), askWhoPlays, state.request ? load : followChoices);
}

function loaded(before: State, message: Extract<Message, { type: "loaded" }>, world: World): Next {
  const { request, found, items, pupils, diagnostics } = message;
  if (request !== before.request) return { state: before };
  const state = {
    ...before,
    request: undefined,
    pupils: { ...before.pupils, ...pupils },
    diagnostics: diagnostics ?? found?.diagnostics ?? [],
  };
  if (diagnostics) {
    const isHandout = request.list && "handout" in request.list;
    // If a handout's link cannot be read, undo the lock that opening it set.
    const choices = { ...state.choices, isLocked: state.given.locked === true };
    return {
      state: isHandout
        ? { ...state, choices, screen: state.screen === "name" ? "menu" : state.screen }
        : state,
    };
  }
  const { handedOut, list } = found ?? {};
  const listId = handedOut?.listId ?? (Object.values(request.list ?? {})[0] as string);
  const ready = inTurn(
    handedOut ? { ...state, choices: { ...state.choices, handedOut } } : state,
    handedOut && choose(handedOut),
    found && ((state) => withList(state, list, listId)),
    followChoices,
  );
  if (!request.play) return ready;
  let played = ready;
  const refusal = errorOf(
    () =>
      (played = inTurn(
        state,
        () => ready,
        (state) => (state.request ? load(state, true) : play(state, items, world)),
      )),
  );
  return refusal ? { ...ready, state: { ...ready.state, diagnostics: diagnosticsOf(refusal) } } : played;
}

function recordsRead(before: State, message: Extract<Message, { type: "read" }>, { newId }: World): Next {
  const { sharedScores = before.sharedScores, pupils } = message;
  const [state, { round }] = [{ ...before, sharedScores, pupils: { ...before.pupils, ...pupils } }, before];
  // If another tab has finished this game, it goes on here as a game of its own, so that both reports are kept.
  const isFinished =
    isUnderWay(state) && pupilNamed(state, round!.heading.name).reports.some(({ id }) => id === round!.id);
  return { state: isFinished ? { ...state, round: { ...round!, id: newId() } } : state };
}

type Menu = Omit<SessionSnapshot, "screen" | "isBest">;
// The menu's part of the snapshot is cached, because a game makes sixty snapshots a second.
const menus = new WeakMap<State["pupils"], { from: unknown[]; menu: Menu }>();

function menuOf(state: State): Menu {
  const { pupils, sharedScores, list, loadedId, request, diagnostics, choices: layers, round } = state;
  const from = [state.names, sharedScores, list, loadedId, request, diagnostics, layers, round?.heading];
  const known = menus.get(pupils);
  if (known?.from.every((part, index) => part === from[index])) return known.menu;
  const choices = choicesFor(state);
  const pupil = pupilNamed(state, choices.name);
  const { layout, lesson = 0 } = round?.heading ?? {};
  const menu = {
    choices,
    pupilId: pupilId(choices.name),
    ...(layers.isLocked && { locked: true }),
    listStatus: {
      isLoading: request !== undefined,
      diagnostics,
      id: list?.id === layers.defaults.listId ? undefined : (list?.id ?? (loadedId || undefined)),
    },
    list: list && {
      id: list.id,
      name: list.name,
      size: list.items.length,
      leftOut: list.leftOut ?? 0,
      language: list.language,
    },
    pictures: list?.pictures,
    highScore: highScore(pupil, sharedScores, {
      ...choices,
      list: choices.mode === "own" ? (list?.id ?? "none") : undefined,
    }),
    lessons: lessonsFor(state),
    tricky: pupil.tricky.length,
    names: state.names,
    reports: pupil.reports,
    heading: round?.heading,
    keyboard: layout && keyboardOf(layout, keysTaughtBy(lesson, layout)),
  };
  menus.set(pupils, { from, menu });
  return menu;
}

export const program: Program<State, Message, Effect, SessionSnapshot> = {
  update(state, message, world) {
    switch (message.type) {
      case "command":
        return perform(state, message.command, world);
      case "open":
        return { state, effects: [message] };
      case "opened":
        return opened(state, message, world);
      case "loaded":
        return loaded(state, message, world);
      case "read":
        return recordsRead(state, message, world);
      case "closing":
        return setAside(world.now)(state);
      case "watched":
        return { state };
    }
  },

  // There are no timers: `advance` tells the game how much time has passed.
  timers: () => [],

  snapshot(state, { storageProblem }) {
    const { screen, page, round, report, gameNumber, scoreToBeat } = state;
    const view = round && { ...viewGame(round.game), ...(report && { report }) };
    return {
      ...menuOf(state),
      screen,
      page,
      view,
      gameNumber,
      ...(state.isFound && isUnderWay(state) && { isFound: true }),
      isBest: (view?.score ?? 0) > scoreToBeat,
      storageProblem,
    };
  },
};

/** What a session's `onEvent` hears between two of its snapshots. */
export function eventsBetween(
  { view: old, gameNumber }: SessionSnapshot,
  now: SessionSnapshot,
): SessionEvent<NonNullable<SessionSnapshot["view"]>, GameEvent>[] {
  const { view } = now;
  if (!old || !view || gameNumber !== now.gameNumber) return [];
  const events = view.events.filter(({ id }) => id > (old.events.at(-1)?.id ?? 0));
  return [
    ...(old.shots === 0 && view.shots > 0 ? [{ type: "start", view } as const] : []),
    ...(events.length > 0 ? [{ type: "move", events } as const] : []),
    ...(old.phase !== "over" && view.phase === "over" ? [{ type: "end", view } as const] : []),
  ];
}
