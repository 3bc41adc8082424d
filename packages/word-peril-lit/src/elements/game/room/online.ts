import type { Session } from "word-peril-core";
import { startOnRelay } from "word-peril-core/relay";
import { playerPage, serverAddress } from "../../../stage/addresses";

/** Starts a game on the server with the current settings. Returns the URL at which its creator joins. */
export async function startOnline(
  session: Session,
  server: string,
  playerSrc: string | undefined,
): Promise<string> {
  const { settings, variant, plan } = session.getSnapshot();
  const { rules, minutes, rounds, hostless } = settings;
  const { code, ticket } = await startOnRelay({
    server: serverAddress(server).href,
    puzzleset: session.getPuzzleset()!,
    // Online games have no host, so drop a hosted game's clock. A variant brings its own rules.
    settings: {
      ...settings,
      variantName: variant,
      rules: variant ? undefined : rules,
      minutes: hostless ? minutes : 0,
      rounds: (!plan && rounds) || undefined,
    },
  });
  const url = playerPage(server, playerSrc);
  url.searchParams.set("room", code);
  return `${url.href}#seat=${ticket.secret}.${ticket.room}`;
}
