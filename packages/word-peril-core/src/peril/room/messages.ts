// What a host and its guests say to each other. Each message travels as JSON text, which the relay does not read.
import type { GameErrorCode } from "../../history/error";
import { isObject, isText, isWhole } from "../../type-guards";
import type { SessionSnapshot } from "../show/protocol";

/** What a room allows. */
export const roomLimits = { guests: 100, name: 40 } as const;

/** With no `team`, a guest takes a seat of their own name. */
export interface JoinRequest {
  name: string;
  /** The name of a seat to share. */
  team?: string;
  isWatching?: boolean;
}

/** Why a guest is not let in, or a move does not count. */
export interface RoomRefusal {
  code:
    | GameErrorCode
    | "locked"
    | "removed"
    | "room-full"
    | "closed"
    | "bad-name"
    | "name-taken"
    | "no-seat"
    | "too-large"
    | "too-fast"
    | "no-room"
    | "too-many-tries"
    | "not-connected";
  message: string;
}

export type GuestMessage =
  /** Asks where things stand. `frame` is the last one seen. */
  | { type: "hello"; frame?: string }
  | ({ type: "join" } & JoinRequest)
  /** It is sent until it is answered. The revision keeps it from counting twice. */
  | { type: "move"; id: string; revision: number; command: unknown };

export interface Frame {
  id: string;
  snapshot: SessionSnapshot;
}

export type HostMessage =
  | ({ type: "frame" } & Frame)
  | { type: "standing"; name?: string; seat?: string; seats: string[]; frame?: Frame }
  | { type: "refused"; refusal: RoomRefusal }
  | { type: "answer"; id: string; refusal?: RoomRefusal };

const longestMessage = 1024;

export function readGuestMessage(text: unknown): GuestMessage | undefined {
  let data: unknown;
  try {
    if (isText(text) && text.length <= longestMessage) data = JSON.parse(text);
  } catch {
    return undefined;
  }
  if (!isObject(data)) return undefined;
  const isSound =
    data.type === "hello" ||
    (data.type === "join" && isText(data.name) && (data.team === undefined || isText(data.team))) ||
    (data.type === "move" && isText(data.id) && isWhole(data.revision));
  return isSound ? (data as GuestMessage) : undefined;
}
