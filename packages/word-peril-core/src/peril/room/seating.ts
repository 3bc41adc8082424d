// Keeps the room's seats and the session's players in step.
import { limits } from "../../limits";
import type { SessionCommand, SessionSnapshot } from "../show/protocol";
import type { Seat } from "./room-record";
import { awayIn, goneFor, isHere, type Next, phonesOf, playersOf, type Room } from "./state";

/** How many milliseconds play waits for a disconnected phone. */
export const patience = 20_000;

export const isSameName = (one: string, other: string): boolean =>
  one.trim().toUpperCase() === other.trim().toUpperCase();

export const withSeat = (room: Room, seat: Seat): Room => ({
  ...room,
  seats: room.seats.some(({ id }) => id === seat.id)
    ? room.seats.map((each) => (each.id === seat.id ? seat : each))
    : [...room.seats, seat],
});

/**
 * The seat with this name. If a player of that name has no seat, one is made for them, unless the
 * game is over.
 */
export function seatNamed({ seats, show }: Room, name: string): Seat | undefined {
  const player =
    show.view?.phase === "over"
      ? undefined
      : playersOf(show).find((each) => each.name && isSameName(each.name, name));
  const known = seats.find((seat) => (player ? seat.id === player.id : isSameName(seat.name, name)));
  return known ?? (player && { id: player.id, name: player.name, had: [], isHosts: true });
}

/** How many more can be seated. */
export function freeSeats({ seats, show }: Room): number {
  const kept = seats.filter(({ isGone }) => !isGone).length;
  const others = playersOf(show).filter(
    ({ id, name }) => name && !seats.some((seat) => seat.id === id),
  ).length;
  return show.seats - show.settings.computers.length - kept - others;
}

/**
 * Updates the room for a new session snapshot. If the host has deleted a player's name, that seat
 * is removed and its guests become watchers.
 */
export function followShow(room: Room, show: SessionSnapshot): Room {
  const players = new Map(playersOf(show).map((player) => [player.id, player]));
  const fields = room.show.view || room.show === show ? [] : room.show.playerIds;
  const newIds = new Map<string | undefined, string | undefined>();
  const seats = room.seats.flatMap((seat): Seat | [] => {
    let player = players.get(seat.id);
    const isKept = !fields.includes(seat.id) && phonesOf(room, seat.id).length > 0;
    if (!player && (isKept || (seat.isGone && show.view)) && show.view?.phase !== "over")
      player = [...players.values()].find(
        ({ id, name }) => isSameName(name, seat.name) && !room.seats.some((each) => each.id === id),
      );
    if (player?.id !== seat.id && (player || !isKept)) newIds.set(seat.id, player?.id);
    if (!player) return isKept ? seat : [];
    const followed = {
      ...seat,
      id: player.id,
      name: player.name || seat.name,
      isResting: show.view && seat.isResting,
    };
    return followed.id === seat.id && followed.name === seat.name && followed.isResting === seat.isResting
      ? seat
      : followed;
  });
  if (seats.length === room.seats.length && seats.every((seat, at) => seat === room.seats[at]))
    return { ...room, show };
  const members = room.members.map((member) =>
    newIds.has(member.seat) ? { ...member, seat: newIds.get(member.seat) } : member,
  );
  return { ...room, show, seats, members };
}

/** Returns a seat that was sitting out to play. */
export function wake(room: Room, seat: Seat | undefined): Next {
  const { view } = room.show;
  const player =
    view?.phase === "over"
      ? -1
      : (view?.players.findIndex(({ id, active }) => id === seat?.id && active === false) ?? -1);
  return {
    state:
      seat?.isGone || seat?.isResting
        ? withSeat(room, { ...seat, isGone: undefined, isResting: undefined })
        : room,
    effects:
      player < 0
        ? []
        : [
            {
              type: "command",
              command: { type: "setActive", player, active: true },
              options: { isLasting: true },
            },
          ],
  };
}

const isAnyPhoneHere = (room: Room): boolean => room.members.some(({ id, seat }) => seat && isHere(room, id));

/** Whether the round is played by a crowd from phones alone, as in a race. */
function isPhonesOnly({ view, seats, controls }: SessionSnapshot): boolean {
  const { letters, solve, pass, buttons = [] } = controls ?? {};
  return (
    Boolean(view?.round) &&
    seats > limits.seats &&
    [letters, solve, pass].every((control) => control === false) &&
    buttons.length === 0
  );
}

/**
 * In a phones-only round, sits out players who have no phone or whose phones have been gone a
 * while.
 */
export function restAbsent(room: Room, now: number): Room {
  if (!isPhonesOnly(room.show) || room.show.holds || !isAnyPhoneHere(room)) return room;
  return playersOf(room.show).reduce((rested, { id, name }) => {
    const seat = room.seats.find((each) => each.id === id) ?? { id, name, had: [], isHosts: true };
    const isAbsent =
      name &&
      !seat.isResting &&
      !seat.isGone &&
      phonesOf(room, id).every((guest) => goneFor(room, guest, now) >= patience);
    return isAbsent ? withSeat(rested, { ...seat, isResting: true }) : rested;
  }, room);
}

/**
 * A resting seat that never had a phone. The host plays it again once a round is not phones-only.
 */
export const seatToWake = (room: Room): Seat | undefined =>
  room.show.view?.round && !isPhonesOnly(room.show)
    ? room.seats.find(({ had, isResting }) => isResting && had.length === 0)
    : undefined;

/** In a game with no host, a key for the current turn if that player's phones are all away. */
export function absentTurn(room: Room): string | undefined {
  const { view, settings, controls, holds } = room.show;
  if (!settings.hostless || !view?.round || holds || controls?.letters === false) return undefined;
  const away = awayIn(room);
  const isAnyoneHere = view.players.some(({ active }, player) => active !== false && !away.includes(player));
  return isAnyoneHere && away.includes(view.currentPlayer)
    ? `${view.roundNumber} ${view.currentPlayer}`
    : undefined;
}

/**
 * Whether play must wait: the server is unreachable, or all players use phones and none is there.
 */
export function isCutOff(room: Room): boolean {
  if (!room.show.view || !room.members.some(({ seat }) => seat)) return false;
  const hasPhone = ({ id, name, active }: ReturnType<typeof playersOf>[number]): boolean =>
    !name || active === false || phonesOf(room, id).length > 0;
  return !room.isLinked || (!isAnyPhoneHere(room) && playersOf(room.show).every(hasPhone));
}

/** The next command that brings the session's players into line with the seats, if one is needed. */
export function seatingCommand({ seats, show }: Room): SessionCommand | undefined {
  const players = playersOf(show);
  const places = new Map(players.map(({ id }, at) => [id, at]));
  const waiting = seats.filter(({ id }) => !places.has(id)).map(({ id, name }) => ({ id, name }));
  const gone = seats.filter(({ isGone }) => isGone).map(({ id }) => id);
  if (show.view?.phase === "over") return undefined;
  if (!show.view && gone.length > 0) return { type: "dropPlayers", ids: gone };
  if (!show.view) {
    const fields = players.map(({ id }, at) => ({ id, name: show.settings.players[at]! }));
    return waiting[0] && { type: "chooseSettings", settings: { players: [...fields, ...waiting] } };
  }
  const leaving = seats.find(
    ({ id, isGone, isResting }) =>
      (isGone || isResting) && places.has(id) && players[places.get(id)!]!.active !== false,
  );
  return leaving
    ? { type: "setActive", player: places.get(leaving.id)!, active: false }
    : waiting[0] && { type: "addPlayer", ...waiting[0] };
}
