import * as v from "valibot";
import { texts, whole } from "../../schemas";
import type { RecordFormat } from "../../storage/record";

const member = v.object({
  id: v.string(),
  name: v.string(),
  /** Its seat's id. Absent for a watcher. */
  seat: v.optional(v.string()),
});

/** A player who has, or has had, a phone. */
const seat = v.object({
  id: v.string(),
  name: v.string(),
  /** Its place in the roster. Absent while it waits to be put there. */
  at: v.optional(whole),
  /** The guests who may come back to it unasked. */
  had: texts,
  /** Its last phone has left, so it sits out and then goes. */
  isGone: v.optional(v.boolean()),
  /** It sits out only until a phone of its own is back. */
  isResting: v.optional(v.boolean()),
});

const room = v.object({
  /** Empty once the room is closed. */
  secret: v.string(),
  members: v.array(member),
  seats: v.array(seat),
  /** The game's players, or between games the name fields, as the seats last saw them. */
  roster: v.object({ kind: v.picklist(["game", "fields", "unknown"]), names: texts }),
  removed: v.array(v.object({ id: v.string(), name: v.string() })),
  /** Those who were let back, and so pass the lock. */
  welcome: texts,
  isLocked: v.boolean(),
  /** It was locked by a removal, so newcomers may ask to come in. */
  mayAsk: v.boolean(),
  hasTeams: v.boolean(),
  /** When the host was last there. */
  time: v.number(),
});

export type Member = v.InferOutput<typeof member>;
export type Seat = v.InferOutput<typeof seat>;
export type StoredRoom = v.InferOutput<typeof room>;
export type Roster = StoredRoom["roster"];

// In version 1 a seat was only a name.
const firstVersion = v.pipe(
  v.object({ ...v.pick(room, ["secret", "members", "isLocked", "time"]).entries, removed: texts }),
  v.transform(({ removed, ...rest }): StoredRoom => {
    const names = [...new Set(rest.members.flatMap(({ seat }) => seat ?? []))];
    const had = (name: string): string[] => rest.members.flatMap(({ id, seat }) => (seat === name ? id : []));
    return {
      ...rest,
      seats: names.map((name, at) => ({ id: name, name, at, had: had(name) })),
      roster: { kind: "unknown", names },
      removed: removed.map((id) => ({ id, name: "" })),
      welcome: [],
      mayAsk: false,
      hasTeams: false,
    };
  }),
);

export const roomFormat: RecordFormat<StoredRoom> = {
  version: 2,
  empty: {
    secret: "",
    members: [],
    seats: [],
    roster: { kind: "unknown", names: [] },
    removed: [],
    welcome: [],
    isLocked: false,
    mayAsk: false,
    hasTeams: false,
    time: 0,
  },
  schema: v.union([room, firstVersion]),
};
