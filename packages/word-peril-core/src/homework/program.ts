// A pupil's way through an assignment, as a pure program. The game itself is a session of its own.
import { invalidAction, wrongPhase } from "../history/error";
import type { Result } from "../results/result";
import type { Program, Step, World } from "../session/program";
import type { StorageErrorCode } from "../storage/error";
import { keyOf, visibleText } from "../text/key";
import { cleanName } from "../text/name";
import type { Note } from "../text/note";
import { isText } from "../type-guards";
import type { Assignment } from "./assignment";
import { type StoredProgress, type KeptChange, mergeKept, noChange } from "./homework-record";
import { newProgress, type Progress, type Sitting, withSitting, writtenItem } from "./progress";
import { resumed } from "./scorm";

/** What a pupil can do. */
export type HomeworkCommand =
  | { type: "signIn"; name: string }
  | { type: "signOut" }
  /** Shows a word's card, from 0. Past the last, it goes to the pupil's page. */
  | { type: "showCard"; index: number }
  /** Plays the items that are left. With none left, it begins another try. */
  | { type: "play" }
  | { type: "stop" };

/** Homework at one moment. It holds nothing of any pupil but the one who is signed in. */
export interface HomeworkSnapshot {
  /** `pupil` is that pupil's own page, with their result so far. */
  screen: "name" | "card" | "pupil" | "game";
  title: string;
  game: Assignment["game"];
  teaches: boolean;
  total: number;
  /** How many items are still to play. */
  left: number;
  card?: { index: number; answer: string; clue?: string; picture?: string; language: string };
  /** It has the answers of the whole assignment. Show only those that `done` lists. */
  result?: Result;
  /** The indexes of the items that have been played. */
  done: readonly number[];
  /** `byHand` where there is no server and no platform. */
  delivery: "byHand" | "sending" | "waiting" | "sent";
  /** Why a result is `waiting`, or why the game could not start. */
  problem?: Note;
  /** Whether this runs in a learning platform, which names the pupil and allows one try. */
  isOnPlatform: boolean;
  storageProblem?: StorageErrorCode;
}

export interface State {
  readonly assignment: Assignment;
  readonly hasServer: boolean;
  readonly platform?: { name: string; suspendData: string };
  readonly screen: HomeworkSnapshot["screen"];
  readonly card: number;
  readonly kept: StoredProgress;
  /** The results that the server has received. Storage may still list them as unsent. */
  readonly sent: KeptChange["sent"];
  readonly progress?: Progress;
  /** The progress when the running game began. */
  readonly start?: Progress;
  readonly lastMoveAt: number;
  readonly isSending?: boolean;
  /** When to try again, after a result could not be sent. */
  readonly retryAt?: number;
  readonly problem?: Note;
}

export type Effect =
  | { type: "read" | "closeGame" | "commit" }
  | { type: "save"; change: KeptChange }
  | { type: "startGame"; progress: Progress }
  | { type: "send"; isSlow: true; results: readonly Result[] }
  | { type: "report"; before: Progress; progress: Progress };

export type Message =
  | HomeworkCommand
  | { type: "open" | "retry" }
  | { type: "read"; kept: StoredProgress }
  | { type: "signedIn"; name: string }
  | { type: "played"; sitting: Sitting; isOver: boolean }
  | { type: "failed"; problem: Note }
  | { type: "sent"; sent: KeptChange["sent"]; hasFailed?: boolean; problem?: Note };

type Next = Step<State, Message, Effect>;

const [longestName, betweenTries] = [40, 15_000];
// The most seconds counted between two moves. A longer gap is taken to be a break.
const longestThought = 120;

const nameOf = (given: unknown): string =>
  isText(given) ? [...visibleText(cleanName(given))].slice(0, longestName).join("") : "";

/** Sends the unsent results, unless a request is in progress or a retry is pending. */
function sending(state: State, ...effects: Effect[]): Next {
  const { unsent } = state.kept;
  if (!state.hasServer || state.isSending || state.retryAt !== undefined || unsent.length === 0)
    return { state, effects };
  return {
    state: { ...state, isSending: true },
    effects: [...effects, { type: "send", isSlow: true, results: unsent }],
  };
}

function signedIn(state: State, name: string, { now, newId }: World): Next {
  const { assignment, kept, platform } = state;
  const fresh = newProgress(assignment, name, newId(), now);
  const own = kept.pupils.find(
    ({ result }) => result.player.id === keyOf(name) && result.items.length === fresh.open.length,
  );
  const progress = platform ? resumed(fresh, platform.suspendData) : (own ?? fresh);
  return {
    state: {
      ...state,
      progress,
      card: 0,
      screen: assignment.teaches && progress === fresh ? "card" : "pupil",
    },
  };
}

function play(state: State, { now, newId }: World): Next {
  const { assignment, platform, screen, progress: shown } = state;
  if (!shown || screen === "game") throw wrongPhase("Sign in, or stop the game, first.");
  if (shown.open.length === 0 && platform) throw wrongPhase("A learning platform takes one try.");
  const { player, time } = shown.result;
  const progress =
    shown.open.length > 0 ? shown : newProgress(assignment, player.name, newId(), Math.max(now, time));
  return {
    state: { ...state, progress, start: progress, screen: "game", lastMoveAt: now },
    effects: [{ type: "startGame", progress }],
  };
}

function stop(state: State): Next {
  // Show the stored try, so that a new try with no moves does not hide the last result.
  const { player } = state.progress!.result;
  const progress = state.kept.pupils.find(({ result }) => result.player.id === player.id) ?? state.progress;
  return {
    state: { ...state, progress, screen: "pupil", start: undefined },
    effects: [{ type: "closeGame" }],
  };
}

function played(state: State, sitting: Sitting, now: number): Next {
  const before = state.progress!;
  const { open, result: joined } = withSitting(state.start!, before, sitting);
  if (JSON.stringify([open, joined]) === JSON.stringify([before.open, before.result])) return { state };
  const seconds =
    joined.seconds + Math.round(Math.min(Math.max(0, now - state.lastMoveAt) / 1000, longestThought));
  // The new result must have a later time than the old one, even if the clock was put back.
  const progress = { open, result: { ...joined, seconds, time: Math.max(now, joined.time + 1) } };
  const change = { ...noChange, pupils: [progress], unsent: state.hasServer ? [progress.result] : [] };
  // The result is sent after the save, which merges it with any other tab's progress.
  return {
    state: { ...state, progress, lastMoveAt: now, kept: mergeKept(state.kept, change) },
    effects: [state.platform ? { type: "report", before, progress } : { type: "save", change }],
  };
}

export const program: Program<State, Message, Effect, HomeworkSnapshot> = {
  update(state, message, world) {
    switch (message.type) {
      case "open": {
        const name = nameOf(state.platform?.name);
        return name ? signedIn(state, name, world) : { state, waitFor: { type: "read" } };
      }
      case "read": {
        const kept = mergeKept(message.kept, { ...state.kept, sent: state.sent });
        const joined =
          state.screen === "pupil" &&
          kept.pupils.find(({ result }) => result.id === state.progress!.result.id);
        return sending({ ...state, kept, progress: joined || state.progress });
      }
      case "signIn": {
        const name = nameOf(message.name);
        if (!name) throw invalidAction("signIn needs a name.");
        if (state.screen !== "name") throw wrongPhase("Sign out first.");
        return { state, waitFor: { type: "read" }, next: [{ type: "signedIn", name }] };
      }
      case "signedIn":
        return signedIn(state, message.name, world);
      case "signOut":
        if (state.platform) throw wrongPhase("The learning platform says who is playing.");
        return {
          state: { ...state, screen: "name", progress: undefined, start: undefined },
          effects: [{ type: "closeGame" }],
        };
      case "showCard": {
        const { assignment, screen } = state;
        if (!assignment.teaches || screen === "name" || screen === "game")
          throw wrongPhase("No card can be shown now.");
        return {
          state: {
            ...state,
            card: message.index,
            screen: assignment.items[message.index] ? "card" : "pupil",
          },
        };
      }
      case "play":
        return play(state, world);
      case "stop":
        return state.start ? stop(state) : { state };
      case "failed":
        return stop({ ...state, problem: message.problem });
      case "played":
        return state.start
          ? { ...played(state, message.sitting, world.now), next: message.isOver ? [{ type: "stop" }] : [] }
          : { state };
      case "sent": {
        const change = { ...noChange, sent: message.sent };
        const retryAt = message.hasFailed ? world.now + betweenTries : undefined;
        const next = {
          ...state,
          kept: mergeKept(state.kept, change),
          sent: [...state.sent, ...message.sent].slice(-100),
          isSending: false,
          retryAt,
          problem: message.problem,
        };
        return message.sent.length > 0 ? sending(next, { type: "save", change }) : { state: next };
      }
      case "retry":
        return state.platform
          ? { state: { ...state, retryAt: undefined }, effects: [{ type: "commit" }] }
          : sending({ ...state, retryAt: undefined });
      case "watched":
      case "closing":
        return { state };
      default:
        message satisfies never;
        throw invalidAction("A command's type must be signIn, signOut, showCard, play or stop.");
    }
  },

  timers: ({ retryAt }) =>
    retryAt === undefined ? [] : [{ key: `retry ${retryAt}`, at: retryAt, message: { type: "retry" } }],

  snapshot(
    { assignment, screen, card, progress, kept, hasServer, platform, retryAt, problem },
    { storageProblem },
  ) {
    const { title, game, teaches, items, language = "en" } = assignment;
    const item = screen === "card" ? items[card] : undefined;
    const isUnsent = platform
      ? retryAt !== undefined
      : kept.unsent.some(({ player }) => player.id === progress?.result.player.id);
    const unsent = retryAt === undefined ? "sending" : "waiting";
    return {
      ...{ screen, title, game, teaches, problem, storageProblem },
      total: items.length,
      left: progress?.open.length ?? items.length,
      card: item && {
        ...writtenItem(item),
        index: card,
        picture: item.picture,
        language: item.language ?? language,
      },
      result: progress?.result,
      done: progress ? [...items.keys()].filter((place) => !progress.open.includes(place)) : [],
      delivery:
        (!hasServer && !platform) || problem?.id === "homework-gone" ? "byHand" : isUnsent ? unsent : "sent",
      isOnPlatform: platform !== undefined,
    };
  },
};
