import { parseFlags, wholeNumber } from "../command";
import { createFileStorage } from "../file-storage";
import { complain, say } from "../terminal";
import { addressOf, createSite, listen, playerPage, type Routes, sitePages } from "./site";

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
      proxies: { type: "string" },
      data: { type: "string" },
      "max-games": { type: "string" },
      "max-homework": { type: "string" },
      "games-per-address": { type: "string" },
    },
  });
  const port = wholeNumber("port", values.port, 0, 65535) ?? usualPort;
  const maxRooms = wholeNumber("max-rooms", values["max-rooms"], 1, 1_000_000);
  const maxRoomsPerAddress = wholeNumber("rooms-per-address", values["rooms-per-address"], 1, 1_000_000);
  const maxGames = wholeNumber("max-games", values["max-games"], 0, 1_000_000);
  const maxGamesPerAddress = wholeNumber("games-per-address", values["games-per-address"], 1, 1_000_000);
  const maxAssignments = wholeNumber("max-homework", values["max-homework"], 0, 1_000_000);
  const trustProxy = wholeNumber("proxies", values.proxies, 1, 10) ?? values["trust-proxy"];
  const health = (): Routes[string] => {
    const problem = relay.problem();
    return problem ? ["text/plain", `Redis is away: ${problem}\n`, 503] : ["text/plain", "ok\n"];
  };
  const site = createSite({
    ...sitePages(),
    "/join": playerPage,
    get "/health"() {
      return health();
    },
  });
  let toldAt = 0;
  const tell = (what: string, { message }: Error): void => {
    if (Date.now() - toldAt < 60_000) return;
    toldAt = Date.now();
    complain(`word-peril: ${what}: ${message}`);
  };
  const { attachRelay, connectRedis, createRedisStorage, keepHomework, runGames } =
    await import("word-peril-server");
  const relay = await attachRelay(site, {
    redis: values.redis,
    maxRooms,
    maxRoomsPerAddress,
    trustProxy,
    onError: (error) => tell("Redis is away, and is being tried again", error),
  });
  const [{ default: envPaths }, { knowingEnglish }, { english }] = await Promise.all([
    import("env-paths"),
    import("word-peril-core/computer"),
    import("word-peril-words/english"),
  ]);
  const redis = values.redis ? await connectRedis(values.redis) : undefined;
  const stop = (): Promise<void> => relay.close().finally(() => redis?.destroy());
  try {
    const storage = redis
      ? createRedisStorage(redis)
      : createFileStorage(values.data ?? envPaths("word-peril", { suffix: "" }).data);
    const chooseMove = knowingEnglish(english.answers);
    await runGames(relay, {
      storage,
      chooseMove,
      maxGames,
      maxGamesPerAddress,
      onError: (error) => tell("A game has a problem", error),
    });
    await keepHomework(site, {
      storage,
      trustProxy,
      maxAssignments,
      onError: (error) => tell("Homework cannot be stored", error),
    });
    const opened = await listen(site, port, values.host);
    if (opened === undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    for (const signal of ["SIGTERM", "SIGINT"]) process.once(signal, () => void stop());
    say(`Word Peril is at ${addressOf(values.host, opened)} (Ctrl+C stops it)`);
  } catch (error) {
    await stop();
    throw error;
  }
  return 0;
}
