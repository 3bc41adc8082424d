// What each game writes. All of it is pure: `runtime.ts` does the waiting, and keeps the time.
import type { GameError } from "../history/error";
import type { StorageErrorCode } from "../storage/error";

/** All that `update` may know besides its state and its message. */
export interface World {
  now: number;
  random(): number;
  /** Text that names nothing else. It does not use up a number of `random`, which a program may have seeded. */
  newId(): string;
}

/** Work to be done outside `update`, as data. Its result, if it has one, comes back as a message. */
export interface Effect {
  type: string;
  /** It may take any time, as a download does, so saving and disposing do not wait for it. */
  isSlow?: boolean;
}

/** What comes of a message. */
export interface Step<State, Message, Work> {
  state: State;
  /** These run while play goes on. */
  effects?: readonly Work[];
  /** Every other message waits until this one's result has been handled. */
  waitFor?: Work;
  /** Handled after that, ahead of the queue. */
  next?: readonly Message[];
  /** What the sender is told. `update` may also throw it, to leave the state as it was. */
  refusal?: GameError;
}

/** It is set when its key first appears and cancelled when the key goes. One that is still listed after its message is set again. */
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
  /** Changes whenever time alone has changed the snapshot. */
  moment?(state: State, now: number): unknown;
}
