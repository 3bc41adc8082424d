// What the host does with each message from a guest, and what it tells them.
import type { World } from "../../session/program";
import { hashText } from "../../text/hash";
import type { SessionCommand } from "../show/protocol";
import { admit, refusalFor, seated } from "./door";
import { roomLimits, type RoomRefusal, roomRefusal } from "./limits";
import { type GuestMessage, type HostMessage, type JoinRequest, readGuestMessage } from "./messages";
import { ownersViewOf } from "./owner";
import { wake } from "./seating";
import {
  type Effect,
  isHere,
  memberOf,
  type Next,
  phonesOf,
  playersOf,
  type Room,
  seatOf,
  withEntry,
} from "./state";

const answersKept = 20;

export const seatNames = ({ show, seats }: Room): string[] => [
  ...new Set([...playersOf(show), ...seats].map(({ name }) => name).filter(Boolean)),
];

export function standingOf(room: Room, guest: string): HostMessage {
  const [member, seat] = [memberOf(room, guest), seatOf(room, guest)];
  const player = seat ? playersOf(room.show).findIndex(({ id }) => id === seat.id) : -1;
  const seats = !member && room.hasTeams && !room.isLocked ? seatNames(room) : undefined;
  return {
    type: "standing",
    name: member?.name,
    seat: seat?.name,
    player: player < 0 ? undefined : player,
    seats,
    isLocked: (member && room.isLocked) || undefined,
    ...(room.owner !== undefined && { isOnline: true, owner: ownersViewOf(room, guest) }),
  };
}

export const refuse = (guest: string | undefined, refusal: RoomRefusal, isLast?: boolean): Effect => ({
  type: "tell",
  guest,
  message: { type: "refused", refusal },
  isLast,
});

export const thenTell = ({ state, effects = [] }: Next, guest: string): Next => ({
  state,
  effects: [...effects, { type: "tell", guest, message: standingOf(state, guest) }],
});

export function join(
  before: Room,
  guest: string,
  request: JoinRequest,
  isApproved: boolean,
  world: World,
): Next {
  const room = { ...before, requests: withEntry(before.requests, guest, undefined) };
  const outcome = admit(room, guest, request, isApproved, world);
  if (!("code" in outcome)) return wake(outcome, seatOf(outcome, guest));
  const isAsking = outcome.code === "asked" && room.requests.size < roomLimits.guests;
  return {
    state: isAsking ? { ...room, requests: withEntry(before.requests, guest, request) } : room,
    effects: [refuse(guest, outcome)],
  };
}

export function left(room: Room, guest: string, now: number): Next {
  const effects = [{ type: "noteFrame", guest } as const];
  if (memberOf(room, guest))
    return {
      state: isHere(room, guest)
        ? { ...room, heard: withEntry(room.heard, guest, { time: now, isHere: false }) }
        : room,
      effects,
    };
  const forget = <Value>(map: ReadonlyMap<string, Value>): Map<string, Value> =>
    withEntry(map, guest, undefined);
  return {
    state: { ...room, heard: forget(room.heard), requests: forget(room.requests), moves: forget(room.moves) },
    effects,
  };
}

export function answerMove(room: Room, guest: string, id: string, refusal: RoomRefusal | undefined): Next {
  const own = room.moves.get(guest)?.map((move) => (move.id === id ? { id, answer: { refusal } } : move));
  return {
    state: { ...room, moves: withEntry(room.moves, guest, own) },
    effects: [{ type: "tell", guest, message: { type: "answer", id, refusal } }],
  };
}

/**
 * Passes a guest's move to the session. The session gets an id for it too, so that a move sent
 * again after the host restarts still counts only once.
 */
function play(
  room: Room,
  guest: string,
  { id, revision, command }: Extract<GuestMessage, { type: "move" }>,
): Next {
  const [seat, own] = [seatOf(room, guest), room.moves.get(guest) ?? []];
  const known = own.find((move) => move.id === id);
  if (known) return known.answer ? answerMove(room, guest, id, known.answer.refusal) : { state: room };
  if (!seat) return answerMove(room, guest, id, roomRefusal("not-allowed"));
  const by = phonesOf(room, seat.id).length > 1 ? memberOf(room, guest)!.name : undefined;
  const options = { as: seat.id, revision, by, id: (hashText(id, hashText(guest)) >>> 0).toString(36) };
  return {
    state: { ...room, moves: withEntry(room.moves, guest, [...own.slice(1 - answersKept), { id }]) },
    effects: [{ type: "command", command: command as SessionCommand, options, move: { guest, id } }],
  };
}

function answer(room: Room, guest: string, text: unknown, world: World): Next {
  const message = readGuestMessage(text);
  if (!message) return { state: room, effects: [refuse(guest, roomRefusal("invalid-action"))] };
  if (message.type === "move") return play(room, guest, message);
  if (message.type === "manage") {
    const [{ action }, view] = [message, ownersViewOf(room, guest)];
    const isAllowed = view && (action.type !== "remove" || view.guests.some(({ id }) => id === action.guest));
    return isAllowed
      ? { state: room, next: [action] }
      : { state: room, effects: [refuse(guest, roomRefusal("not-allowed"))] };
  }
  // Ignore "join" from a guest who is already in: only the host can change their seat.
  const { state, effects = [] }: Next =
    message.type === "leave"
      ? { state: { ...seated(room, guest, undefined), requests: withEntry(room.requests, guest, undefined) } }
      : message.type === "join" && !memberOf(room, guest)
        ? join(room, guest, message, guest === room.owner, world)
        : { state: room };
  const frame = message.type === "hello" ? message.frame : undefined;
  const { picturesToSend = [] } = state;
  const owed = (message.type === "hello" && memberOf(state, guest) && message.lacks) || [];
  const isOwed = owed.length > 0 && !picturesToSend.some((each) => each.guest === guest);
  return thenTell(
    {
      state: isOwed
        ? { ...state, picturesToSend: [...picturesToSend, ...owed.map((id) => ({ guest, id }))] }
        : state,
      effects: [{ type: "noteFrame", guest, frame }, ...effects],
    },
    guest,
  );
}

export function receive(before: Room, guest: string, text: unknown, world: World): Next {
  const bar = refusalFor(before, guest);
  if (bar) return { state: before, effects: [refuse(guest, bar, true)] };
  const room = { ...before, heard: withEntry(before.heard, guest, { time: world.now, isHere: true }) };
  const seat = seatOf(room, guest);
  const woken = wake(room, seat?.isResting ? seat : undefined);
  const { state, effects = [], next } = answer(woken.state, guest, text, world);
  return { state, next, effects: [...woken.effects!, ...effects] };
}
