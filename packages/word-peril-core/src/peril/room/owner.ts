// In a room with no host, one guest does the host's work.
import type { OwnersView } from "./messages";
import { goneFor, isHere, memberOf, type Room } from "./state";

const standInAfter = 60_000;

/** While the owner is away, the player who has been seated longest stands in. */
export function actingOwnerOf(room: Room, now: number): string | undefined {
  const { owner, members } = room;
  if (owner === undefined || (memberOf(room, owner) && goneFor(room, owner, now) < standInAfter))
    return owner;
  return members.find(({ id, seat }) => seat && isHere(room, id))?.id;
}

export const ownersViewOf = (room: Room, guest: string): OwnersView | undefined =>
  guest === room.actingOwner && memberOf(room, guest)
    ? {
        guests: room.members.flatMap(({ id, name }) =>
          id === guest || id === room.owner ? [] : { id, name, isConnected: isHere(room, id) },
        ),
        requests: Array.from(room.requests, ([id, { name }]) => ({ id, name })),
      }
    : undefined;
