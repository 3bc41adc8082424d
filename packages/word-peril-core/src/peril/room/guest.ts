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
  /** Once the host has let the guest in. */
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
  /** Its clock counts down here. A deadline's `left` is as the last change found it. */
  show?: SessionSnapshot;
  /** The players whose phones are all away. */
  away?: readonly number[];
  /** Why the guest is not in. With the code `asked`, it goes on waiting. */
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
  /** Gives up the place, and the seat if it has no other phone. The guest can then join again. */
  leave(): void;
  /** For the owner. The snapshot shows what came of it. */
  manage(action: OwnerAction): void;
  /** A move counts once or is refused. One that is on its way when the link breaks is answered when it mends. */
  send<Command extends { type: string }>(command: Command): Promise<RoomRefusal | undefined>;
  dispose(): void;
}

const [restless, calm] = [1500, 5000];
// Room for the rest of a move's message.
const longestCommand = roomLimits.guestMessage - 124;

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
      isAwaiting || !snapshot.isConnected || !snapshot.name || moves.size > 0 ? restless : calm,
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
      // One was lost. Asking once is enough, since the beat asks again.
      if (!isBehind) say({ type: "hello" });
      isBehind = true;
      return {};
    }
    isBehind = false;
    const wanted = wantedPictures();
    seen = { id, shared: patched(seen?.shared, patch) as Shared };
    // Asking once is enough here too.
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
    // Only a standing shows that this side is heard too.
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
      // The host answers a guest whom it bars with nothing else, so a standing will mean that the bar is lifted.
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
