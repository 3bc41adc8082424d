/** Time played, in milliseconds. It counts up, so that the host can change the game's length at any point. */
export interface Clock {
  readonly elapsed: number;
  /** When it was last set running; undefined while it stands still. */
  readonly since?: number;
}

export function elapsedAt({ elapsed, since }: Clock, now: number): number {
  // The system's time can step backwards.
  return since === undefined ? elapsed : elapsed + Math.max(0, now - since);
}

export function runClock(clock: Clock, running: boolean, now: number): Clock {
  if (running === (clock.since !== undefined)) return clock;
  return running ? { elapsed: clock.elapsed, since: now } : { elapsed: elapsedAt(clock, now) };
}

export function secondsLeft(clock: Clock, minutes: number, now: number): number {
  return Math.max(0, Math.ceil((minutes * 60_000 - elapsedAt(clock, now)) / 1000));
}
