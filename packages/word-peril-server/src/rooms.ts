import { createHash } from "node:crypto";

// No vowels, so that no word is spelled, and no letter that looks like another or like a digit.
const codeLetters = "BCDFGHJMNPRTWXZ";
const forgottenAfter = 2 * 3_600_000;
// Keep a room at least this long after its host leaves, so that a host can reload the page.
const keptAtLeast = 60_000;

/** Room and guest ids are hashes of secrets, so a server that restarts need not remember them. */
export const idOf = (secret: string): string =>
  createHash("sha256").update(secret).digest("hex").slice(0, 32);

export const isCode = (text: string): boolean => new RegExp(`^[${codeLetters}]{6}$`).test(text);

/** The codes that a room may have. It takes the first that no other room has. */
export const codesOf = (id: string): string[] =>
  [id, ...[1, 2, 3].map((attempt) => idOf(id + attempt))].map((hash) =>
    [...Buffer.from(hash, "hex").subarray(0, 6)]
      .map((byte) => codeLetters[byte % codeLetters.length])
      .join(""),
  );

export interface FoundRoom {
  id: string;
  isClosed: boolean;
  /** It is a game that a server runs, and has no host's connection. */
  isGame?: boolean;
}

interface Room extends FoundRoom {
  code: string;
  address: string;
  hosts: number;
  leftAt: number;
}

/** The rooms whose hosts are on this server, or were lately. */
export class Rooms {
  readonly #byId = new Map<string, Room>();
  readonly #byCode = new Map<string, Room>();

  constructor(
    private readonly most: number,
    private readonly mostOfAnAddress: number,
  ) {}

  #forget({ id, code }: Room): void {
    this.#byId.delete(id);
    this.#byCode.delete(code);
  }

  /**
   * Whether one more room fits under `most`. To make space, it forgets the room that has been
   * without a host longest, if that is closed or past `keptAtLeast`.
   */
  #makePlace(rooms: Room[], most: number): boolean {
    if (rooms.length < most) return true;
    const [idle] = rooms
      .filter(
        ({ hosts, leftAt, isClosed }) => hosts === 0 && (isClosed || Date.now() - leftAt >= keptAtLeast),
      )
      .sort((a, b) => a.leftAt - b.leftAt);
    if (idle) this.#forget(idle);
    return idle !== undefined;
  }

  /** Finds a room by its code or its id. */
  find(key: string): FoundRoom | undefined {
    const room = this.#byId.get(key) ?? this.#byCode.get(key);
    if (room?.hosts === 0 && Date.now() - room.leftAt > forgottenAfter) return void this.#forget(room);
    return room && { id: room.id, isClosed: room.isClosed };
  }

  reserve(id: string, code: string, address: string): "too-many-rooms" | "server-full" | undefined {
    const known = this.#byId.get(id);
    if (known) this.#forget(known);
    else if (
      !this.#makePlace(
        [...this.#byId.values()].filter((room) => room.address === address),
        this.mostOfAnAddress,
      )
    )
      return "too-many-rooms";
    else if (!this.#makePlace([...this.#byId.values()], this.most)) return "server-full";
    const room = Object.assign(known ?? { id, address, hosts: 0, leftAt: Date.now() }, {
      code,
      isClosed: false,
    });
    this.#byId.set(id, room);
    this.#byCode.set(code, room);
    return undefined;
  }

  /** `leave` says whether that was the room's last host. */
  enter(id: string): { code: string; close(): void; leave(): boolean } {
    const room = this.#byId.get(id)!;
    room.hosts++;
    return {
      code: room.code,
      close: () => void (room.isClosed = true),
      leave: () => ((room.leftAt = Date.now()), --room.hosts === 0),
    };
  }
}
