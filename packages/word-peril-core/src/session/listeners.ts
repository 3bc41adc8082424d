/** A session's subscribers. */
export class Listeners {
  private readonly all = new Set<() => void>();

  /** `watched` is called on each subscribe and unsubscribe, with whether any listener remains. */
  constructor(private readonly watched?: (isWatched: boolean) => void) {}

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  readonly add = (listener: () => void): (() => void) => {
    // Wrapped, so that one function can subscribe twice.
    const own = (): void => listener();
    this.all.add(own);
    this.watched?.(true);
    return () => {
      this.all.delete(own);
      this.watched?.(!this.isEmpty);
    };
  };

  notify(): void {
    for (const listener of [...this.all]) {
      try {
        listener();
      } catch (error) {
        // Reported as uncaught, as an event listener's would be, without stopping the game.
        void Promise.reject(error);
      }
    }
  }
}
