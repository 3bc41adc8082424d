import type { Puzzleset } from "../puzzleset/puzzleset";
import type { RoomRefusal } from "../room/limits";
import type { SettingsChange } from "../show/settings";
import type { Ticket } from "./guest";
import { refusalError, type RelayPlace } from "./link";

/** What it takes to start a game on a server. */
export interface StartOnRelayOptions extends RelayPlace {
  puzzleset: Puzzleset;
  settings?: SettingsChange;
  /** For the server's `mayStart`. */
  token?: string;
}

/** Starts a game that the server runs. Whoever joins with the `ticket` owns it. It rejects with the server's refusal. */
export async function startOnRelay({
  server,
  path,
  signal,
  ...game
}: StartOnRelayOptions): Promise<{ code: string; ticket: Ticket }> {
  const relay = new URL((path ?? "socket.io").replace(/\/$/, ""), server.replace(/\/?$/, "/"));
  const away: RoomRefusal = {
    code: "not-connected",
    message: "The server cannot be reached, or runs no games.",
  };
  // eslint-disable-next-line no-restricted-globals -- This entry point is the one for the network.
  const answer = await fetch(new URL("word-peril-games", relay), {
    method: "POST",
    body: JSON.stringify(game),
    signal,
  })
    .then((response) => response.json() as Promise<{ code: string; ticket: Ticket } | RoomRefusal>)
    .catch(() => away);
  if ("ticket" in answer) return answer;
  throw refusalError(answer);
}
