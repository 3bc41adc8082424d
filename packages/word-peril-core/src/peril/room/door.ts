// Who is let in, and to which seat.
import type { World } from "../../session/program";
import { visibleText } from "../../text/key";
import { cleanName } from "../../text/name";
import { roomLimits, type RoomRefusal, roomRefusal } from "./limits";
import type { JoinRequest } from "./messages";
import type { Member, Seat } from "./room-record";
import { freeSeats, isSameName, seatNamed, withSeat } from "./seating";
import { goneFor, isHere, phonesOf, type Room, seatOf } from "./state";

const uncountedAfter = 600_000;

export const lastOf = (guests: readonly string[], guest: string): string[] =>
  [...new Set([...guests, guest])].slice(-roomLimits.guests);

/**
 * Puts a guest in a seat, or with no `seat` makes them a watcher. With no `member`, it takes them
 * out of the room. A seat sits out once its last phone has left.
 */
export function seated(
  before: Room,
  guest: string,
  member: Omit<Member, "id"> | undefined,
  seat?: Seat,
): Room {
  const [old, isIn] = [seatOf(before, guest), before.members.some(({ id }) => id === guest)];
  const own = member ? [{ id: guest, name: member.name, seat: seat?.id }] : [];
  const members = isIn
    ? before.members.flatMap((each) => (each.id === guest ? own : each))
    : [...before.members, ...own];
  let room = { ...before, members };
  if (old && phonesOf(room, old.id).length === 0) room = withSeat(room, { ...old, isGone: true });
  return seat ? withSeat(room, { ...seat, isGone: undefined, had: lastOf(seat.had, guest) }) : room;
}

/** The guest whom a newcomer of this name would replace. */
export const namesakeOf = ({ members }: Room, name: string): Member | undefined =>
  members.find((member) => isSameName(member.name, visibleText(cleanName(name))));

/** Why all of a guest's messages are refused, or undefined if they are not. */
export function refusalFor(room: Room, guest: string): RoomRefusal | undefined {
  if (!room.secret) return roomRefusal("closed");
  if (room.removed.some(({ id }) => id === guest)) return roomRefusal("removed");
  const isKnown =
    guest === room.owner ||
    room.members.some(({ id }) => id === guest) ||
    room.former.includes(guest) ||
    room.welcome.includes(guest);
  return room.isLocked && !room.mayAsk && !isKnown ? roomRefusal("locked") : undefined;
}

/** The room with a newcomer in it, or why not. `isApproved` says that the host has said yes to this request. */
export function admit(
  room: Room,
  guest: string,
  { name: given, team, isWatching }: JoinRequest,
  isApproved: boolean,
  { now, newId }: World,
): Room | RoomRefusal {
  const name = visibleText(cleanName(given));
  if (!name || [...name].length > roomLimits.name) return roomRefusal("bad-name");
  const namesake = namesakeOf(room, name);
  const isComputers = room.show.settings.computers.some((computer) => isSameName(computer.name, name));
  if (isComputers || (namesake && isHere(room, namesake.id))) return roomRefusal("name-taken");

  // A disconnected watcher does not count towards the limit. Nor does a member with this name, who
  // may be the same person in another browser.
  const staying = room.members.filter((member) => member !== namesake);
  const counted = staying.filter(
    ({ id, seat }) => isHere(room, id) || (seat && goneFor(room, id, now) < uncountedAfter),
  );
  if (counted.length >= roomLimits.guests) return roomRefusal("room-full");
  const members =
    staying.length < roomLimits.guests
      ? room.members
      : room.members.filter(
          (member) =>
            [namesake, ...counted].includes(member) ||
            (member.seat && staying.length < 2 * roomLimits.guests),
        );

  const returning = team === undefined && namesake ? seatOf(room, namesake.id) : undefined;
  const found = isWatching ? undefined : (returning ?? seatNamed(room, team ?? name));
  const needsPlace = found ? found.isGone : !isWatching;
  if (needsPlace && ((!found && team !== undefined) || freeSeats(room) <= 0)) return roomRefusal("no-seat");
  const isAnothers =
    found && !found.had.includes(guest) && (found.had.length > 0 || !isSameName(found.name, name));
  const mustAsk =
    namesake || (room.isLocked && !room.welcome.includes(guest)) || (isAnothers && !room.hasTeams);
  if (mustAsk && !isApproved) return roomRefusal("asked");
  const cleared = {
    ...room,
    members,
    welcome: room.welcome.filter((id) => id !== guest),
    former: lastOf(room.former, guest),
  };
  return seated(
    namesake ? seated(cleared, namesake.id, undefined) : cleared,
    guest,
    { name },
    isWatching ? undefined : (found ?? { id: newId(), name, had: [] }),
  );
}
