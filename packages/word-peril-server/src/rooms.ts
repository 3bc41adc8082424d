import { createHash } from "node:crypto";

// No vowels, so that no word is spelled, and no letter that looks like another or like a digit.
const codeLetters = "BCDFGHJMNPRTWXZ";
const forgottenAfter = 2 * 3_600_000;

/** A room's id and a guest's both follow from a secret, so a server that restarts need remember nothing. */
export const idOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("hex").slice(0, 32);

export const codeOf = (id: string): string =>
  [...Buffer.from(id, "hex").subarray(0, 6)].map((byte) => codeLetters[byte % codeLetters.length]).join("");

/** The rooms whose hosts are on this server, or were lately. */
export class Rooms {
  readonly #byCode = new Map<string, { id: string; hosts: number; leftAt: number }>();

  constructor(private readonly most: number) {}

  find(code: string): string | undefined {
    const room = this.#byCode.get(code);
    if (room?.hosts === 0 && Date.now() - room.leftAt > forgottenAfter) this.#byCode.delete(code);
    return this.#byCode.get(code)?.id;
  }

  /** Says whether there is a place for a room. A full server forgets the one that has been without a host longest. */
  reserve(id: string): boolean {
    if (this.#byCode.has(codeOf(id))) return true;
    if (this.#byCode.size >= this.most) {
      const [idle] = [...this.#byCode]
        .filter(([, { hosts }]) => hosts === 0)
        .sort(([, a], [, b]) => a.leftAt - b.leftAt);
      // A host who reloads is back within the minute.
      if (!idle || Date.now() - idle[1].leftAt < 60_000) return false;
      this.#byCode.delete(idle[0]);
    }
    this.#byCode.set(codeOf(id), { id, hosts: 0, leftAt: Date.now() });
    return true;
  }

  /** Returns what to call when that host leaves, which says whether it was the last. */
  enter(id: string): () => boolean {
    const room = this.#byCode.get(codeOf(id))!;
    room.hosts++;
    return () => {
      room.leftAt = Date.now();
      return --room.hosts === 0;
    };
  }
}
