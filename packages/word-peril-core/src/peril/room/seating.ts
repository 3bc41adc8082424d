// A seat goes by its name, which lasts from one game to the next.
import { limits } from "../../limits";
import type { SessionSnapshot } from "../show/protocol";
import type { Session } from "../show/session";

export const isSameName = (one: string, other: string): boolean =>
  one.trim().toUpperCase() === other.trim().toUpperCase();

/** By the players' numbers. A computer's seat has no name here. */
export function seatNames({ view, settings, computerSeats = [] }: SessionSnapshot): string[] {
  return (
    view?.players.map(({ name }, seat) => (computerSeats.includes(seat) ? "" : name.trim())) ??
    settings.players.map((name) => name.trim())
  );
}

/** The seats whose names the host has changed, as old name to new. */
export function renamings(before: readonly string[], now: readonly string[]): Map<string, string> {
  return new Map(
    before.flatMap((name, seat) =>
      name && now[seat] && !now.includes(name) && !before.includes(now[seat])
        ? [[name, now[seat]] as const]
        : [],
    ),
  );
}

/** Adds a player to the running game and to those that follow. Says whether there was room. */
export async function addSeat(session: Session, name: string): Promise<boolean> {
  const { view, settings } = session.getSnapshot();
  if (view && view.phase !== "over" && (await session.send({ type: "addPlayer", name }))) return false;
  const players = session.getSnapshot().settings.players.filter((each) => each.trim());
  if (players.some((each) => isSameName(each, name))) return true;
  if (players.length + (settings.computers?.length ?? 0) >= limits.players)
    return view !== undefined && view.phase !== "over";
  return !(await session.send({ type: "chooseSettings", settings: { players: [...players, name] } }));
}
