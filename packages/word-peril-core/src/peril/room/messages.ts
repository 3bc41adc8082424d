// What a host and its guests say to each other. Each message travels as JSON text, which the relay does not read.
import * as v from "valibot";
import { whole } from "../../schemas";
import type { SessionSnapshot } from "../show/protocol";
import { type RoomRefusal, roomLimits } from "./limits";
import type { Patch } from "./patch";

/** A request to join a room. With no `team`, the guest takes a seat under their own name. */
export interface JoinRequest {
  name: string;
  /** The name of a seat to share. */
  team?: string;
  isWatching?: boolean;
}

/** What a room's owner can do from their phone. */
export type OwnerAction =
  | { type: "answer"; guest: string; isLetIn: boolean }
  | { type: "remove"; guest: string }
  | { type: "lock"; isOn: boolean };

/** What only the owner is told: whom they can remove, and who waits for their answer. */
export interface OwnersView {
  guests: readonly { id: string; name: string; isConnected: boolean }[];
  requests: readonly { id: string; name: string }[];
}

export type GuestMessage =
  | { type: "manage"; action: OwnerAction }
  /**
   * Asks for the current state. `frame` is the id of the last frame that the guest has, and `lacks`
   * lists the ids of pictures that it needs.
   */
  | { type: "hello"; frame?: string; lacks?: readonly string[] }
  | ({ type: "join" } & JoinRequest)
  | { type: "leave" }
  /** A move is resent until it is answered. Its id keeps it from counting twice. */
  | { type: "move"; id: string; revision: number; command: unknown };

/**
 * What every guest in a room sees. The times in its clock and deadline are set to 0, so that it
 * changes only when the game does. Each `Frame` carries the real times.
 */
export interface Shared {
  show: SessionSnapshot;
  /** The players whose phones are all away. */
  away: readonly number[];
}

/**
 * A patch to the frame whose id is `base`, or the whole state if there is no `base`. `secondsLeft`
 * and `deadlineLeft` are measured when it is sent.
 */
export interface Frame {
  id: string;
  base?: string;
  patch: Patch;
  secondsLeft?: number;
  deadlineLeft?: number;
}

export type HostMessage = { frame?: Frame } & (
  | { type: "frame" }
  /**
   * The guest's status. `player` is missing while their seat waits for the next game. `seats` are
   * the teams that can be joined.
   */
  | {
      type: "standing";
      name?: string;
      seat?: string;
      player?: number;
      seats?: string[];
      isLocked?: true;
      isOnline?: true;
      owner?: OwnersView;
    }
  | { type: "picture"; id: string; picture: string }
  | { type: "refused"; refusal: RoomRefusal }
  | { type: "answer"; id: string; refusal?: RoomRefusal }
);

const guestMessage = v.pipe(
  v.string(),
  v.maxLength(roomLimits.guestMessage),
  v.parseJson(),
  v.variant("type", [
    v.object({
      type: v.literal("hello"),
      frame: v.optional(v.string()),
      lacks: v.optional(v.pipe(v.array(v.string()), v.maxLength(3))),
    }),
    v.object({ type: v.literal("leave") }),
    v.object({
      type: v.literal("manage"),
      action: v.variant("type", [
        v.object({ type: v.literal("answer"), guest: v.string(), isLetIn: v.boolean() }),
        v.object({ type: v.literal("remove"), guest: v.string() }),
        v.object({ type: v.literal("lock"), isOn: v.boolean() }),
      ]),
    }),
    v.object({
      type: v.literal("join"),
      name: v.string(),
      team: v.optional(v.string()),
      isWatching: v.optional(v.boolean()),
    }),
    v.object({
      type: v.literal("move"),
      id: v.string(),
      revision: whole,
      command: v.optional(v.unknown(), null),
    }),
  ]),
);

export function readGuestMessage(text: unknown): GuestMessage | undefined {
  const { success, output } = v.safeParse(guestMessage, text);
  return success ? output : undefined;
}
