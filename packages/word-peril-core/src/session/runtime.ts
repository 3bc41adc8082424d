import { type GameError, isGameError, wrongPhase } from "../history/error";
import { freshSeed } from "../random";
import type { StorageError } from "../storage/error";
import { StorageSync } from "../storage/sync";
import { createMemoryStorage, type GameStorage, type MaybePromise } from "../storage/storage";
import type { SetTimer } from "../storage/timers";
import { Listeners } from "./listeners";
import type { Effect, Program, RuntimeMessage } from "./program";

export interface RuntimeOptions {
  storage?: GameStorage;
  onError?(error: StorageError): void;
  now?: () => number;
  random?: () => number;
  setTimer?: SetTimer;
}

/** Does an effect, and gives the message that tells of its result. */
export type Perform<Work, Message> = (effect: Work) => MaybePromise<Message | void>;

type Outcome = MaybePromise<GameError | undefined>;

/** Runs a program. It is the only part of a session that queues, waits, sets a timer or calls a listener. */
export class Runtime<State, Message, Work extends Effect, Snapshot> {
  readonly sync: StorageSync;
  perform!: Perform<Work, Message>;
  readonly #now: () => number;
  readonly #random: () => number;
  readonly #listeners = new Listeners((isWatched) => this.#watch(isWatched));
  /** Internal listeners. They are called on each change but do not count as watching the session. */
  readonly observers = new Listeners();
  readonly #timers = new Map<string, () => void>();
  readonly #effects: Work[] = [];
  readonly #running = new Set<Promise<unknown>>();
  #queued = 0;
  #queue: Promise<unknown> = Promise.resolve();
  #updatedAt = 0;
  #taken: { from: unknown[]; snapshot: Snapshot } | undefined;
  #version = 0;
  #isDisposed = false;

  constructor(
    private readonly program: Program<State, Message, Work, Snapshot>,
    public state: State,
    {
      storage = createMemoryStorage(),
      onError,
      setTimer,
      now = Date.now,
      random = Math.random,
    }: RuntimeOptions,
  ) {
    this.sync = new StorageSync(storage, { onError, setTimer, problemChanged: () => this.#publish() });
    [this.#now, this.#random] = [now, random];
  }

  /** If the queue is empty the message is handled synchronously, so that a key shows in the same frame. */
  readonly send = (message: Message): Outcome =>
    this.#isDisposed ? wrongPhase("This session has been disposed of.") : this.#enqueue(message);

  readonly subscribe = this.#listeners.add;

  readonly getSnapshot = (): Snapshot => {
    const [now, isBusy, storageProblem] = [this.#now(), this.#queued > 0, this.sync.problem];
    const from = [this.#version, isBusy, storageProblem, this.program.moment?.(this.state, now)];
    if (!this.#taken?.from.every((part, index) => part === from[index]))
      this.#taken = { from, snapshot: this.program.snapshot(this.state, { now, isBusy, storageProblem }) };
    return this.#taken.snapshot;
  };

  /** Resolves once the state is as wanted, or the session is disposed of. */
  async until(isReached: (state: State) => boolean): Promise<void> {
    while (!isReached(this.state) && !this.#isDisposed)
      await new Promise<void>((changed) => {
        const stop = this.observers.add(() => (stop(), changed()));
      });
    await this.#queue;
  }

  /** Resolves once all work and writes are done, retrying failed ones once. It also waits for `more`. */
  async saved(more?: () => Promise<void>): Promise<void> {
    await this.#idle();
    if (more) await more().then(() => this.#idle());
    await this.sync.settle();
    // A retried read may have restored a game, which starts more work.
    await this.#idle();
  }

  async dispose(): Promise<void> {
    if (this.#isDisposed) return this.#idle();
    this.#isDisposed = true;
    this.sync.watch(false);
    void this.#enqueue({ type: "closing" });
    this.#publish();
    await this.saved();
    this.sync.close();
  }

  async #idle(): Promise<void> {
    do await Promise.all([this.#queue, ...this.#running, this.sync.idle()]);
    while (this.#queued + this.#running.size > 0);
  }

  #enqueue(message: Message | RuntimeMessage): Outcome {
    const version = this.#version;
    let outcome = this.#queued > 0 ? this.#queue.then(() => this.#run([message])) : this.#run([message]);
    if (outcome instanceof Promise) {
      this.#queued++;
      outcome = outcome.finally(() => (this.#queued--, this.#publish()));
      this.#queue = outcome.catch(() => undefined);
    }
    if (this.#version !== version || outcome instanceof Promise) this.#publish();
    else this.#startEffects();
    return outcome;
  }

  /** Handles a message and those that follow from it, until one is refused. */
  #run(messages: (Message | RuntimeMessage)[]): Outcome {
    while (messages.length > 0) {
      const { state, effects = [], waitFor, next = [], refusal } = this.#update(messages.shift()!);
      if (state !== this.state) this.#version++;
      this.state = state;
      this.#effects.push(...effects);
      if (refusal) return refusal;
      messages.unshift(...next);
      if (waitFor) return this.#wait(waitFor, messages);
    }
    return undefined;
  }

  async #wait(effect: Work, messages: (Message | RuntimeMessage)[]): Promise<GameError | undefined> {
    // Yield first, so that this message is counted as queued before an effect can send another.
    await undefined;
    this.#startEffects();
    const result = await this.perform(effect);
    return this.#run(result ? [result, ...messages] : messages);
  }

  #update(message: Message | RuntimeMessage): ReturnType<typeof this.program.update> {
    const now = (this.#updatedAt = this.#now());
    try {
      return this.program.update(this.state, message, { now, random: this.#random, newId: freshSeed });
    } catch (error) {
      if (isGameError(error)) return { state: this.state, refusal: error };
      throw error;
    }
  }

  #startEffects(): void {
    for (const effect of this.#effects.splice(0)) {
      const result = this.perform(effect);
      if (!result) continue;
      const running: Promise<unknown> = Promise.resolve(result)
        .then((message) => message && !(effect.isSlow && this.#isDisposed) && this.#enqueue(message))
        .finally(() => this.#running.delete(running));
      if (!effect.isSlow) this.#running.add(running);
    }
  }

  /** Tells the program whether it has listeners. This skips the queue and notifies nobody. */
  #watch(isWatched: boolean): void {
    if (this.#isDisposed) return;
    this.sync.watch(isWatched);
    const { state, effects = [] } = this.#update({ type: "watched", isWatched });
    this.state = state;
    this.#effects.push(...effects);
    this.#setTimers();
    this.#startEffects();
  }

  #setTimers(): void {
    const now = this.#updatedAt;
    const timers = this.#isDisposed ? [] : this.program.timers(this.state, now);
    for (const [key, cancel] of this.#timers)
      if (!timers.some((timer) => timer.key === key)) {
        cancel();
        this.#timers.delete(key);
      }
    for (const { key, at, message } of timers) {
      if (this.#timers.has(key)) continue;
      const fire = (): void => {
        const forget = (): void => {
          if (this.#timers.get(key) === cancel) this.#timers.delete(key);
          this.#setTimers();
        };
        const outcome = this.#enqueue(message);
        if (outcome instanceof Promise) void outcome.then(forget);
        else forget();
      };
      const cancel = this.sync.setTimer(fire, Math.max(0, at - now));
      this.#timers.set(key, cancel);
    }
  }

  #publish(): void {
    this.#setTimers();
    this.#startEffects();
    this.observers.notify();
    if (!this.#isDisposed) this.#listeners.notify();
  }
}
