import { parseFlags, wholeNumber } from "../command";
import { complain, say } from "../terminal";
import { addressOf, createSite, hostPages, listen, playerPage, type Routes } from "./site";

const usualPort = 4749;

export async function serve(args: string[]): Promise<number> {
  const { values } = parseFlags({
    args,
    options: {
      host: { type: "string", default: "127.0.0.1" },
      port: { type: "string" },
      redis: { type: "string" },
      "max-rooms": { type: "string" },
      "rooms-per-address": { type: "string" },
      "trust-proxy": { type: "boolean" },
    },
  });
  const port = wholeNumber("port", values.port, 0, 65535) ?? usualPort;
  const maxRooms = wholeNumber("max-rooms", values["max-rooms"], 1, 1_000_000);
  const maxRoomsPerAddress = wholeNumber("rooms-per-address", values["rooms-per-address"], 1, 1_000_000);
  const health = (): Routes[string] => {
    const problem = relay.problem();
    return problem ? ["text/plain", `Redis is away: ${problem}\n`, 503] : ["text/plain", "ok\n"];
  };
  const site = createSite({
    ...hostPages('server="./"'),
    "/join": playerPage,
    get "/health"() {
      return health();
    },
  });
  let toldAt = 0;
  const onError = ({ message }: Error): void => {
    if (Date.now() - toldAt < 60_000) return;
    toldAt = Date.now();
    complain(`word-peril: Redis is away, and is being tried again: ${message}`);
  };
  const { attachRelay } = await import("word-peril-server");
  const relay = await attachRelay(site, {
    redis: values.redis,
    maxRooms,
    maxRoomsPerAddress,
    trustProxy: values["trust-proxy"],
    onError,
  });
  try {
    const opened = await listen(site, port, values.host);
    if (opened === undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => void relay.close());
    say(`Word Peril is at ${addressOf(values.host, opened)} (Ctrl+C stops it)`);
  } catch (error) {
    await relay.close();
    throw error;
  }
  return 0;
}
