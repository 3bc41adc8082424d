import { freshSeed } from "../../random";
import { Listeners } from "../../session/listeners";
import { type SetTimer, systemTimer } from "../../storage/timers";
import { mapPictures, picturesIn } from "../show/pictures";
import type { SessionSnapshot } from "../show/protocol";
import { roomLimits, type RoomRefusal, roomRefusal } from "./limits";
import type {
  Frame,
  GuestMessage,
  HostMessage,
  JoinRequest,
  OwnerAction,
  OwnersView,
  Shared,
} from "./messages";
import { patched } from "./patch";

/** What a guest knows. */
export interface GuestSnapshot {
  /** The host has answered lately. */
  isConnected: boolean;
  /** The guest's name, once the host has let them in. */
  name?: string;
  /** The seat's name, and its number among the game's players. A seat that waits for the next game has -1. */
  seat?: { name: string; player: number };
  /** Before the guest is in: the teams that can be joined. */
  seats?: readonly string[];
  /** The room is locked, so a guest who leaves must ask to come back. */
  isLocked?: boolean;
  /** The game runs on a server, with no host. */
  isOnline?: boolean;
  /** Only for the guest who owns such a game, or stands in for its owner. */
  owner?: OwnersView;
  /**
   * The show as the audience sees it. The clock counts down locally, but a deadline's `left`
   * changes only when the host sends a frame.
   */
  show?: SessionSnapshot;
  /** The players whose phones are all away. */
  away?: readonly number[];
  /**
   * Why the guest is not in the room. With the code `asked`, they are waiting for the host's
   * answer.
   */
  refusal?: RoomRefusal;
}

/** A guest's side of a room, over any transport. */
export interface RoomGuest {
  getSnapshot(): GuestSnapshot;
  subscribe(listener: () => void): () => void;
  /** The transport calls `receive` and `setLinked`. */
  receive(text: string): void;
  setLinked(isLinked: boolean): void;
  join(request: JoinRequest): void;
  /** Gives up the place, and the seat if it has no other phone. The guest can then join again. */
  leave(): void;
  /** Sends one of the owner's actions. The result appears in the snapshot. */
  manage(action: OwnerAction): void;
  /**
   * Sends a move, which is applied once or refused. If the link breaks meanwhile, the answer comes
   * after it reconnects.
   */
  send<Command extends { type: string }>(command: Command): Promise<RoomRefusal | undefined>;
  dispose(): void;
}

const [quickBeat, slowBeat] = [1500, 5000];
// Leave space for the other fields of a move's message.
const longestCommand = roomLimits.guestMessage - 124;

/**
 * Starts a guest. `send` carries a message to the host. It may lose some, because requests and
 * moves are repeated until they are answered.
 */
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
  let seen: { id: string; shared: Shared } | undefined;
  let request: JoinRequest | undefined;
  let [isAwaiting, isLeaving, isBehind, isBarred] = [false, false, false, false];
  let cancelBeat: (() => void) | undefined;
  let cancelClock: (() => void) | undefined;

  const pictures = new Map<string, string>();

  const wantedPictures = (): string[] => (seen ? picturesIn(seen.shared.show) : []);
  const lacking = (): string[] => wantedPictures().filter((id) => !pictures.has(id));
  const illustrated = (): SessionSnapshot => mapPictures(seen!.shared.show, (id) => pictures.get(id));
  const say = (message: GuestMessage): void => send(JSON.stringify(message));
  const ask = (): void =>
    say(
      isLeaving
        ? { type: "leave" }
        : request
          ? { type: "join", ...request }
          : { type: "hello", frame: seen?.id, lacks: lacking().length > 0 ? lacking() : undefined },
    );

  function publish(change: Partial<GuestSnapshot>): void {
    if (Object.entries(change).every(([name, value]) => value === snapshot[name as keyof GuestSnapshot]))
      return;
    snapshot = { ...snapshot, ...change };
    listeners.notify();
  }

  function scheduleBeat(): void {
    cancelBeat?.();
    cancelBeat = setTimer(
      beat,
      isAwaiting || !snapshot.isConnected || !snapshot.name || moves.size > 0 ? quickBeat : slowBeat,
    );
  }

  function beat(): void {
    if (isAwaiting) publish({ isConnected: false });
    isAwaiting = true;
    scheduleBeat();
    ask();
    for (const { message } of moves.values()) say(message);
  }

  function tickClock(): void {
    const { show } = snapshot;
    if (!show?.clock?.running || show.clock.secondsLeft === 0) return;
    cancelClock = setTimer(tickClock, 1000);
    publish({ show: { ...show, clock: { ...show.clock, secondsLeft: show.clock.secondsLeft - 1 } } });
  }

  function take({ id, base, patch, secondsLeft = 0, deadlineLeft = 0 }: Frame): Partial<GuestSnapshot> {
    if (base !== undefined && base !== seen?.id) {
      // A frame was lost. Ask only once for the whole state, since the heartbeat asks again.
      if (!isBehind) say({ type: "hello" });
      isBehind = true;
      return {};
    }
    isBehind = false;
    const wanted = wantedPictures();
    seen = { id, shared: patched(seen?.shared, patch) as Shared };
    // Ask only once for new pictures, since the heartbeat asks again.
    if (lacking().some((id) => !wanted.includes(id))) say({ type: "hello", frame: id, lacks: lacking() });
    for (const id of pictures.keys()) if (!wantedPictures().includes(id)) pictures.delete(id);
    const { away } = seen.shared;
    const show = illustrated();
    const { clock, deadline } = show;
    cancelClock?.();
    cancelClock = clock?.running ? setTimer(tickClock, 1000) : undefined;
    return {
      away,
      show: {
        ...show,
        ...(clock && { clock: { ...clock, secondsLeft } }),
        ...(deadline && { deadline: { ...deadline, left: deadlineLeft } }),
      },
    };
  }

  function goOut(refusal?: RoomRefusal): void {
    for (const { answer } of moves.values()) answer(refusal ?? roomRefusal("not-connected"));
    moves.clear();
    cancelClock?.();
    seen = undefined;
    publish({ refusal, name: undefined, seat: undefined, show: undefined, away: undefined });
  }

  function takeStanding(
    { name, seat, player = -1, seats, isLocked, isOnline, owner }: Extract<HostMessage, { type: "standing" }>,
    news: Partial<GuestSnapshot>,
  ): void {
    const isLetThrough = isBarred;
    isBarred = false;
    if (name) request = undefined;
    else if (snapshot.name) goOut(roomRefusal("removed"));
    const isSame = seat === snapshot.seat?.name && player === snapshot.seat?.player;
    publish({
      ...news,
      name,
      isLocked,
      isOnline,
      owner: JSON.stringify(owner) === JSON.stringify(snapshot.owner) ? snapshot.owner : owner,
      seat: seat === undefined ? undefined : isSame ? snapshot.seat : { name: seat, player },
      seats: `${seats ?? []}` === `${snapshot.seats}` ? snapshot.seats : (seats ?? []),
      ...((name || isLetThrough) && { refusal: undefined }),
    });
  }

  function receive(text: string): void {
    const message = JSON.parse(text) as HostMessage;
    const wasAwaiting = isAwaiting;
    // Only a "standing" reply shows that the host is receiving this guest's messages.
    isAwaiting &&= message.type !== "standing";
    if (isLeaving) {
      isLeaving = message.type !== "standing" || message.name !== undefined;
      if (!isLeaving && request) ask();
      return;
    }
    const isWanted = message.type === "picture" && wantedPictures().includes(message.id);
    if (isWanted) pictures.set(message.id, message.picture);
    const { show } = snapshot;
    const news = {
      isConnected: true,
      ...(isWanted &&
        show && { show: { ...show, view: illustrated().view, settings: illustrated().settings } }),
      ...(message.frame && (snapshot.name || "name" in message) && take(message.frame)),
    };
    if (message.type === "standing") takeStanding(message, news);
    else if (message.type !== "refused") publish(news);
    else if (
      ["removed", "closed", "locked"].includes(message.refusal.code) ||
      (!snapshot.name && message.refusal.code !== "too-fast")
    ) {
      // The host sends a barred guest only refusals, so a later "standing" means the bar is lifted.
      isBarred = ["removed", "locked"].includes(message.refusal.code);
      if (!["asked", "locked"].includes(message.refusal.code)) request = undefined;
      if (message.refusal.code !== snapshot.refusal?.code) goOut(message.refusal);
    } else publish(news);
    if (message.type === "answer") {
      moves.get(message.id)?.answer(message.refusal);
      moves.delete(message.id);
    }
    if (wasAwaiting && !isAwaiting) scheduleBeat();
  }

  return {
    getSnapshot: () => snapshot,
    subscribe: listeners.add,
    receive,
    setLinked(isLinked) {
      isAwaiting = false;
      if (isLinked) beat();
      else publish({ isConnected: false });
    },
    join(given) {
      request = given;
      publish({ refusal: undefined });
      scheduleBeat();
      ask();
    },
    leave() {
      [request, isLeaving] = [undefined, true];
      goOut();
      scheduleBeat();
      ask();
    },
    manage: (action) => say({ type: "manage", action }),
    async send(command) {
      if (!snapshot.isConnected || !snapshot.show) return snapshot.refusal ?? roomRefusal("not-connected");
      if (new TextEncoder().encode(JSON.stringify(command ?? null)).length > longestCommand)
        return roomRefusal("too-large");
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
      cancelClock?.();
      for (const { answer } of moves.values()) answer(roomRefusal("not-connected"));
    },
  };
}
