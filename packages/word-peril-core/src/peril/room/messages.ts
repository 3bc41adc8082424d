// What a host and its guests say to each other. Each message travels as JSON text, which the relay does not read.
import * as v from "valibot";
import { whole } from "../../schemas";
import type { SessionSnapshot } from "../show/protocol";
import { type RoomRefusal, roomLimits } from "./limits";
import type { Patch } from "./patch";

/** With no `team`, a guest takes a seat of their own name. */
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
  /** Asks where things stand. `frame` is the last one seen, and `lacks` has the ids of the pictures that are wanted too. */
  | { type: "hello"; frame?: string; lacks?: readonly string[] }
  | ({ type: "join" } & JoinRequest)
  | { type: "leave" }
  /** It is sent until it is answered. Its id keeps it from counting twice. */
  | { type: "move"; id: string; revision: number; command: unknown };

/** What every guest in a room sees. Its clock and its deadline stand at 0, so that it changes only when the game does. */
export interface Shared {
  show: SessionSnapshot;
  /** The players whose phones are all away. */
  away: readonly number[];
}

/** A change from the frame `base`, or with none the whole. The times are those that are left as it is sent. */
export interface Frame {
  id: string;
  base?: string;
  patch: Patch;
  secondsLeft?: number;
  deadlineLeft?: number;
}

export type HostMessage = { frame?: Frame } & (
  | { type: "frame" }
  /** `player` is missing while a seat waits for the next game. `seats` are the teams that can be joined. */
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
