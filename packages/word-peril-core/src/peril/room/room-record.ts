import type { RecordFormat } from "../../storage/record";
import { isBoolean, isListOf, isObject, isText } from "../../type-guards";

export interface Member {
  id: string;
  name: string;
  /** Absent for a watcher. */
  seat?: string;
}

export interface StoredRoom {
  /** Empty once the room is closed. */
  secret: string;
  members: readonly Member[];
  removed: readonly string[];
  isLocked: boolean;
  /** When the host was last there. */
  time: number;
}

const isMember = (value: unknown): value is Member =>
  isObject(value) &&
  isText(value.id) &&
  isText(value.name) &&
  (value.seat === undefined || isText(value.seat));

export const roomFormat: RecordFormat<StoredRoom> = {
  version: 1,
  empty: { secret: "", members: [], removed: [], isLocked: false, time: 0 },
  read: ({ secret, members, removed, isLocked, time }) =>
    isText(secret) &&
    isListOf(members, isMember) &&
    isListOf(removed, isText) &&
    isBoolean(isLocked) &&
    typeof time === "number"
      ? { secret, members, removed, isLocked, time }
      : undefined,
  write: (room) => room,
};
