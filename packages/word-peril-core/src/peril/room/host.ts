import { Listeners } from "../../listeners";
import { freshSeed } from "../../random";
import { Keeper } from "../../storage/keeper";
import { SharedRecord } from "../../storage/shared-record";
import { createMemoryStorage, type GameStorage } from "../../storage/storage";
import { tidy } from "../../text/capitalise";
import { systemTimer, type SetTimer } from "../../timers";
import { isObject } from "../../type-guards";
import { audienceSnapshot } from "../show/audience";
import type { SessionCommand, SessionSnapshot } from "../show/protocol";
import type { Session } from "../show/session";
import {
  readGuestMessage,
  roomLimits,
  type Frame,
  type GuestMessage,
  type HostMessage,
  type JoinRequest,
  type RoomRefusal,
} from "./messages";
import { roomFormat, type Member, type StoredRoom } from "./room-record";
import { addSeat, isSameName, renamings, seatNames } from "./seating";

/** What a room's host is given. */
export interface RoomHostOptions {
  session: Session;
  /** Carries a message to one guest, or to all. With `isLast`, the guests that it reaches are then cut off. */
  send(text: string, to?: string, isLast?: boolean): void;
  /** Keeps the room through a restart of the host. */
  storage?: GameStorage;
  storageKey?: string;
  now?: () => number;
  setTimer?: SetTimer;
}

/** Who is in a room. */
export interface RoomSnapshot {
  /** Shows the relay that the room is this host's. Empty while there is no room. */
  secret: string;
  guests: readonly (Member & { isConnected: boolean })[];
  seats: readonly string[];
  isLocked: boolean;
}

/** The host's side of a room, over any transport. It trusts no message. */
export interface RoomHost {
  getSnapshot(): RoomSnapshot;
  subscribe(listener: () => void): () => void;
  /** Begins a new room. The secret must be one that nobody can guess. */
  open(secret: string): void;
  /** `guest` must come from the transport, and never from the message. */
  receive(guest: string, text: unknown): void;
  left(guest: string): void;
  /** With no seat, the guest only watches. */
  move(guest: string, seat?: string): void;
  remove(guest: string): void;
  lock(isLocked: boolean): void;
  /** Ends the room for everyone. */
  close(): void;
  /** Leaves no timer, and keeps the room for the next host under the same key. */
  dispose(): Promise<void>;
}

const forgottenAfter = 2 * 3_600_000;
// A guest says hello every five seconds.
const silentAfter = 12_000;

const refusals = {
  locked: "The host has locked the room.",
  removed: "The host has removed you from the room.",
  closed: "The host has closed the room.",
  "room-full": `The room has its ${roomLimits.guests} guests.`,
  "bad-name": `A name needs 1 to ${roomLimits.name} characters.`,
  "name-taken": "Somebody has that name. Choose another, or join their team.",
  "no-seat": "There is no such seat, or no seat left.",
  "not-allowed": "Only a guest with a seat can play.",
  "invalid-action": "That message is not one that a guest can send.",
};
const refusal = (code: keyof typeof refusals): RoomRefusal => ({ code, message: refusals[code] });

/** Resolves once a room that was open under `storageKey` is back. */
export async function hostRoom(options: RoomHostOptions): Promise<RoomHost> {
  const { session, now = Date.now, setTimer = systemTimer } = options;
  const keeper = new Keeper(options.storage ?? createMemoryStorage(), { setTimer });
  const record = new SharedRecord(
    keeper,
    `word-peril:room:${options.storageKey ?? "default"}`,
    roomFormat,
    (_, mine: StoredRoom) => mine,
  );
  const [stored] = await Promise.all([record.catchUp(), session.ready]);
  const listeners = new Listeners();
  const heard = new Map<string, number>();
  const answers = new Map<string, { id: string; refusal: Promise<RoomRefusal | undefined> }>();
  let room = now() - stored.time < forgottenAfter ? stored : roomFormat.empty;
  let names = seatNames(session.getSnapshot());
  let last: { snapshot: SessionSnapshot; frame: Frame } | undefined;
  let joining = Promise.resolve();
  let cancelTick = setTimer(tick, silentAfter / 2);

  const say = (message: HostMessage, to?: string, isLast?: boolean): void =>
    options.send(JSON.stringify(message), to, isLast);
  const memberOf = (guest: string): Member | undefined => room.members.find(({ id }) => id === guest);
  const without = (guest: string): Member[] => room.members.filter(({ id }) => id !== guest);

  function change(part: Partial<StoredRoom>): void {
    const changed = (room = { ...room, ...part, time: now() });
    void record.change(() => changed);
    listeners.notify();
  }

  function tick(): void {
    cancelTick = setTimer(tick, silentAfter / 2);
    for (const [guest, time] of heard) if (now() - time > silentAfter) left(guest);
    if (room.secret && now() - room.time > 60_000) change({});
  }

  function left(guest: string): void {
    if (heard.delete(guest)) listeners.notify();
  }

  function frame(): Frame {
    const snapshot = session.getSnapshot();
    if (last?.snapshot !== snapshot)
      last = { snapshot, frame: { id: freshSeed(), snapshot: audienceSnapshot(snapshot) } };
    return last.frame;
  }

  function tellStanding(guest: string, seen?: unknown): void {
    const member = memberOf(guest);
    const news = member && seen !== frame().id ? frame() : undefined;
    say(
      { type: "standing", name: member?.name, seat: member?.seat, seats: names.filter(Boolean), frame: news },
      guest,
    );
  }

  function follow(): void {
    const current = seatNames(session.getSnapshot());
    const renamed = renamings(names, current);
    // A name that is being typed again is empty for a moment.
    names = current.map(
      (name, seat) =>
        name || (session.getSnapshot().view || current.includes(names[seat]!) ? "" : (names[seat] ?? "")),
    );
    if (!room.secret) return;
    const moved = room.members.filter(({ seat = "" }) => renamed.has(seat));
    if (moved.length > 0)
      change({
        members: room.members.map((member) => ({
          ...member,
          seat: renamed.get(member.seat ?? "") ?? member.seat,
        })),
      });
    for (const { id } of moved) tellStanding(id);
    say({ type: "frame", ...frame() });
  }

  function barred(guest: string): RoomRefusal | undefined {
    if (room.removed.includes(guest)) return refusal("removed");
    if (memberOf(guest)) return undefined;
    if (room.isLocked) return refusal("locked");
    const isFull =
      new Set([...heard.keys(), ...room.members.map(({ id }) => id)]).add(guest).size > roomLimits.guests;
    return isFull ? refusal("room-full") : undefined;
  }

  async function join(
    guest: string,
    { name: given, team, isWatching }: JoinRequest,
  ): Promise<RoomRefusal | undefined> {
    // Only the host moves a guest who is in.
    if (memberOf(guest)) return undefined;
    const name = tidy(given);
    if (!name || [...name].length > roomLimits.name) return refusal("bad-name");
    const { settings } = session.getSnapshot();
    let seat = isWatching
      ? undefined
      : seatNames(session.getSnapshot()).find((each) => each && isSameName(each, team ?? name));
    if (!isWatching && team === undefined) {
      const taken = [
        ...room.members.map(({ seat = "" }) => seat),
        ...(settings.computers ?? []).map((computer) => computer.name),
      ];
      if (taken.some((each) => isSameName(each, name))) return refusal("name-taken");
      seat ??= (await addSeat(session, name)) ? name : undefined;
    }
    if (!isWatching && seat === undefined) return refusal("no-seat");
    change({ members: [...room.members, { id: guest, name, seat }] });
    return undefined;
  }

  async function play(
    guest: string,
    { revision, command }: Extract<GuestMessage, { type: "move" }>,
  ): Promise<RoomRefusal | undefined> {
    const snapshot = session.getSnapshot();
    const as = seatNames(snapshot).findIndex((name) => name && name === memberOf(guest)?.seat);
    if (as < 0) return refusal("not-allowed");
    // With no host, the players go on to the next puzzle themselves.
    const goesOn = snapshot.settings.hostless && isObject(command) && command.type === "nextRound";
    const error = await (goesOn
      ? session.send({ type: "nextRound" }, { revision })
      : session.send(command as SessionCommand, { as, revision }));
    return error && { code: error.code, message: error.message };
  }

  function receive(guest: string, text: unknown): void {
    const bar = room.secret ? barred(guest) : refusal("closed");
    if (bar) return say({ type: "refused", refusal: bar }, guest, true);
    const isNew = !heard.has(guest);
    heard.set(guest, now());
    if (isNew) listeners.notify();
    const message = readGuestMessage(text);
    if (!message) return say({ type: "refused", refusal: refusal("invalid-action") }, guest);
    if (message.type === "hello") return tellStanding(guest, message.frame);
    if (message.type === "join") {
      // One at a time, so that two guests cannot take one seat.
      joining = joining.then(async () => {
        const refused = barred(guest) ?? (await join(guest, message));
        if (refused) say({ type: "refused", refusal: refused }, guest);
        tellStanding(guest);
      });
      return;
    }
    const { id } = message;
    const answer =
      answers.get(guest)?.id === id ? answers.get(guest)! : { id, refusal: play(guest, message) };
    if (memberOf(guest)) answers.set(guest, answer);
    void answer.refusal.then((refusal) => say({ type: "answer", id, refusal }, guest));
  }

  const unsubscribe = session.subscribe(follow);
  return {
    getSnapshot: () => ({
      secret: room.secret,
      guests: room.members.map((member) => ({ ...member, isConnected: heard.has(member.id) })),
      seats: seatNames(session.getSnapshot()).filter(Boolean),
      isLocked: room.isLocked,
    }),
    subscribe: (listener) => listeners.add(listener),
    open: (secret) => change({ ...roomFormat.empty, secret }),
    receive,
    left,
    move(guest, seat) {
      change({ members: room.members.map((member) => (member.id === guest ? { ...member, seat } : member)) });
      tellStanding(guest);
    },
    remove(guest) {
      heard.delete(guest);
      answers.delete(guest);
      change({ members: without(guest), removed: [...room.removed, guest] });
      say({ type: "refused", refusal: refusal("removed") }, guest, true);
    },
    lock: (isLocked) => change({ isLocked }),
    close() {
      say({ type: "refused", refusal: refusal("closed") }, undefined, true);
      heard.clear();
      change(roomFormat.empty);
    },
    dispose() {
      cancelTick();
      unsubscribe();
      return keeper.settle();
    },
  };
}
