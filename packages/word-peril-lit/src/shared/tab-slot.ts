type Release = () => void;

// Long enough for a page that is being reloaded, or an element that is being replaced, to let go.
const handOver = 600;

function tryWebLock(name: string, wait: boolean): Promise<Release | undefined> {
  return new Promise((resolve, reject) => {
    const options = wait ? { signal: AbortSignal.timeout(handOver) } : { ifAvailable: true };
    const hold = (lock: Lock | null): unknown =>
      lock ? new Promise<void>((release) => resolve(release)) : resolve(undefined);
    navigator.locks
      .request(name, options, hold)
      .catch((error: Error) => (options.signal?.aborted ? resolve(undefined) : reject(error)));
  });
}

/** Pages on plain HTTP have no Web Locks, so there a tab asks the others. */
async function tryByAsking(name: string): Promise<Release | undefined> {
  const channel = new BroadcastChannel(`${name}:lock`);
  const isTaken = await new Promise((resolve) => {
    channel.onmessage = ({ data }) => data === "taken" && resolve(true);
    channel.postMessage("free?");
    setTimeout(resolve, handOver / 3);
  });
  if (isTaken) return void channel.close();
  channel.onmessage = ({ data }) => data === "free?" && channel.postMessage("taken");
  return () => channel.close();
}

function tryLock(key: string, wait: boolean): Promise<Release | undefined> {
  const name = `word-peril:${key}`;
  // A sandboxed frame may lock nothing, but it shares nothing either.
  return (navigator.locks ? tryWebLock(name, wait) : tryByAsking(name)).catch(() => () => undefined);
}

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
export class TabSlot {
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
