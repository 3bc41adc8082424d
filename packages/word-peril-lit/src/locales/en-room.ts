import { plural } from "./plural";

/** The English of the host's invitation and of a phone. It stands apart, so that a page with no room does not fetch it. */
export const roomStrings = {
  joinAt: (address: string): string => `Scan the code, or open ${address} and type:`,
  roomQrCode: "QR code of the room's address",
  serverAway:
    "The server cannot be reached. The game goes on by keyboard, and the phones come back by themselves.",
  noServer: "No room could be opened. The server cannot be reached, or has no place for one.",
  noGuests: "Nobody has joined yet.",
  guestState: (isConnected: boolean): string => (isConnected ? "connected" : "away"),
  seatOf: (name: string): string => `Seat of ${name}`,
  watches: "Only watches",
  removeGuest: "Remove",
  lockRoom: "Lock the room",
  closeRoom: "Close the room",
  onlyHere:
    "Only this computer can open this room. For phones, run “word-peril play --lan”, “word-peril serve --host 0.0.0.0”, or “npm start -- --host”, and open the address that it prints.",
  headCount: (here: number, all: number): string => `${here} of ${plural(all, "guest")} connected`,
  teams: "Teams",
  asksToJoin: (name: string, team?: string): string =>
    `${name} asks to ${team ? `play for ${team}` : "come in"}.`,
  letIn: "Let in",
  decline: "No",
  letBack: "Let back",
  dropSeat: "Drop the seat",
  playSeat: "Play it myself",

  roomCode: "Room code",
  yourName: "Your name",
  playAs: "Seat",
  newSeat: "A seat of my own",
  joinTeam: (team: string): string => `Join ${team}`,
  join: "Join",
  leave: "Leave",
  yourTurnNow: "Your turn!",
  playingAs: (name: string, seat?: string): string =>
    seat === undefined ? `${name}, watching` : seat === name ? name : `${name}, for ${seat}`,
  cutOff: "Cut off from the game. Trying again…",
  roomRefusal: (code: string): string =>
    ({
      "no-room": "There is no room with that code.",
      "too-many-tries": "Too many wrong codes from this network. Trying again…",
      asked: "Waiting to be let in.",
      declined: "The host said no.",
      "room-full": "The room is full.",
      locked: "The host has locked the room.",
      removed: "The host has removed you from the room.",
      closed: "The host has closed the room.",
      "bad-name": "A name needs 1 to 40 characters.",
      "name-taken": "Somebody has that name. Choose another.",
      "no-seat": "There is no seat left. Join a team, or watch.",
      "not-connected": "The host cannot be reached. Trying again…",
      "not-your-turn": "It is not your turn.",
      stale: "The game had moved on, so that did not count.",
    })[code] ?? "",
  asksToReplace: (name: string): string =>
    `Somebody else asks to come in as ${name}. Letting them in puts out the ${name} who is away.`,
  onlyWatch: "There is no seat left. You can watch.",
  roomMenu: "Room",
  otherDevice: "Continue on another device",
  privateLink: "Open this link there. Keep it to yourself: whoever has it plays as you.",
  showOnTv: "Show on a TV",
  tvLink: "Open this link in the TV's browser.",
  inviteLink: "Link to join",
};
