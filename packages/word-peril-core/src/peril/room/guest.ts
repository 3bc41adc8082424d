import { Listeners } from "../../listeners";
import { freshSeed } from "../../random";
import { systemTimer, type SetTimer } from "../../timers";
import type { SessionSnapshot } from "../show/protocol";
import type { GuestMessage, HostMessage, JoinRequest, RoomRefusal } from "./messages";
import { seatNames } from "./seating";

/** What a guest knows. */
export interface GuestSnapshot {
  /** The host has answered lately. */
  isConnected: boolean;
  /** Once the host has let the guest in. */
  name?: string;
  /** The seat's name, and its number among the game's players. */
  seat?: { name: string; player: number };
  /** The seats that can be shared, once the host has been heard. */
  seats?: readonly string[];
  show?: SessionSnapshot;
  /** Why the guest is not in. */
  refusal?: RoomRefusal;
}

/** A guest's side of a room, over any transport. */
export interface RoomGuest {
  getSnapshot(): GuestSnapshot;
  subscribe(listener: () => void): () => void;
  /** The transport calls these two. */
  receive(text: string): void;
  setLinked(isLinked: boolean): void;
  join(request: JoinRequest): void;
  /** A move counts once or is refused. One that is on its way when the link breaks is answered when it mends. */
  send(command: { type: string }): Promise<RoomRefusal | undefined>;
  dispose(): void;
}

const [restless, calm] = [1500, 5000];
const longestCommand = 900;
const notConnected: RoomRefusal = { code: "not-connected", message: "The host cannot be reached." };

/** `send` carries a message to the host. It may lose one, since each is sent until it is answered. */
export function joinRoom({
  send,
  setTimer = systemTimer,
}: {
  send(text: string): void;
  setTimer?: SetTimer;
}): RoomGuest {
  const listeners = new Listeners();
  const moves = new Map<string, { message: GuestMessage; answer(refusal?: RoomRefusal): void }>();
  let snapshot: GuestSnapshot = { isConnected: false };
  let seat: string | undefined;
  let frame: string | undefined;
  let request: JoinRequest | undefined;
  let isAwaiting = false;
  let cancelBeat: (() => void) | undefined;

  const say = (message: GuestMessage): void => send(JSON.stringify(message));

  function publish(change: Partial<GuestSnapshot>): void {
    snapshot = { ...snapshot, ...change };
    const player = seat && snapshot.show ? seatNames(snapshot.show).indexOf(seat) : -1;
    snapshot.seat = player < 0 ? undefined : { name: seat!, player };
    listeners.notify();
  }

  function scheduleBeat(): void {
    cancelBeat?.();
    cancelBeat = setTimer(beat, snapshot.isConnected && snapshot.name && moves.size === 0 ? calm : restless);
  }

  function beat(): void {
    if (isAwaiting && snapshot.isConnected) publish({ isConnected: false });
    isAwaiting = true;
    scheduleBeat();
    say(request ? { type: "join", ...request } : { type: "hello", frame });
    for (const { message } of moves.values()) say(message);
  }

  function refuseMoves(refusal: RoomRefusal): void {
    for (const { answer } of moves.values()) answer(refusal);
    moves.clear();
  }

  function receive(text: string): void {
    const message = JSON.parse(text) as HostMessage;
    isAwaiting = false;
    if (message.type === "frame") {
      if (!snapshot.name) return;
      frame = message.id;
      publish({ isConnected: true, show: message.snapshot });
    } else if (message.type === "standing") {
      ({ seat } = message);
      if (message.name) request = undefined;
      frame = message.frame?.id ?? frame;
      publish({
        isConnected: true,
        name: message.name,
        seats: message.seats,
        show: message.frame?.snapshot ?? snapshot.show,
        ...(message.name && { refusal: undefined }),
      });
    } else if (message.type === "answer") {
      moves.get(message.id)?.answer(message.refusal);
      moves.delete(message.id);
    } else if (message.refusal.code !== "too-fast") {
      // What was dropped for its speed is sent again at the next beat.
      request = undefined;
      refuseMoves(message.refusal);
      const isOut = ["removed", "closed"].includes(message.refusal.code);
      if (isOut || !snapshot.name) publish({ refusal: message.refusal, name: undefined, show: undefined });
    }
  }

  return {
    getSnapshot: () => snapshot,
    subscribe: (listener) => listeners.add(listener),
    receive,
    setLinked(isLinked) {
      isAwaiting = false;
      if (isLinked) beat();
      else publish({ isConnected: false });
    },
    join(given) {
      request = given;
      publish({ refusal: undefined });
      say({ type: "join", ...given });
    },
    async send(command) {
      if (!snapshot.isConnected || !snapshot.show) return snapshot.refusal ?? notConnected;
      if (JSON.stringify(command ?? null).length > longestCommand)
        return { code: "too-large", message: "That move is too long." };
      const id = freshSeed();
      const message: GuestMessage = { type: "move", id, revision: snapshot.show.revision, command };
      return new Promise((answer) => {
        moves.set(id, { message, answer });
        scheduleBeat();
        say(message);
      });
    },
    dispose() {
      cancelBeat?.();
      refuseMoves(notConnected);
    },
  };
}
