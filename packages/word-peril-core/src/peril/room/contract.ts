import type { GameStorage } from "../../storage/storage";
import type { SetTimer } from "../../storage/timers";
import type { Session } from "../show/session";
import type { JoinRequest } from "./messages";

/** What a room's host is given. */
export interface RoomHostOptions {
  session: Pick<Session<{ type: string }>, "ready" | "getSnapshot" | "subscribe" | "send"> &
    Partial<Pick<Session, "saved">>;
  /** Carries a message to one guest, or to all. With `isLast`, the guests that it reaches are then cut off. */
  send(text: string, to?: string, isLast?: boolean): void;
  /** Keeps the room through a restart of the host. */
  storage?: GameStorage;
  storageKey?: string;
  /** The milliseconds for which a stored room outlasts its host. The default is two hours. */
  keptFor?: number;
  now?: () => number;
  setTimer?: SetTimer;
}

/** Who is in a room. */
export interface RoomSnapshot {
  /** Proves to the relay that this host owns the room. Empty while there is no room. */
  secret: string;
  /** `seat` is the name of the guest's seat. It is missing for a guest who only watches. */
  guests: readonly { id: string; name: string; seat?: string; isConnected: boolean }[];
  seats: readonly string[];
  /** The seats that sit out because their last phone has left. */
  emptySeats: readonly string[];
  /** The players whose phones are all away. */
  away: readonly number[];
  /**
   * Guests who are waiting for the host to let them in. `replaces` is a disconnected guest with the
   * same name, who loses their place if the host says yes.
   */
  requests: readonly (JoinRequest & { id: string; replaces?: string })[];
  removed: readonly { id: string; name: string }[];
  isLocked: boolean;
  hasTeams: boolean;
}

/** The host's side of a room, over any transport. It trusts no message. */
export interface RoomHost {
  getSnapshot(): RoomSnapshot;
  subscribe(listener: () => void): () => void;
  /** Begins a new room. The secret must be one that nobody can guess. With an `owner`, that guest does the host's work from their phone. */
  open(secret: string, owner?: string): void;
  /** `guest` must come from the transport, and never from the message. */
  receive(guest: string, text: unknown): void;
  left(guest: string): void;
  /** Says whether the transport works. While it does not, the game waits. */
  setLinked(isLinked: boolean): void;
  /** With no seat, the guest only watches. */
  move(guest: string, seat?: string): void;
  /** Removes a guest and locks the room. Newcomers can then ask to be let in. */
  remove(guest: string): void;
  letBack(guest: string): void;
  /** Says yes or no to one of the `requests`. */
  answer(guest: string, isLetIn: boolean): void;
  /** Removes a seat. Its guests become watchers, and during a game its player sits out. */
  dropSeat(seat: string): void;
  /** The host plays one of the `emptySeats` from now on. */
  playSeat(seat: string): void;
  /** Sets whether a guest may join someone else's seat without asking the host. */
  allowTeams(hasTeams: boolean): void;
  lock(isLocked: boolean): void;
  /** Ends the room for everyone. The players that its guests added do not stay for the next game. */
  close(): void;
  /** Stops all timers. The stored room is kept for the next host that uses the same key. */
  dispose(): Promise<void>;
}
