import { RESP_TYPES, type RedisClientType } from "redis";
import type { GameStorage } from "word-peril-core";

// A script, because WATCH would need a connection of its own for each update.
// With no second argument, the key must still be absent.
const setIfUnchanged = `
  if redis.call("GET", KEYS[1]) ~= (ARGV[2] or false) then return 0 end
  redis.call("SET", KEYS[1], ARGV[1])
  return 1`;

/** Storage that several servers can share. `prefix` keeps one app's or one room's records apart. */
export function createRedisStorage(client: RedisClientType, prefix = ""): Required<GameStorage> {
  // Without `rejectInFlight`, the timeout ends when a command is sent, not when it is answered.
  const timed = client.withCommandOptions({ timeout: 2000, rejectInFlight: true });
  // Compared as bytes: a damaged value would never equal its decoded text.
  const asBytes = timed.withTypeMapping({ [RESP_TYPES.BLOB_STRING]: Buffer });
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
  };
}
