import { limits } from "../../limits";
import { freshSeed } from "../../random";
import { Listeners } from "../../session/listeners";
import { Keeper } from "../../storage/keeper";
import { SharedRecord } from "../../storage/shared-record";
import { createMemoryStorage } from "../../storage/storage";
import { systemTimer } from "../../storage/timers";
import { AbsentTurn, restsAfter } from "./absence";
import type { RoomHost, RoomHostOptions, RoomSnapshot } from "./contract";
import { admit, type Door, seated, seatNamed, without } from "./door";
import { Frames } from "./frames";
import { roomLimits, type RoomRefusal, roomRefusal } from "./limits";
import { type GuestMessage, type HostMessage, type JoinRequest, readGuestMessage } from "./messages";
import { type Member, roomFormat, type Seat, type StoredRoom } from "./room-record";
import { followRoster, freeSeats, rosterOf, seatingCommand } from "./seating";

const forgottenAfter = 2 * 3_600_000;
// A guest says hello every five seconds.
const silentAfter = 12_000;
const uncountedAfter = 600_000;
const betweenFrames = 200;
const answersKept = 20;
const readsAtStart = 5;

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
  let stored = await record.catchUp();
  // A room that was not read would pass for none, and a new one would cut its guests off.
  for (let reads = 1; reads < readsAtStart && keeper.problem === "storage-failed"; reads++)
    stored = await record.catchUp();
  await session.ready;
  const [listeners, frames, absentTurn, startedAt] = [
    new Listeners(),
    new Frames(),
    new AbsentTurn(session, setTimer),
    now(),
  ];
  /** When each guest was last heard, and whether they are still there. */
  const heard = new Map<string, { time: number; isHere: boolean }>();
  const requests = new Map<string, JoinRequest>();
  const declined = new Set<string>();
  const answers = new Map<string, Map<string, Promise<RoomRefusal | undefined>>>();
  const standings = new Map<string, string>();
  let room = now() - stored.time < forgottenAfter ? stored : roomFormat.empty;
  let snapshot: RoomSnapshot | undefined;
  let [isSeating, isFrameDue, isSaveDue, isDisposed] = [false, false, false, false];
  let cancelFrame: (() => void) | undefined;
  let cancelTick = setTimer(tick, silentAfter / 4);

  const memberOf = (guest: string): Member | undefined => room.members.find(({ id }) => id === guest);
  const seatOf = (guest: string): Seat | undefined =>
    room.seats.find(({ id }) => id === memberOf(guest)?.seat);
  const isHere = (guest: string): boolean => heard.get(guest)?.isHere ?? false;
  const goneFor = (guest: string): number =>
    isHere(guest) ? 0 : now() - (heard.get(guest)?.time ?? startedAt);
  const phonesOf = ({ id }: Seat): string[] =>
    room.members.flatMap((member) => (member.seat === id ? member.id : []));
  const door = (): Door => ({
    room,
    snapshot: session.getSnapshot(),
    isHere,
    isRecent: (guest) => goneFor(guest) < uncountedAfter,
  });

  function getSnapshot(): RoomSnapshot {
    const { secret, members, seats, roster, removed, isLocked, hasTeams } = room;
    return (snapshot ??= {
      secret,
      removed,
      isLocked,
      hasTeams,
      guests: members.map(({ id, name }) => ({ id, name, seat: seatOf(id)?.name, isConnected: isHere(id) })),
      seats: [...new Set([...roster.names.filter(Boolean), ...seats.map(({ name }) => name)])],
      emptySeats: seats.flatMap(({ name, isGone }) => (isGone ? name : [])),
      away: seats.flatMap((seat) =>
        seat.at !== undefined && phonesOf(seat).length > 0 && !phonesOf(seat).some(isHere) ? seat.at : [],
      ),
      requests: Array.from(requests, ([id, request]) => ({ ...request, id })),
    });
  }

  /** Whatever a guest who is in is told, it comes with what has changed. */
  function say(guest: string, message: HostMessage, isLast?: boolean): void {
    const frame = memberOf(guest) && frames.next(guest, session.getSnapshot(), getSnapshot().away);
    if (frame || message.type !== "frame") options.send(JSON.stringify({ ...message, frame }), guest, isLast);
  }

  /** Unless they have asked, only if it is news. */
  function tellStanding(guest: string, hasAsked = true): void {
    const [member, seat] = [memberOf(guest), seatOf(guest)];
    const teams = !member && room.hasTeams && !room.isLocked ? [...getSnapshot().seats] : undefined;
    const standing = {
      type: "standing",
      name: member?.name,
      seat: seat?.name,
      player: seat?.at,
      seats: teams,
    } as const;
    say(guest, hasAsked || standings.get(guest) !== JSON.stringify(standing) ? standing : { type: "frame" });
    standings.set(guest, JSON.stringify(standing));
  }

  /** The first change goes at once, and those that follow it share a frame. */
  function sendFrames(): void {
    if (cancelFrame || !isFrameDue || isDisposed) return;
    isFrameDue = false;
    cancelFrame = setTimer(() => ((cancelFrame = undefined), sendFrames()), betweenFrames);
    for (const [guest, { isHere }] of heard) if (isHere) tellStanding(guest, false);
  }

  function change(next: StoredRoom = room): void {
    if (next !== room) {
      room = { ...next, time: now() };
      // A class that joins at once makes one write.
      const wasDue = isSaveDue;
      isSaveDue = true;
      if (!wasDue) void record.change(() => ((isSaveDue = false), room));
    }
    snapshot = undefined;
    listeners.notify();
    follow();
  }

  /** Keeps the seats on their players, and the session's players in line with the seats. */
  function follow(): void {
    const show = session.getSnapshot();
    if (!room.secret || isDisposed || show.screen === "loading") return;
    const followed = followRoster(room, rosterOf(show));
    if (followed !== room) return change(followed);
    absentTurn.follow(getSnapshot().away);
    if (!isFrameDue) queueMicrotask(sendFrames);
    isFrameDue = true;
    // A change to the game would cut a spin short.
    const command = isSeating || show.busy || show.spin?.isTurning ? undefined : seatingCommand(room, show);
    if (!command) return;
    isSeating = true;
    void session.send(command, { isLasting: true, revision: show.revision }).then((refusal) => {
      isSeating = false;
      if (!refusal) follow();
    });
  }

  function setSeat(seat: Seat, part: Partial<Seat>): StoredRoom {
    return { ...room, seats: [...room.seats.filter(({ id }) => id !== seat.id), { ...seat, ...part }] };
  }

  /** A seat that sat out plays again. */
  function wake(seat: Seat | undefined): void {
    if (!seat) return;
    const { view } = session.getSnapshot();
    if (seat.isGone || seat.isResting) change(setSeat(seat, { isGone: undefined, isResting: undefined }));
    if (view?.phase !== "over" && view?.players[seat.at ?? -1]?.active === false)
      void session.send({ type: "setActive", player: seat.at!, active: true }, { isLasting: true });
  }

  function tick(): void {
    cancelTick = setTimer(tick, silentAfter / 4);
    for (const [guest, { time }] of heard) if (now() - time > silentAfter) left(guest);
    const { view, seats } = session.getSnapshot();
    for (const seat of view?.round && seats > limits.seats ? room.seats : [])
      if (
        !seat.isResting &&
        phonesOf(seat).length > 0 &&
        phonesOf(seat).every((guest) => goneFor(guest) >= restsAfter)
      )
        change(setSeat(seat, { isResting: true }));
    if (room.secret && now() - room.time > 60_000) change({ ...room });
  }

  function left(guest: string): void {
    const wasHere = isHere(guest);
    if (!memberOf(guest))
      for (const each of [heard, requests, declined, answers, standings]) each.delete(guest);
    else if (wasHere) heard.set(guest, { time: now(), isHere: false });
    frames.heard(guest, undefined);
    if (wasHere) change();
  }

  function join(guest: string, request: JoinRequest, isApproved?: boolean): void {
    const outcome = declined.delete(guest)
      ? roomRefusal("declined")
      : admit(door(), guest, request, isApproved);
    const [wasAsking, isAsking] = [
      requests.has(guest),
      "code" in outcome && outcome.code === "asked" && requests.size < roomLimits.guests,
    ];
    if (isAsking) requests.set(guest, request);
    else requests.delete(guest);
    if ("code" in outcome) say(guest, { type: "refused", refusal: outcome });
    else change(outcome);
    if (wasAsking !== isAsking) change();
    wake(seatOf(guest));
  }

  async function play(
    guest: string,
    { revision, command }: Extract<GuestMessage, { type: "move" }>,
  ): Promise<RoomRefusal | undefined> {
    const [seat, { name }] = [seatOf(guest), memberOf(guest)!];
    if (seat?.at === undefined) return roomRefusal("not-allowed");
    const by = phonesOf(seat).length > 1 ? name : undefined;
    const error = await session.send(command as { type: string }, { as: seat.at, revision, by });
    return error && { code: error.code, message: error.message };
  }

  /** A move that comes again gets its first answer. */
  function answerMove(guest: string, move: Extract<GuestMessage, { type: "move" }>): void {
    const { id } = move;
    if (!memberOf(guest)) return say(guest, { type: "answer", id, refusal: roomRefusal("not-allowed") });
    const own = answers.get(guest) ?? new Map<string, Promise<RoomRefusal | undefined>>();
    if (!own.has(id))
      answers.set(guest, new Map([...own, [id, play(guest, move)] as const].slice(-answersKept)));
    void answers
      .get(guest)!
      .get(id)!
      .then((refusal) => say(guest, { type: "answer", id, refusal }));
  }

  function receive(guest: string, text: unknown): void {
    const isBarred = room.isLocked && !room.mayAsk && !memberOf(guest) && !room.welcome.includes(guest);
    const bar = !room.secret
      ? "closed"
      : room.removed.some(({ id }) => id === guest)
        ? "removed"
        : isBarred
          ? "locked"
          : undefined;
    if (bar) return options.send(JSON.stringify({ type: "refused", refusal: roomRefusal(bar) }), guest, true);
    const wasHere = isHere(guest);
    heard.set(guest, { time: now(), isHere: true });
    if (!wasHere && memberOf(guest)) change();
    if (seatOf(guest)?.isResting) wake(seatOf(guest));
    const message = readGuestMessage(text);
    if (!message) return say(guest, { type: "refused", refusal: roomRefusal("invalid-action") });
    if (message.type === "move") return answerMove(guest, message);
    frames.heard(guest, message.type === "hello" ? message.frame : undefined);
    if (message.type === "leave") change((requests.delete(guest), without(room, guest)));
    // Only the host moves a guest who is in.
    else if (message.type === "join" && !memberOf(guest)) join(guest, message);
    tellStanding(guest);
  }

  const unsubscribe = session.subscribe(follow);
  follow();
  return {
    getSnapshot,
    subscribe: listeners.add,
    open: (secret) => change({ ...roomFormat.empty, secret }),
    receive,
    left,
    move(guest, name) {
      const [member, seat] = [memberOf(guest), name === undefined ? undefined : seatNamed(room, name)];
      const own =
        !seat && name !== undefined && freeSeats(room, session.getSnapshot()) > 0
          ? { id: freshSeed(), name, had: [] }
          : seat;
      if (!member || (name !== undefined && !own)) return;
      change(seated(room, guest, member.name, own));
      wake(seatOf(guest));
      tellStanding(guest);
    },
    remove(guest) {
      const { name = "" } = memberOf(guest) ?? {};
      change({
        ...without(room, guest),
        removed: [...room.removed, { id: guest, name }],
        isLocked: true,
        mayAsk: room.mayAsk || !room.isLocked,
      });
      say(guest, { type: "refused", refusal: roomRefusal("removed") }, true);
      left(guest);
    },
    letBack: (guest) =>
      change({
        ...room,
        removed: room.removed.filter(({ id }) => id !== guest),
        welcome: [...room.welcome, guest],
      }),
    answer(guest, isLetIn) {
      const request = requests.get(guest);
      if (!request) return;
      if (!isLetIn) declined.add(guest);
      join(guest, request, isLetIn);
      tellStanding(guest);
    },
    dropSeat(name) {
      const seat = seatNamed(room, name);
      if (!seat) return;
      const members = room.members.map((member) =>
        member.seat === seat.id ? { ...member, seat: undefined } : member,
      );
      const { seats } = setSeat(seat, { isGone: true, had: [seat.id] });
      change({ ...room, members, seats: seats.filter(({ id, at }) => id !== seat.id || at !== undefined) });
    },
    playSeat: (name) => wake(seatNamed(room, name)),
    allowTeams: (hasTeams) => change({ ...room, hasTeams }),
    lock: (isLocked) => change({ ...room, isLocked, mayAsk: false }),
    close() {
      options.send(JSON.stringify({ type: "refused", refusal: roomRefusal("closed") }), undefined, true);
      for (const each of [heard, requests, declined, answers, standings]) each.clear();
      absentTurn.follow([]);
      change(roomFormat.empty);
    },
    dispose() {
      isDisposed = true;
      cancelTick();
      cancelFrame?.();
      absentTurn.follow([]);
      unsubscribe();
      return keeper.settle();
    },
  };
}
