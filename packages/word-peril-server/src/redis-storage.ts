import { randomUUID } from "node:crypto";
import type { RedisClientType } from "redis";
import type { GameStorage } from "word-peril-core";

/** The right to write one game, which ends unless it is renewed. */
export interface Lease {
  /** `renew`, `setItem` and `removeItem` change nothing and return false once the lease is lost. */
  renew(): Promise<boolean>;
  setItem(key: string, value: string): Promise<boolean>;
  removeItem(key: string): Promise<boolean>;
  release(): Promise<unknown>;
}

/** A storage that several servers can run games from. */
export interface LeasingStorage extends GameStorage {
  /** Resolves to nothing while somebody else holds that lease. */
  lease?(key: string, milliseconds: number): Promise<Lease | undefined>;
}

// A script, because WATCH would need a connection of its own for each update.
// With no second argument, the key must still be absent.
const setIfUnchanged = `
  if redis.call("GET", KEYS[1]) ~= (ARGV[2] or false) then return 0 end
  redis.call("SET", KEYS[1], ARGV[1])
  return 1`;

const callIfHeld = `
  if redis.call("GET", KEYS[1]) ~= ARGV[1] then return 0 end
  redis.call(ARGV[2], KEYS[2], unpack(ARGV, 3))
  return 1`;

// The Redis protocol's type code for a string. It is not imported, so that the library is loaded
// only by a server that uses Redis.
const blobString = 36;

/** Connects to Redis. While it is unreachable, calls fail at once instead of being queued. */
export async function connectRedis(url: string): Promise<RedisClientType> {
  let hasConnected = false;
  const client: RedisClientType = (await import("redis")).createClient({
    url,
    disableOfflineQueue: true,
    // A connection that has gone silent is dropped and made again. The pings keep a quiet one open.
    pingInterval: 2000,
    socket: { socketTimeout: 5000, reconnectStrategy: (_, cause) => (hasConnected ? 500 : cause) },
  });
  // Each failed call already rejects. Without a listener, this event would end the process.
  client.on("error", () => undefined);
  await client.connect();
  hasConnected = true;
  return client;
}

/** Storage that several servers can share. `prefix` keeps one app's records apart. */
export function createRedisStorage(client: RedisClientType, prefix = ""): Required<LeasingStorage> {
  // Without `rejectInFlight`, the timeout ends when a command is sent, not when it is answered.
  const timed = client.withCommandOptions({ timeout: 2000, rejectInFlight: true });
  // Compared as bytes: a damaged value would never equal its decoded text.
  const asBytes = timed.withTypeMapping({ [blobString]: Buffer });
  return {
    getItem: (key) => timed.get(prefix + key),
    setItem: async (key, value) => void (await timed.set(prefix + key, value)),
    removeItem: async (key) => void (await timed.del(prefix + key)),
    async updateItem(key, change): Promise<void> {
      for (;;) {
        const old = await asBytes.get(prefix + key);
        const value = change(old?.toString() ?? null);
        const script = { keys: [prefix + key], arguments: old === null ? [value] : [value, old] };
        if (await timed.eval(setIfUnchanged, script)) return;
      }
    },
    async keys(start) {
      const found = new Set<string>();
      const MATCH = `${(prefix + start).replace(/[*?[\]\\]/g, "\\$&")}*`;
      for await (const keys of timed.scanIterator({ MATCH, COUNT: 1000 }))
        for (const key of keys) found.add(key.slice(prefix.length));
      return [...found];
    },
    async lease(name, milliseconds) {
      const holder = randomUUID();
      if (
        !(await timed.set(prefix + name, holder, {
          condition: "NX",
          expiration: { type: "PX", value: milliseconds },
        }))
      )
        return undefined;
      const ifHeld = async (command: string, key: string, ...more: string[]): Promise<boolean> =>
        (await timed.eval(callIfHeld, {
          keys: [prefix + name, prefix + key],
          arguments: [holder, command, ...more],
        })) === 1;
      return {
        renew: () => ifHeld("PEXPIRE", name, `${milliseconds}`),
        setItem: (key, value) => ifHeld("SET", key, value),
        removeItem: (key) => ifHeld("DEL", key),
        release: () => ifHeld("DEL", name),
      };
    },
  };
}
