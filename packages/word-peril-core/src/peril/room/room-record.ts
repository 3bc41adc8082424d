import * as v from "valibot";
import { texts } from "../../schemas";
import type { RecordFormat } from "../../storage/record";

const member = v.object({
  id: v.string(),
  name: v.string(),
  /** Its seat's id. Absent for a watcher. */
  seat: v.optional(v.string()),
});

/** A player who has, or has had, a phone. */
const seat = v.object({
  /** The player's id. While the session has no such player, the seat waits to be put there. */
  id: v.string(),
  name: v.string(),
  /** The guests who have had this seat, and may return to it without asking the host. */
  had: texts,
  /** The host typed its name, so it stays when the room is closed. */
  isHosts: v.optional(v.boolean()),
  /** Its last phone has left. It sits out for the rest of the game, and is then removed. */
  isGone: v.optional(v.boolean()),
  /** It sits out only until one of its phones connects. */
  isResting: v.optional(v.boolean()),
});

// In version 2 a seat's id is not a player's id, so such a seat is matched to a player by name.
const room = v.object({
  /** Empty once the room is closed. */
  secret: v.string(),
  members: v.array(member),
  seats: v.array(seat),
  removed: v.array(v.object({ id: v.string(), name: v.string() })),
  /** Removed guests whom the host has let back. Each may pass the lock once. */
  welcome: texts,
  /** Guests who have been in the room. They may ask to come back even while it is locked. */
  former: v.optional(texts, []),
  isLocked: v.boolean(),
  /** It was locked by a removal, so newcomers may ask to come in. */
  mayAsk: v.boolean(),
  hasTeams: v.boolean(),
  /** In a room with no host: the guest who answers requests, removes and locks. */
  owner: v.optional(v.string()),
  /** When the host was last there. */
  time: v.number(),
});

export type Member = v.InferOutput<typeof member>;
export type Seat = v.InferOutput<typeof seat>;
export type StoredRoom = v.InferOutput<typeof room>;

export const noRoom: StoredRoom = {
  ...{ secret: "", members: [], seats: [], removed: [], welcome: [], former: [] },
  ...{ isLocked: false, mayAsk: false, hasTeams: false, owner: undefined, time: 0 },
};

// In version 1 a seat was only a name.
const firstVersion = v.pipe(
  v.object({ ...v.pick(room, ["secret", "members", "isLocked", "time"]).entries, removed: texts }),
  v.transform(({ removed, ...rest }): StoredRoom => {
    const names = [...new Set(rest.members.flatMap(({ seat }) => seat ?? []))];
    const had = (name: string): string[] => rest.members.flatMap(({ id, seat }) => (seat === name ? id : []));
    const seats = names.map((name) => ({ id: name, name, had: had(name) }));
    return { ...noRoom, ...rest, seats, removed: removed.map((id) => ({ id, name: "" })) };
  }),
);

export const roomFormat: RecordFormat<StoredRoom> = {
  version: 3,
  empty: noRoom,
  schema: v.union([room, firstVersion]),
};
