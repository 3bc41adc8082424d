// A room's host as a pure program.
import type { Program, RuntimeMessage, Timer, World } from "../../session/program";
import { pictureId } from "../../text/pictures";
import { picturesIn } from "../show/pictures";
import type { RoomSnapshot } from "./contract";
import { lastOf, namesakeOf, seated } from "./door";
import { answerMove, join, left, receive, refuse, seatNames, thenTell } from "./guests";
import { roomRefusal } from "./limits";
import { actingOwnerOf } from "./owner";
import { noRoom, type StoredRoom } from "./room-record";
import {
  absentTurn,
  followShow,
  freeSeats,
  isCutOff,
  patience,
  restAbsent,
  seatingCommand,
  seatNamed,
  seatToWake,
  wake,
  withSeat,
} from "./seating";
import {
  awayIn,
  type Effect,
  isHere,
  memberOf,
  type Message,
  type Next,
  phonesOf,
  type Room,
  seatOf,
  withEntry,
} from "./state";

const forgottenAfter = 2 * 3_600_000;
// A guest says hello every five seconds.
const silentAfter = 12_000;
const betweenFrames = 200;
// At most 6 MB a second, which is well within what a relay carries.
const [picturesAtOnce, betweenPictures] = [5, 50];

export const noGuests = { heard: new Map(), requests: new Map(), moves: new Map() } as const;
const storedFields = Object.keys(noRoom) as (keyof StoredRoom)[];

export const storedPart = (room: Room): StoredRoom =>
  Object.fromEntries(storedFields.map((name) => [name, room[name]])) as StoredRoom;

function tick(room: Room, now: number): Next {
  const effects: Effect[] = [];
  for (const [guest, { time, isHere }] of room.heard) {
    if (!isHere || now - time <= silentAfter) continue;
    const next = left(room, guest, now);
    room = next.state;
    effects.push(...next.effects!);
  }
  return { state: { ...room, time: room.secret && now - room.time > 60_000 ? now : room.time }, effects };
}

function sendPictures(room: Room): Next {
  const { picturesToSend = [], show } = room;
  const pictures = new Map(picturesIn(show).map((picture) => [pictureId(picture), picture]));
  return {
    state: { ...room, picturesToSend: picturesToSend.slice(picturesAtOnce) },
    effects: picturesToSend
      .slice(0, picturesAtOnce)
      .filter(({ guest, id }) => memberOf(room, guest) && pictures.has(id))
      .map(({ guest, id }) => ({
        type: "tell",
        guest,
        message: { type: "picture", id, picture: pictures.get(id)! },
      })),
  };
}

function moveGuest(room: Room, guest: string, name: string | undefined, { newId }: World): Next {
  const member = memberOf(room, guest);
  const seat =
    name === undefined
      ? undefined
      : (seatNamed(room, name) ?? (freeSeats(room) > 0 ? { id: newId(), name, had: [] } : undefined));
  if (!member || (name !== undefined && !seat)) return { state: room };
  const moved = seated(room, guest, member, seat);
  return thenTell(wake(moved, seatOf(moved, guest)), guest);
}

function handle(room: Room, message: Message | RuntimeMessage, world: World): Next {
  const { now } = world;
  switch (message.type) {
    case "read":
      return {
        state: {
          ...room,
          ...(now - message.stored.time < (message.keptFor ?? forgottenAfter) && message.stored),
          heldAt: now,
        },
      };
    case "showChanged":
      return { state: message.show.screen === "loading" ? room : followShow(room, message.show) };
    case "open":
      return { state: { ...room, ...noRoom, secret: message.secret, owner: message.owner } };
    case "close": {
      // Drop the players that guests added, so that the next class does not inherit them.
      const ids = room.seats.filter(({ isHosts, isGone }) => !isHosts || isGone).map(({ id }) => id);
      const drop =
        ids.length > 0 ? [{ type: "command", command: { type: "dropPlayers", ids } } as const] : [];
      return {
        state: { ...room, ...noRoom, ...noGuests },
        effects: [refuse(undefined, roomRefusal("closed"), true), ...drop],
      };
    }
    case "receive":
      return receive(room, message.guest, message.text, world);
    case "left":
      return left(room, message.guest, now);
    case "moved":
      return answerMove(room, message.guest, message.id, message.refusal);
    case "move":
      return moveGuest(room, message.guest, message.seat, world);
    case "remove": {
      const { guest } = message;
      const removed = [...room.removed, { id: guest, name: memberOf(room, guest)?.name ?? "" }];
      const locked = {
        ...seated(room, guest, undefined),
        removed,
        isLocked: true,
        mayAsk: room.mayAsk || !room.isLocked,
      };
      const { state, effects } = left(locked, guest, now);
      return { state, effects: [refuse(guest, roomRefusal("removed"), true), ...effects!] };
    }
    case "letBack": {
      const { guest } = message;
      const removed = room.removed.filter(({ id }) => id !== guest);
      return {
        state: { ...room, removed, welcome: lastOf(room.welcome, guest), former: lastOf(room.former, guest) },
      };
    }
    case "answer": {
      const { guest, isLetIn } = message;
      const request = room.requests.get(guest);
      if (!request) return { state: room };
      const asked = { ...room, requests: withEntry(room.requests, guest, undefined) };
      return thenTell(
        isLetIn
          ? join(asked, guest, request, true, world)
          : { state: asked, effects: [refuse(guest, roomRefusal("declined"))] },
        guest,
      );
    }
    case "dropSeat": {
      const seat = seatNamed(room, message.seat);
      if (!seat) return { state: room };
      const watching = phonesOf(room, seat.id).reduce(
        (room, guest) => seated(room, guest, memberOf(room, guest)),
        room,
      );
      // With an id in `had`, the seat counts as someone else's, so a newcomer must ask for it.
      return { state: withSeat(watching, { ...seat, isGone: true, had: [seat.id] }) };
    }
    case "playSeat": {
      const seat = seatNamed(room, message.seat);
      return wake(room, seat && { ...seat, isHosts: true });
    }
    case "allowTeams":
      return { state: { ...room, hasTeams: message.isOn } };
    case "lock":
      return { state: { ...room, isLocked: message.isOn, mayAsk: false, welcome: [] } };
    case "setLinked":
      return { state: { ...room, isLinked: message.isOn } };
    case "passAbsent": {
      // If the turn cannot be passed, as in a round for one player, skip the round.
      const pass = {
        type: "command",
        command: { type: "passTurn" },
        options: { revision: room.show.revision },
        orElse: { type: "skipRound" },
      } as const;
      return { state: room, effects: absentTurn(room) ? [pass] : [] };
    }
    case "tick":
      return tick(room, now);
    case "frameDue":
      return { state: { ...room, isFrameDue: false, frameAt: now }, effects: [{ type: "sendFrames" }] };
    case "picturesDue":
      return sendPictures(room);
    case "closing":
      return { state: room, effects: room.isHolding ? [hold(false)] : [] };
    case "watched":
      return { state: room };
  }
}

const hold = (isHeld: boolean): Effect => ({
  type: "command",
  command: { type: "holdComputers", reason: "connection", isHeld },
});

/**
 * Runs after every change. It brings the seats and the session's players into line, saves the room,
 * and sends the guests a frame.
 */
function follow(before: Room, changed: Room, now: number): Next {
  const isHeld = before.show.holds?.some((reason) => reason !== "spin") ?? false;
  const followed = followShow({ ...changed, heldAt: isHeld ? now : changed.heldAt }, changed.show);
  const rested = restAbsent(followed, now);
  const { state: room, effects: woken = [] } = wake(rested, seatToWake(rested));
  const { show } = room;
  const [effects, isHolding] = [[...woken], isCutOff(room)];
  if (isHolding !== Boolean(room.isHolding)) effects.push(hold(isHolding));
  // A change to the game would cut a spin short.
  const command = show.busy || show.spin?.isTurning ? undefined : seatingCommand(room);
  const seating = command ? JSON.stringify([show.revision, command]) : show.busy ? room.seating : undefined;
  if (command && seating !== room.seating)
    effects.push({ type: "command", command, options: { isLasting: true, revision: show.revision } });
  const isToSave = storedFields.some((name) => room[name] !== before[name]);
  if (isToSave) effects.push({ type: "save" });
  const actingOwner = actingOwnerOf(room, now);
  // Send the first change at once. Further changes within `betweenFrames` share one frame.
  const isNews =
    room.isFrameDue ||
    isToSave ||
    actingOwner !== before.actingOwner ||
    (actingOwner !== undefined && room.requests.size !== before.requests.size) ||
    (show !== before.show && !show.busy) ||
    `${awayIn(room)}` !== `${awayIn(before)}`;
  const isNow = isNews && !(now >= room.frameAt && now < room.frameAt + betweenFrames);
  if (isNow) effects.push({ type: "sendFrames" });
  return {
    state: {
      ...room,
      isHolding,
      actingOwner,
      seating,
      time: isToSave ? now : room.time,
      isFrameDue: isNews && !isNow,
      frameAt: isNow ? now : room.frameAt,
    },
    effects,
  };
}

export const program: Program<Room, Message, Effect, RoomSnapshot> = {
  update(before, message, world) {
    const step = handle(before, message, world);
    if (step.state === before || !(step.state.secret || before.secret)) return step;
    // A room that has just been read from storage need not be saved again.
    const { state, effects } = follow(message.type === "read" ? step.state : before, step.state, world.now);
    return { ...step, state, effects: [...(step.effects ?? []), ...effects!] };
  },

  timers(room, now) {
    const timers: Timer<Message>[] = room.secret
      ? [{ key: "tick", at: now + silentAfter / 4, message: { type: "tick" } }]
      : [];
    const turn = absentTurn(room);
    if (turn) timers.push({ key: `absent ${turn}`, at: now + patience, message: { type: "passAbsent" } });
    if (room.picturesToSend?.length)
      timers.push({ key: "pictures", at: now + betweenPictures, message: { type: "picturesDue" } });
    if (room.isFrameDue)
      timers.push({ key: "frame", at: room.frameAt + betweenFrames, message: { type: "frameDue" } });
    return timers;
  },

  snapshot(room) {
    const { secret, members, seats, removed, isLocked, hasTeams } = room;
    return {
      ...{ secret, removed, isLocked, hasTeams },
      guests: members.map(({ id, name }) => ({
        id,
        name,
        seat: seatOf(room, id)?.name,
        isConnected: isHere(room, id),
      })),
      seats: seatNames(room),
      emptySeats: seats.flatMap(({ name, isGone }) => (isGone ? name : [])),
      away: awayIn(room),
      requests: Array.from(room.requests, ([id, request]) => {
        const { name: replaces } = namesakeOf(room, request.name) ?? {};
        return { ...request, id, ...(replaces && { replaces }) };
      }),
    };
  },
};
