import { NoAnswer } from "./deadline";
import { type StorageError, type StorageErrorCode, StorageFailure } from "./error";
import type { GameStorage, MaybePromise } from "./storage";
import { type SetTimer, systemTimer } from "./timers";

/** A job that brings storage and memory into step. Tasks with the same key run one at a time. */
export interface SyncTask {
  readonly key: string;
  catchUp(): unknown;
}

/** What every `StorageSync` of one storage object shares. */
interface Shared {
  /** The last queued task for each key. It resolves to true if storage timed out. */
  turns: Map<string, Promise<boolean>>;
  behind: Set<SyncTask>;
}

const sharedBy = new WeakMap<GameStorage, Shared>();
export const retryDelay = 5000;

/**
 * Runs one owner's storage calls, and remembers failed tasks until they succeed. It never rejects.
 */
export class StorageSync {
  readonly setTimer: SetTimer;
  readonly #shared: Shared;
  readonly #failures = new Map<SyncTask, StorageErrorCode>();
  readonly #running = new Set<Promise<unknown>>();
  #hasSetAside = false;
  #isWatched = false;
  #isClosed = false;
  #cancelRetry: (() => void) | undefined;

  constructor(
    readonly storage: GameStorage,
    private readonly options: {
      onError?: (error: StorageError) => void;
      problemChanged?: () => void;
      setTimer?: SetTimer;
    } = {},
  ) {
    this.setTimer = options.setTimer ?? systemTimer;
    this.#shared = sharedBy.get(storage) ?? { turns: new Map(), behind: new Set() };
    sharedBy.set(storage, this.#shared);
  }

  /**
   * The latest failure. A damaged record stays reported, since a later write does not restore it.
   */
  get problem(): StorageErrorCode | undefined {
    return [...this.#failures.values()].at(-1) ?? (this.#hasSetAside ? "record-damaged" : undefined);
  }

  /**
   * Queues `work` under the task's key. If it fails, `fallBack` runs before the next in the queue.
   */
  attempt(
    task: SyncTask,
    work: () => Promise<void>,
    fallBack?: (isSilent: boolean) => MaybePromise<void>,
  ): Promise<unknown> {
    const { turns, behind } = this.#shared;
    const run = async (wasSilent: boolean): Promise<boolean> => {
      behind.delete(task);
      try {
        // The task before this one timed out. Fail at once, rather than wait two seconds more.
        if (wasSilent) throw new NoAnswer();
        await work();
      } catch (cause) {
        await fallBack?.(cause instanceof NoAnswer);
        this.#failed(task, cause);
        return cause instanceof NoAnswer;
      }
      this.#note(() => this.#failures.delete(task));
      this.#wake([...behind]);
      return false;
    };
    const turn = (turns.get(task.key) ?? Promise.resolve(false)).then(run).finally(() => {
      this.#running.delete(turn);
      if (turns.get(task.key) === turn) turns.delete(task.key);
    });
    turns.set(task.key, turn);
    this.#running.add(turn);
    return turn;
  }

  /** Resolves once nothing is running. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  /** Tries each failed task once more, and waits for the results. */
  async settle(): Promise<void> {
    await this.idle();
    this.#wake(this.#retriable);
    await this.idle();
  }

  /** While `isWatched` is true, failed tasks are tried again every `retryDelay` milliseconds. */
  watch(isWatched: boolean): void {
    this.#isWatched = isWatched;
    this.#scheduleRetry();
  }

  /** Stops retrying failed tasks. */
  close(): void {
    this.#isClosed = true;
    for (const task of this.#failures.keys()) this.#shared.behind.delete(task);
    this.watch(false);
  }

  /**
   * Takes this key's failed tasks off the shared retry list, so that an old session does not
   * overwrite the game that a new session has opened.
   */
  takeOver(key: string): void {
    for (const task of this.#shared.behind) if (task.key === key) this.#shared.behind.delete(task);
  }

  /** Gives up a task whose owner has no more use for it. */
  forget(task: SyncTask): void {
    this.#shared.behind.delete(task);
    this.#note(() => this.#failures.delete(task));
  }

  report(error: StorageError): void {
    if (error.code === "record-damaged") this.#note(() => (this.#hasSetAside = true));
    try {
      this.options.onError?.(error);
    } catch {
      // An error in `onError` has nowhere to be reported, and saving must go on.
    }
  }

  get #retriable(): SyncTask[] {
    return [...this.#failures].flatMap(([task, code]) => (code === "storage-failed" ? task : []));
  }

  #failed(task: SyncTask, cause: unknown): void {
    const error =
      cause instanceof StorageFailure
        ? cause
        : new StorageFailure("storage-failed", `Storage failed for "${task.key}": ${String(cause)}`, cause);
    if (error.code === "storage-failed" && !this.#isClosed) this.#shared.behind.add(task);
    this.#note(() => this.#failures.set(task, error.code));
    this.report(error);
  }

  #wake(tasks: SyncTask[]): void {
    for (const task of tasks) {
      this.#shared.behind.delete(task);
      task.catchUp();
    }
  }

  #note(change: () => unknown): void {
    const before = this.problem;
    change();
    this.#scheduleRetry();
    if (this.problem !== before) this.options.problemChanged?.();
  }

  #scheduleRetry(): void {
    this.#cancelRetry?.();
    const isWanted = this.#isWatched && this.#retriable.length > 0;
    this.#cancelRetry = isWanted ? this.setTimer(() => this.#wake(this.#retriable), retryDelay) : undefined;
  }
}
