// Who is let in, and to which seat.
import { freshSeed } from "../../random";
import { tidy } from "../../text/capitalise";
import { cleanName } from "../../text/name";
import type { SessionSnapshot } from "../show/protocol";
import { roomLimits, type RoomRefusal, roomRefusal } from "./limits";
import type { JoinRequest } from "./messages";
import type { Seat, StoredRoom } from "./room-record";
import { freeSeats, isSameName } from "./seating";

/** The seat of a name. A player who has had no phone gets one now. */
export function seatNamed({ seats, roster }: StoredRoom, name: string): Seat | undefined {
  const at = roster.names.findIndex((each) => each && isSameName(each, name));
  const known = seats.find((seat) => (at >= 0 ? seat.at === at : isSameName(seat.name, name)));
  return known ?? (at >= 0 ? { id: freshSeed(), name: roster.names[at]!, at, had: [] } : undefined);
}

/** With no seat, the guest only watches. */
export function seated(room: StoredRoom, guest: string, name: string, seat: Seat | undefined): StoredRoom {
  const member = { id: guest, name, seat: seat?.id };
  const members = room.members.some(({ id }) => id === guest)
    ? room.members.map((each) => (each.id === guest ? member : each))
    : [...room.members, member];
  if (!seat) return { ...room, members };
  const own = {
    ...seat,
    isGone: undefined,
    had: [...new Set([...seat.had, guest])].slice(-roomLimits.guests),
  };
  return { ...room, members, seats: [...room.seats.filter(({ id }) => id !== seat.id), own] };
}

/** A seat goes with its last phone. */
export function without(room: StoredRoom, guest: string): StoredRoom {
  const own = room.members.find(({ id }) => id === guest)?.seat;
  const members = room.members.filter(({ id }) => id !== guest);
  if (members.some(({ seat }) => seat === own)) return { ...room, members };
  return {
    ...room,
    members,
    seats: room.seats.flatMap((seat) =>
      seat.id !== own ? seat : seat.at === undefined ? [] : { ...seat, isGone: true },
    ),
  };
}

export interface Door {
  room: StoredRoom;
  snapshot: SessionSnapshot;
  isHere(guest: string): boolean;
  /** Here, or gone for less than ten minutes. */
  isRecent(guest: string): boolean;
}

/** The room with a newcomer in it, or why not. `isApproved` says that the host has said yes to this request. */
export function admit(
  { room, snapshot, isHere, isRecent }: Door,
  guest: string,
  { name: given, team, isWatching }: JoinRequest,
  isApproved = false,
): StoredRoom | RoomRefusal {
  const name = tidy(cleanName(given));
  if (!name || [...name].length > roomLimits.name) return roomRefusal("bad-name");
  const namesake = room.members.find((member) => isSameName(member.name, name));
  const isComputers = snapshot.settings.computers.some((computer) => isSameName(computer.name, name));
  if (isComputers || (namesake && isHere(namesake.id))) return roomRefusal("name-taken");

  // A watcher who has gone holds no place, and somebody who comes back in another browser takes their own.
  const staying = room.members.filter((member) => member !== namesake);
  const counted = staying.filter(({ id, seat }) => (seat ? isRecent(id) : isHere(id)));
  if (counted.length >= roomLimits.guests) return roomRefusal("room-full");
  const members =
    staying.length < roomLimits.guests
      ? staying
      : staying.filter(
          (member) => counted.includes(member) || (member.seat && staying.length < 2 * roomLimits.guests),
        );

  const returning = team === undefined ? room.seats.find(({ id }) => id === namesake?.seat) : undefined;
  const found = isWatching ? undefined : (returning ?? seatNamed(room, team ?? name));
  if (!isWatching && !found && (team !== undefined || freeSeats(room, snapshot) <= 0))
    return roomRefusal("no-seat");
  const isAnothers =
    namesake?.seat !== undefined ||
    (found && !found.had.includes(guest) && (found.had.length > 0 || !isSameName(found.name, name)));
  if (!isApproved && ((room.isLocked && !room.welcome.includes(guest)) || (isAnothers && !room.hasTeams)))
    return roomRefusal("asked");
  return seated(
    { ...room, members },
    guest,
    name,
    isWatching ? undefined : (found ?? { id: freshSeed(), name, had: [] }),
  );
}
