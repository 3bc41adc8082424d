import type { ReactiveController, ReactiveElement } from "lit";

type FeaturePolicy = { featurePolicy?: { allowsFeature(name: string): boolean } };

/** Keeps the screen awake for as long as that is wanted. */
export class WakeLockController implements ReactiveController {
  #lock: Promise<WakeLockSentinel | undefined> | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly isWanted: () => boolean,
  ) {
    host.addController(this);
    // WebKit refuses the lock until a key or a tap.
    for (const type of ["keydown", "click"])
      host.addEventListener(type, () => this.hostUpdated(), { capture: true });
  }

  hostConnected(): void {
    document.addEventListener("visibilitychange", this);
  }

  hostUpdated(): void {
    if (!this.host.isConnected || !this.isWanted() || document.hidden) return this.#release();
    // In an iframe without this permission, each request would log an error.
    if ((document as FeaturePolicy).featurePolicy?.allowsFeature("screen-wake-lock") === false) return;
    this.#lock ??= navigator.wakeLock?.request("screen").catch(() => (this.#lock = undefined));
  }

  hostDisconnected(): void {
    document.removeEventListener("visibilitychange", this);
    this.#release();
  }

  /** The browser drops the lock whenever the page is hidden. */
  handleEvent(): void {
    this.hostUpdated();
  }

  #release(): void {
    void this.#lock?.then((lock) => lock?.release());
    this.#lock = undefined;
  }
}
