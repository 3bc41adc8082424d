import type { ReactiveController, ReactiveElement } from "lit";

/** Keeps the screen awake for as long as that is wanted. */
export class WakeLockController implements ReactiveController {
  #isOn = false;
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  // The browser drops the lock whenever the page is hidden.
  readonly #request = (): void => {
    this.#release();
    if (!document.hidden) this.#lock = navigator.wakeLock?.request("screen").catch(() => undefined);
  };

  constructor(
    private readonly host: ReactiveElement,
    private readonly isWanted: () => boolean,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    if (!this.host.isConnected || !this.isWanted()) return this.hostDisconnected();
    if (this.#isOn) return;
    this.#isOn = true;
    document.addEventListener("visibilitychange", this.#request);
    this.#request();
  }

  hostDisconnected(): void {
    this.#isOn = false;
    document.removeEventListener("visibilitychange", this.#request);
    this.#release();
  }

  #release(): void {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
