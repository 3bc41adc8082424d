import type { Note } from "../../text/note";
import type { GameErrorCode } from "../../history/error";

/** What a room and its relay allow. */
export const roomLimits = {
  guests: 100,
  /** In characters. */
  name: 40,
  /** In bytes. */
  guestMessage: 1024,
  guestMessagesASecond: 10,
} as const;

const refusals = {
  locked: "The host has locked the room.",
  asked: "Waiting to be let in.",
  declined: "The host said no.",
  removed: "The host has removed you from the room.",
  closed: "The host has closed the room.",
  "room-full": `The room has its ${roomLimits.guests} guests.`,
  "bad-name": `A name needs 1 to ${roomLimits.name} characters.`,
  "name-taken": "Somebody has that name. Choose another.",
  "no-seat": "There is no such seat, or no seat left.",
  "not-allowed": "You are not allowed to do that here.",
  "invalid-action": "That message is not one that a guest can send.",
  "too-large": `A message must be text of at most ${roomLimits.guestMessage} bytes.`,
  "too-fast": `At most ${roomLimits.guestMessagesASecond} messages a second are carried.`,
  "no-room": "There is no room with that code.",
  "too-many-tries": "Too many wrong codes. Wait a minute.",
  "too-many-rooms": "This address has all the rooms that it may open.",
  "server-full": "The server has all the rooms that it can hold.",
  "not-connected": "The host cannot be reached.",
};

/** Why a host or a guest is not let in, or a move does not count. */
export interface RoomRefusal {
  code: keyof typeof refusals | GameErrorCode;
  message: string;
  /** A variant's reason, in a form that can be translated. */
  note?: Note;
}

/** A refusal of the room's or the relay's own, with its message. */
export const roomRefusal = (code: keyof typeof refusals): RoomRefusal => ({ code, message: refusals[code] });
