import type { MaybePromise } from "../storage/storage";

/** Runs jobs in order. When idle it runs a job at once, so that typing shows in the same frame. */
export class CommandQueue {
  #unfinished = 0;
  #last: Promise<unknown> = Promise.resolve();

  constructor(private readonly finished: () => void) {}

  get isBusy(): boolean {
    return this.#unfinished > 0;
  }

  /** Resolves once every job so far has run. */
  get done(): Promise<unknown> {
    return this.#last;
  }

  add<T>(job: () => MaybePromise<T>): MaybePromise<T> {
    const outcome = this.isBusy ? this.#last.then(job) : job();
    if (!(outcome instanceof Promise)) return outcome;
    this.#unfinished++;
    const result = outcome.finally(() => {
      this.#unfinished--;
      this.finished();
    });
    this.#last = result.catch(() => undefined);
    return result;
  }
}
