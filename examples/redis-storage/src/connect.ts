import { createClient, type RedisClientType } from "redis";

/** A client whose calls fail while the server is away, so that a game plays on in memory instead of waiting. */
export async function connect(url: string): Promise<RedisClientType> {
  let hasConnected = false;
  const client: RedisClientType = createClient({
    url,
    disableOfflineQueue: true,
    // A connection that has gone silent is dropped and made again. The pings keep a quiet one open.
    pingInterval: 2000,
    socket: { socketTimeout: 5000, reconnectStrategy: (_, cause) => (hasConnected ? 500 : cause) },
  });
  // Each failed call reaches the game's `onError`. Unheard, this event would end the process.
  client.on("error", () => undefined);
  await client.connect();
  hasConnected = true;
  return client;
}
