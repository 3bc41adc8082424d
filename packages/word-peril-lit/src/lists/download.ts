/** One download at a time: beginning another stops the one before. */
export class Download {
  #controller: AbortController | undefined;

  get isRunning(): boolean {
    return this.#controller !== undefined;
  }

  begin(): AbortSignal {
    this.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }

  finish(): void {
    this.#controller = undefined;
  }

  /** Says whether there was one to stop. */
  abort(): boolean {
    const { isRunning } = this;
    this.#controller?.abort();
    this.finish();
    return isRunning;
  }
}
