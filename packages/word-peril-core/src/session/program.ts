// The interface that each game's session implements. It is pure: `runtime.ts` runs its effects and timers.
import type { GameError } from "../history/error";
import type { StorageErrorCode } from "../storage/error";

/** All that `update` may know besides its state and its message. */
export interface World {
  now: number;
  random(): number;
  /** A unique id. It does not call `random`, so a seeded sequence is not disturbed. */
  newId(): string;
}

/** Work to be done outside `update`, as data. Its result, if it has one, comes back as a message. */
export interface Effect {
  type: string;
  /** It may take any time, as a download does, so saving and disposing do not wait for it. */
  isSlow?: boolean;
}

/** The result of handling a message. */
export interface Step<State, Message, Work> {
  state: State;
  /** These run while play goes on. */
  effects?: readonly Work[];
  /** An effect that blocks: other messages wait until its result has been handled. */
  waitFor?: Work;
  /** Messages to handle after `waitFor`, ahead of the queue. */
  next?: readonly Message[];
  /** What the sender is told. `update` may also throw it, to leave the state as it was. */
  refusal?: GameError;
}

/** A timer starts when its key is first listed and stops when it is not. If still listed, it repeats. */
export interface Timer<Message> {
  key: string;
  at: number;
  message: Message;
}

/** What the runtime tells every program: whether anybody is listening, and that it is being disposed of. */
export type RuntimeMessage = { type: "watched"; isWatched: boolean } | { type: "closing" };

/** What the runtime knows for a snapshot. */
export interface Status {
  now: number;
  isBusy: boolean;
  storageProblem: StorageErrorCode | undefined;
}

export interface Program<State, Message, Work, Snapshot> {
  update(state: State, message: Message | RuntimeMessage, world: World): Step<State, Message, Work>;
  timers(state: State, now: number): readonly Timer<Message>[];
  snapshot(state: State, status: Status): Snapshot;
  /** A value that changes when time alone changes the snapshot, so that the cached one is dropped. */
  moment?(state: State, now: number): unknown;
}
