import { type Release, tryLock } from "./tab-lock";

const usedInThisPage = new Set<string>();
/** The final save of each closed game. It holds the lock, and may take longer than `tryLock` waits. */
const lastSaves = new Map<string, unknown>();
const slotKey = (name: string, number: number): string => (number === 1 ? name : `${name}~${number}`);
// How many keys to search for an abandoned game. More tabs of one game than this are unlikely.
const slotsSearched = 8;

/** The storage keys that this tab used before a reload. With `now`, stores those keys first. */
function slotsOfThisTab(name: string, now?: string[]): string[] {
  try {
    if (now) sessionStorage.setItem(`word-peril:slots:${name}`, now.join("\n"));
    return sessionStorage.getItem(`word-peril:slots:${name}`)?.split("\n").filter(Boolean) ?? [];
  } catch {
    return [];
  }
}

/** A storage key that no other open tab or game is using. */
export interface Tab {
  /** The name itself, else `name~2`, and so on. A reloaded tab gets its own back. */
  readonly key: Promise<string>;
  /** Whether another tab holds the key `name`. Valid once `key` has resolved. */
  readonly isElsewhere: boolean;
  /** The key of an unfinished game that a closed tab has left. */
  findLeftBehind(hasGame: (key: string) => Promise<boolean>): Promise<string | undefined>;
  /** Lets go of the key once `saved` has settled. */
  release(saved?: unknown): Promise<void>;
}

/** Claims a key for a saved game. `wanted` is tried first. */
export function claimTab(name: string, wanted?: string): Tab {
  let claimed: { key: string; release: Release } | undefined;
  let isReleased = false;

  async function claim(): Promise<string> {
    const own = [...(wanted ? [wanted] : []), ...slotsOfThisTab(name)];
    for (let attempt = 0; ; attempt++) {
      const key = own[attempt] ?? slotKey(name, attempt - own.length + 1);
      if (usedInThisPage.has(key)) continue;
      usedInThisPage.add(key);
      await lastSaves.get(key);
      const release = await tryLock(key, attempt < own.length);
      if (!release || isReleased) usedInThisPage.delete(key);
      if (!release) continue;
      claimed = { key, release };
      tab.isElsewhere = !wanted && !usedInThisPage.has(name) && key !== name;
      slotsOfThisTab(
        name,
        [...new Set([...usedInThisPage, key])]
          .filter((each) => each.replace(/~\d+$/, "") === name || each === key)
          .sort(),
      );
      return key;
    }
  }

  const tab = {
    // Deferred, so that a game that replaces another in this page can take over its key.
    key: Promise.resolve().then(claim),
    isElsewhere: false,
    async findLeftBehind(hasGame: (key: string) => Promise<boolean>) {
      await tab.key;
      for (let number = 1; number <= slotsSearched && !isReleased; number++) {
        const key = slotKey(name, number);
        const release = !usedInThisPage.has(key) && (await hasGame(key)) && (await tryLock(key, false));
        if (release) return (release(), key);
      }
      return undefined;
    },
    async release(saved?: unknown) {
      isReleased = true;
      const done = Promise.all([tab.key, saved]).then(() => claimed!.release());
      if (claimed) {
        lastSaves.set(claimed.key, done);
        usedInThisPage.delete(claimed.key);
      }
      await done;
    },
  };
  return tab;
}
