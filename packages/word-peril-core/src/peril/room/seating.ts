// A seat has an id of its own. These keep it on its player, whatever happens to the names.
import type { SessionSnapshot } from "../show/protocol";
import type { Session } from "../show/session";
import type { Roster, Seat, StoredRoom } from "./room-record";

export const isSameName = (one: string, other: string): boolean =>
  one.trim().toUpperCase() === other.trim().toUpperCase();

/** A computer has no name here. */
export function rosterOf({ view, settings, computerSeats = [] }: SessionSnapshot): Roster {
  return view
    ? {
        kind: "game",
        names: view.players.map(({ name }, seat) => (computerSeats.includes(seat) ? "" : name)),
      }
    : { kind: "fields", names: settings.players.map((name) => name.trim()) };
}

/** Where each of the old places is now: where it stood, else where its name went, else where the one new name is. */
function placesIn(old: Roster, now: Roster): (number | undefined)[] {
  const isSameKind = old.kind === now.kind;
  const places = old.names.map((name, at) =>
    now.names[at] === name && (name || isSameKind) ? at : undefined,
  );
  const isFree = (at: number): boolean => at < now.names.length && !places.includes(at);
  old.names.forEach((name, at) => {
    const moved =
      places[at] === undefined && name
        ? now.names.findIndex((other, index) => isSameName(other, name) && isFree(index))
        : -1;
    if (moved >= 0) places[at] = moved;
  });
  const [lost, another] = places.flatMap((place, at) => (place === undefined ? at : []));
  if (isSameKind && lost !== undefined && another === undefined && isFree(lost)) places[lost] = lost;
  return places;
}

/** The room with its seats in their places in a new roster. */
export function followRoster(room: StoredRoom, roster: Roster): StoredRoom {
  if (JSON.stringify(room.roster) === JSON.stringify(roster)) return room;
  const places = placesIn(room.roster, roster);
  const taken = new Set(room.seats.map(({ at }) => places[at ?? -1]));
  const seats = room.seats.flatMap((seat): Seat | [] => {
    let at = places[seat.at ?? -1];
    const waitsAt =
      at === undefined
        ? roster.names.findIndex((name, index) => name === seat.name && !taken.has(index))
        : -1;
    if (waitsAt >= 0) taken.add((at = waitsAt));
    const own = room.members.find((member) => member.seat === seat.id);
    if (at === undefined && !own) return [];
    // A field that is cleared has been half a name on the way.
    const name = at === undefined ? seat.name : roster.names[at] || (own?.name ?? seat.name);
    return { ...seat, at, name, isResting: seat.isResting && roster.kind === "game" };
  });
  return { ...room, seats, roster };
}

/** How many more can be seated. */
export function freeSeats({ seats, roster }: StoredRoom, snapshot: SessionSnapshot): number {
  const isOver = snapshot.view?.phase === "over";
  const named = roster.names.filter((name, at) => name || seats.some((seat) => seat.at === at)).length;
  const leaving = isOver ? seats.filter(({ isGone }) => isGone).length : 0;
  return (
    snapshot.seats -
    snapshot.settings.computers.length -
    named +
    leaving -
    seats.filter(({ at }) => at === undefined).length
  );
}

/** The next command that brings the session's players into line with the seats, if one is needed. */
export function seatingCommand(
  { seats }: StoredRoom,
  snapshot: SessionSnapshot,
): Parameters<Session["send"]>[0] | undefined {
  const { view, settings, screen } = snapshot;
  const waiting = seats.filter(({ at }) => at === undefined);
  if (screen === "loading" || view?.phase === "over") return undefined;
  if (!view) {
    const gone = seats.filter(({ isGone }) => isGone).map(({ at }) => at);
    const players = settings.players.filter((_, at) => !gone.includes(at));
    if (gone.length > 0) return { type: "chooseSettings", settings: { players } };
    return (
      waiting[0] && {
        type: "chooseSettings",
        settings: { players: [...players, ...waiting.map(({ name }) => name)] },
      }
    );
  }
  if (waiting[0]) return { type: "addPlayer", name: waiting[0].name };
  const leaving = seats.find(
    ({ at, isGone, isResting }) => (isGone || isResting) && view.players[at!]!.active !== false,
  );
  return leaving && { type: "setActive", player: leaving.at!, active: false };
}
