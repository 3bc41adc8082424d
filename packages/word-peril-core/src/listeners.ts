/** A session's subscribers. */
export class Listeners {
  private readonly all = new Set<() => void>();

  get isEmpty(): boolean {
    return this.all.size === 0;
  }

  add(listener: () => void): () => void {
    // Wrapped, so that one function can subscribe twice.
    const own = (): void => listener();
    this.all.add(own);
    return () => void this.all.delete(own);
  }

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
