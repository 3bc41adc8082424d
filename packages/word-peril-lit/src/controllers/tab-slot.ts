import type { ReactiveController, ReactiveElement } from "lit";
import { Inputs } from "./inputs";
import { tryLock, type Release } from "./tab-lock";

const usedInThisPage = new Set<string>();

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
  #lock: Promise<Release | undefined> | undefined;
  #isHeld = true;

  constructor(name: string) {
    this.key = this.#claim(name);
  }

  async #claim(name: string): Promise<string> {
    const own = slotsOfThisTab(name);
    for (let attempt = 0; ; attempt++) {
      const number = attempt - own.length + 1;
      const key = own[attempt] ?? (number === 1 ? name : `${name}~${number}`);
      if (usedInThisPage.has(key)) continue;
      usedInThisPage.add(key);
      const release = await tryLock(key, attempt < own.length);
      if (!release || !this.#isHeld) usedInThisPage.delete(key);
      if (!release) continue;
      this.#claimed = key;
      this.#lock = Promise.resolve(release);
      this.isElsewhere = !usedInThisPage.has(name) && key !== name;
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
  async release(saved: Promise<unknown>): Promise<void> {
    this.#isHeld = false;
    if (this.#claimed) usedInThisPage.delete(this.#claimed);
    await Promise.all([this.key, saved]);
    if (this.#isHeld) return;
    const lock = this.#lock;
    this.#lock = undefined;
    (await lock)?.();
  }
}

/** Holds a slot while its element is in a page. */
export class TabSlotController implements ReactiveController {
  #slot: TabSlot | undefined;
  readonly #inputs = new Inputs();

  constructor(
    private readonly host: ReactiveElement,
    private readonly name: () => string | undefined,
    private readonly saved: () => Promise<void> | undefined,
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

  hostUpdate(): void {
    if (!this.host.isConnected) return;
    const name = this.name();
    if (this.#inputs.changedTo(name)) {
      this.hostDisconnected();
      this.#slot = name === undefined ? undefined : new TabSlot(name);
    }
    this.#slot?.hold();
  }

  hostDisconnected(): void {
    void this.#slot?.release(Promise.resolve(this.saved()));
  }
}
