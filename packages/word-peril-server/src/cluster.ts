import { createShardedAdapter } from "@socket.io/redis-adapter";
import { createClient } from "redis";
import type { Server } from "socket.io";

/** Shares a server's rooms through Redis. It rejects if Redis cannot be reached at first, and later waits for it. Returns what lets go of it. */
export async function joinCluster(
  io: Server,
  url: string,
  onError: (error: Error) => void,
): Promise<() => Promise<void>> {
  let hasConnected = false;
  // What cannot be sent now is dropped: a host and its guests send again what was not answered.
  const publisher = createClient({
    url,
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_, cause) => (hasConnected ? 500 : cause) },
  });
  const subscriber = publisher.duplicate({ disableOfflineQueue: false });
  for (const client of [publisher, subscriber])
    client.on("error", (error: Error) => hasConnected && onError(error));
  await Promise.all([publisher.connect(), subscriber.connect()]);
  hasConnected = true;

  // The adapter leaves these promises unhandled, and a rejection would end the process.
  const quietly =
    (call: "sSubscribe" | "sUnsubscribe") =>
    (...all: Parameters<typeof subscriber.sSubscribe>) =>
      subscriber[call](...all).catch(onError);
  const pub = {
    sPublish: (channel: string, message: Buffer) => publisher.sPublish(channel, message).catch(() => 0),
    sendCommand: (command: string[]) => publisher.sendCommand(command).catch(() => ["", 1]),
    sSubscribe: quietly("sSubscribe"),
  };
  io.adapter(
    createShardedAdapter(pub, { sSubscribe: quietly("sSubscribe"), sUnsubscribe: quietly("sUnsubscribe") }),
  );
  return async () => void (await Promise.allSettled([publisher.disconnect(), subscriber.disconnect()]));
}
