import type { MaybePromise } from "./storage";
import type { SetTimer } from "./timers";

export class NoAnswer extends Error {
  constructor() {
    super("It did not answer in two seconds.");
  }
}

// The two seconds are counted in steps, so that a pause of this process does not look like a
// timeout.
const steps = 4;
const step = 500;

/** A storage call's answer, or `NoAnswer` after two seconds. */
export function inTime<T>(answer: MaybePromise<T>, setTimer: SetTimer): MaybePromise<T> {
  if (typeof (answer as Promise<T> | undefined)?.then !== "function") return answer;
  return new Promise((resolve, reject) => {
    let cancel: () => void;
    const wait = (left: number): void => {
      cancel = setTimer(() => (left > 1 ? wait(left - 1) : reject(new NoAnswer())), step);
    };
    wait(steps);
    void Promise.resolve(answer)
      .finally(() => cancel())
      .then(resolve, reject);
  });
}
