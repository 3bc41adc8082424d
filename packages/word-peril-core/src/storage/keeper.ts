import { NoAnswer } from "./deadline";
import { type StorageError, type StorageErrorCode, StorageFailure } from "./error";
import type { GameStorage, MaybePromise } from "./storage";
import { type SetTimer, systemTimer } from "./timers";

/** Some of storage's catching up with memory. Duties with one key take turns. */
export interface Duty {
  readonly key: string;
  catchUp(): unknown;
}

/** What all the keepers of one storage object share. */
interface Shared {
  /** The last turn for each key, which resolves to whether the storage had stopped answering. */
  turns: Map<string, Promise<boolean>>;
  behind: Set<Duty>;
}

const sharedBy = new WeakMap<GameStorage, Shared>();
export const retryDelay = 5000;

/** Runs one owner's storage work, and remembers what failed until it has caught up. It never rejects. */
export class Keeper {
  readonly setTimer: SetTimer;
  readonly #shared: Shared;
  readonly #failures = new Map<Duty, StorageErrorCode>();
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

  /** Writing does not mend what was set aside, so that is told for as long as the owner lasts. */
  get problem(): StorageErrorCode | undefined {
    return [...this.#failures.values()].at(-1) ?? (this.#hasSetAside ? "record-damaged" : undefined);
  }

  /** Does some work in the duty's turn. If that fails, `fallBack` runs in the same turn. */
  attempt(
    duty: Duty,
    work: () => Promise<void>,
    fallBack?: (isSilent: boolean) => MaybePromise<void>,
  ): Promise<unknown> {
    const { turns, behind } = this.#shared;
    const run = async (wasSilent: boolean): Promise<boolean> => {
      behind.delete(duty);
      try {
        // Those in the queue have waited their two seconds already.
        if (wasSilent) throw new NoAnswer();
        await work();
      } catch (cause) {
        await fallBack?.(cause instanceof NoAnswer);
        this.#failed(duty, cause);
        return cause instanceof NoAnswer;
      }
      this.#note(() => this.#failures.delete(duty));
      this.#wake([...behind]);
      return false;
    };
    const turn = (turns.get(duty.key) ?? Promise.resolve(false)).then(run).finally(() => {
      this.#running.delete(turn);
      if (turns.get(duty.key) === turn) turns.delete(duty.key);
    });
    turns.set(duty.key, turn);
    this.#running.add(turn);
    return turn;
  }

  /** Resolves once nothing is running. */
  async idle(): Promise<void> {
    while (this.#running.size > 0) await Promise.all(this.#running);
  }

  /** Gives what is behind one more try, and waits for it. */
  async settle(): Promise<void> {
    await this.idle();
    this.#wake(this.#retriable);
    await this.idle();
  }

  /** While someone is watching, what is behind is tried again now and then. */
  watch(isWatched: boolean): void {
    this.#isWatched = isWatched;
    this.#scheduleRetry();
  }

  /** Gives up what is still behind. */
  close(): void {
    this.#isClosed = true;
    for (const duty of this.#failures.keys()) this.#shared.behind.delete(duty);
    this.watch(false);
  }

  /** A game that is opened again belongs to its new session: only the old one's own moves still write it. */
  takeOver(key: string): void {
    for (const duty of this.#shared.behind) if (duty.key === key) this.#shared.behind.delete(duty);
  }

  /** Gives up a task whose owner has no more use for it. */
  forget(duty: Duty): void {
    this.#shared.behind.delete(duty);
    this.#note(() => this.#failures.delete(duty));
  }

  report(error: StorageError): void {
    if (error.code === "record-damaged") this.#note(() => (this.#hasSetAside = true));
    try {
      this.options.onError?.(error);
    } catch {
      // There is nobody else to tell, and saving must go on.
    }
  }

  get #retriable(): Duty[] {
    return [...this.#failures].flatMap(([duty, code]) => (code === "storage-failed" ? duty : []));
  }

  #failed(duty: Duty, cause: unknown): void {
    const error =
      cause instanceof StorageFailure
        ? cause
        : new StorageFailure("storage-failed", `Storage failed for "${duty.key}": ${String(cause)}`, cause);
    if (error.code === "storage-failed" && !this.#isClosed) this.#shared.behind.add(duty);
    this.#note(() => this.#failures.set(duty, error.code));
    this.report(error);
  }

  #wake(duties: Duty[]): void {
    for (const duty of duties) {
      this.#shared.behind.delete(duty);
      duty.catchUp();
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
