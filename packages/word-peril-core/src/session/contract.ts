import type { GameError } from "../history/error";
import type { MaybePromise } from "../storage/storage";

/** What the sessions of all three games have. An element can draw any object with these members. None needs `this`. */
export interface GameSession<Snapshot, Command> {
  /** Resolves once the stored state has been loaded. */
  readonly ready: Promise<void>;
  /** The same object until something changes. */
  getSnapshot(): Snapshot;
  /** Calls the listener after each change. Returns the function that unsubscribes. */
  subscribe(listener: () => void): () => void;
  /** A refused command changes nothing, and gives its error. */
  send(command: Command): MaybePromise<GameError | undefined>;
  /** Resolves once everything sent so far has been done and written, or has failed to be. */
  saved(): Promise<void>;
  /** Saves, stops all timers and takes no more commands. */
  dispose(): Promise<void>;
}
