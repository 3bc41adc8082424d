import { createClient, type RedisClientType } from "redis";

/** A client whose calls fail while the server is away, so that a game plays on in memory instead of waiting. */
export async function connect(url: string): Promise<RedisClientType> {
  let hasConnected = false;
  const client: RedisClientType = createClient({
    url,
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_, cause) => (hasConnected ? 500 : cause) },
  });
  // Each failed call reaches the game's `onError`. Unheard, this event would end the process.
  client.on("error", () => undefined);
  await client.connect();
  hasConnected = true;
  return client;
}
