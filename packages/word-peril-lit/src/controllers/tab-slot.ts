import type { ReactiveController, ReactiveElement } from "lit";
import { Inputs } from "./inputs";
import { tryLock, type Release } from "./tab-lock";

const usedInThisPage = new Set<string>();
/** A removed element keeps its lock until it has saved, which may take longer than anyone waits for a lock. */
const lastSaves = new Map<string | undefined, unknown>();
const slotKey = (name: string, number: number): string => (number === 1 ? name : `${name}~${number}`);
// Nobody has more tabs of one game open than this.
const slotsSearched = 8;

/** The slots that this tab had before a reload. With `now`, remembers those in use instead. */
function slotsOfThisTab(name: string, now?: string[]): string[] {
  try {
    if (now) sessionStorage.setItem(`word-peril:slots:${name}`, now.join("\n"));
    return sessionStorage.getItem(`word-peril:slots:${name}`)?.split("\n").filter(Boolean) ?? [];
  } catch {
    return [];
  }
}

/**
 * A storage key that no other open tab or element is using: the name itself, else `name~2`, and so on.
 * A reloaded tab gets its own back.
 */
class TabSlot {
  readonly key: Promise<string>;
  /** Another tab has the game of this name. */
  isElsewhere = false;
  #claimed: string | undefined;
  #lock: Release | Promise<Release | undefined> | undefined;
  #isHeld = true;

  constructor(name: string, wanted?: string) {
    this.key = this.#claim(name, wanted);
  }

  async #claim(name: string, wanted?: string): Promise<string> {
    const own = slotsOfThisTab(name);
    if (wanted) own.unshift(wanted);
    for (let attempt = 0; ; attempt++) {
      const key = own[attempt] ?? slotKey(name, attempt - own.length + 1);
      if (usedInThisPage.has(key)) continue;
      usedInThisPage.add(key);
      await lastSaves.get(key);
      const release = await tryLock(key, attempt < own.length);
      if (!release || !this.#isHeld) usedInThisPage.delete(key);
      if (!release) continue;
      this.#claimed = key;
      this.#lock = release;
      this.isElsewhere = !wanted && !usedInThisPage.has(name) && key !== name;
      slotsOfThisTab(
        name,
        [...new Set([...usedInThisPage, key])]
          .filter((each) => each.replace(/~\d+$/, "") === name || each === key)
          .sort(),
      );
      return key;
    }
  }

  hold(): void {
    this.#isHeld = true;
    if (!this.#claimed) return;
    usedInThisPage.add(this.#claimed);
    this.#lock ??= tryLock(this.#claimed, true);
  }

  /** Lets go once the last write is done, unless the element has come back by then. */
  async release(saved: unknown): Promise<void> {
    this.#isHeld = false;
    lastSaves.set(this.#claimed, saved);
    if (this.#claimed) usedInThisPage.delete(this.#claimed);
    await Promise.all([this.key, saved]);
    if (this.#isHeld) return;
    const lock = this.#lock;
    this.#lock = undefined;
    (await lock)?.();
  }
}

export interface SlotUser {
  name(): string | undefined;
  saved(): Promise<void> | undefined;
  /** Whether an unfinished game is stored under a key. */
  hasGame(key: string): Promise<boolean>;
}

/** Holds a slot while its element is in a page that is showing, and finds games that closed tabs left in others. */
export class TabSlotController implements ReactiveController {
  #slot: TabSlot | undefined;
  #leftBehind: string | undefined;
  #wanted: string | undefined;
  #isAway = false;
  readonly #inputs = new Inputs();

  constructor(
    private readonly host: ReactiveElement,
    private readonly user: SlotUser,
  ) {
    host.addController(this);
  }

  /** The same promise for as long as the slot is the same. */
  get key(): Promise<string> | undefined {
    return this.#slot?.key;
  }

  get isElsewhere(): boolean {
    return this.#slot?.isElsewhere ?? false;
  }

  get hasLeftBehind(): boolean {
    return this.#leftBehind !== undefined;
  }

  openLeftBehind(): void {
    this.#wanted = this.#leftBehind;
    this.#claimAfresh();
  }

  async findLeftBehind(): Promise<void> {
    const slot = this.#slot;
    const name = this.user.name();
    const own = await slot?.key;
    for (let number = 1; name !== undefined && number <= slotsSearched; number++) {
      if (slot !== this.#slot || !this.host.isConnected) return;
      const key = slotKey(name, number);
      if (key === own || usedInThisPage.has(key) || !(await this.user.hasGame(key))) continue;
      const release = await tryLock(key, false);
      release?.();
      if (!release || slot !== this.#slot) continue;
      this.#leftBehind = key;
      return this.host.requestUpdate();
    }
  }

  hostConnected(): void {
    for (const type of ["pagehide", "pageshow"]) addEventListener(type, this);
  }

  hostUpdate(): void {
    if (!this.host.isConnected || this.#isAway) return;
    const name = this.user.name();
    if (this.#inputs.changedTo(name)) {
      this.#release();
      this.#slot = name === undefined ? undefined : new TabSlot(name, this.#wanted);
      this.#leftBehind = this.#wanted = undefined;
    }
    this.#slot?.hold();
  }

  hostDisconnected(): void {
    for (const type of ["pagehide", "pageshow"]) removeEventListener(type, this);
    this.#release();
  }

  /** A page that Back brings out of the browser's cache may be older than what is stored, so it reads that again. */
  handleEvent({ type, persisted }: PageTransitionEvent): void {
    this.#isAway = type === "pagehide";
    if (this.#isAway) this.#release(true);
    else if (persisted) this.#claimAfresh();
  }

  #claimAfresh(): void {
    this.#inputs.forget();
    this.host.requestUpdate();
  }

  #release(isAtOnce = false): void {
    const saved = this.user.saved();
    // A page that is put away is frozen before its last write can answer.
    void this.#slot?.release(isAtOnce || saved);
  }
}
