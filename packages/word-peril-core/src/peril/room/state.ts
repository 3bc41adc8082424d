import type { Step } from "../../session/program";
import type { SendOptions, SessionCommand, SessionSnapshot } from "../show/protocol";
import type { RoomRefusal } from "./limits";
import type { HostMessage, JoinRequest } from "./messages";
import type { Member, Seat, StoredRoom } from "./room-record";

/** What a room's host knows. */
export interface Room extends StoredRoom {
  readonly show: SessionSnapshot;
  /** When each guest was last heard, and whether they are still there. */
  readonly heard: ReadonlyMap<string, { time: number; isHere: boolean }>;
  readonly requests: ReadonlyMap<string, JoinRequest>;
  /** The owner, or whoever stands in for them. */
  readonly actingOwner?: string;
  /** The queue of pictures that guests have asked for. */
  readonly picturesToSend?: readonly { guest: string; id: string }[];
  /** Each guest's latest moves, so that a resent move gets the same answer as before. */
  readonly moves: ReadonlyMap<string, readonly { id: string; answer?: { refusal?: RoomRefusal } }[]>;
  readonly isLinked: boolean;
  /** The room has made the game wait for its phones. */
  readonly isHolding?: boolean;
  /** When play was last held. A guest's absence is counted only from then. */
  readonly heldAt: number;
  /**
   * The last seating command and the revision that it was sent for, so that it is not sent twice.
   */
  readonly seating?: string;
  /** When the guests were last sent a frame, and whether another is due. */
  readonly frameAt: number;
  readonly isFrameDue?: boolean;
}

export type Effect =
  | { type: "save" }
  /**
   * Sends a message, to everybody if there is no `guest`. One sent to a single member also carries
   * a frame with what has changed.
   */
  | { type: "tell"; guest?: string; message: HostMessage; isLast?: boolean }
  /** Sends each guest who is there what has changed. */
  | { type: "sendFrames" }
  /** `frame` is the one that the guest says it has. */
  | { type: "noteFrame"; guest: string; frame?: string }
  /** `orElse` is sent if the command is refused. */
  | {
      type: "command";
      command: SessionCommand;
      options?: SendOptions;
      orElse?: SessionCommand;
      move?: { guest: string; id: string };
    };

export type Message =
  | { type: "close" | "tick" | "frameDue" | "picturesDue" | "passAbsent" }
  | { type: "read"; stored: StoredRoom; keptFor?: number }
  | { type: "showChanged"; show: SessionSnapshot }
  | { type: "open"; secret: string; owner?: string }
  | { type: "receive"; guest: string; text: unknown }
  | { type: "left" | "remove" | "letBack"; guest: string }
  | { type: "move"; guest: string; seat: string | undefined }
  | { type: "answer"; guest: string; isLetIn: boolean }
  | { type: "dropSeat" | "playSeat"; seat: string }
  | { type: "allowTeams" | "lock" | "setLinked"; isOn: boolean }
  | { type: "moved"; guest: string; id: string; refusal: RoomRefusal | undefined };

export type Next = Step<Room, Message, Effect>;

export function withEntry<Value>(
  map: ReadonlyMap<string, Value>,
  key: string,
  value: Value | undefined,
): Map<string, Value> {
  const changed = new Map(map);
  if (value === undefined) changed.delete(key);
  return value === undefined ? changed : changed.set(key, value);
}

export const memberOf = ({ members }: Room, guest: string): Member | undefined =>
  members.find(({ id }) => id === guest);

export function seatOf(room: Room, guest: string): Seat | undefined {
  const own = memberOf(room, guest)?.seat;
  return room.seats.find(({ id }) => id === own);
}

export const phonesOf = ({ members }: Room, seat: string): string[] =>
  members.filter((member) => member.seat === seat).map(({ id }) => id);

export const isHere = ({ heard }: Room, guest: string): boolean => heard.get(guest)?.isHere ?? false;

export const goneFor = (room: Room, guest: string, now: number): number =>
  isHere(room, guest) ? 0 : now - Math.max(room.heard.get(guest)?.time ?? 0, room.heldAt);

/** The game's players in order or, between games, the names in set-up. A computer's name is "". */
export function playersOf({
  view,
  settings,
  playerIds,
  computerSeats = [],
}: SessionSnapshot): readonly { id: string; name: string; active?: false }[] {
  return view
    ? view.players.map((player, seat) => (computerSeats.includes(seat) ? { ...player, name: "" } : player))
    : settings.players.map((name, at) => ({ id: playerIds[at]!, name: name.trim() }));
}

/** The indexes of the players whose phones are all away. */
export function awayIn(room: Room): number[] {
  const seated = room.members.filter(({ seat }) => seat);
  const here = new Set(seated.filter(({ id }) => isHere(room, id)).map(({ seat }) => seat));
  const away = new Set(seated.map(({ seat }) => seat).filter((seat) => !here.has(seat)));
  return playersOf(room.show).flatMap(({ id }, at) => (away.has(id) ? at : []));
}
