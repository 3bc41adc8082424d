/** The text of the host's invitation, and of a player's phone. */
export const roomStrings = {
  joinAt: (address: string): string => `Scan the code, or open ${address} and type:`,
  roomQrCode: "QR code of the room's address",
  connecting: "Connecting…",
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
  cutOff: "Cut off from the host. Trying again…",
  roomRefusal: (code: string): string =>
    ({
      "no-room": "There is no room with that code.",
      "too-many-tries": "Too many wrong codes. Wait a minute.",
      "room-full": "The room is full.",
      locked: "The host has locked the room.",
      removed: "The host has removed you from the room.",
      closed: "The host has closed the room.",
      "bad-name": "A name needs 1 to 40 characters.",
      "name-taken": "Somebody has that name. Choose another, or join their team.",
      "no-seat": "There is no seat left. Join a team, or watch.",
      "not-connected": "The host cannot be reached.",
      "not-your-turn": "It is not your turn.",
      stale: "The game had moved on, so that did not count.",
    })[code] ?? "",
};

export type RoomStrings = typeof roomStrings;
