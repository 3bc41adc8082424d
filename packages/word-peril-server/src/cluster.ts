import { createShardedAdapter } from "@socket.io/redis-adapter";
import { randomUUID } from "node:crypto";
import { createClient } from "redis";
import type { Server } from "socket.io";
import type { FoundRoom } from "./rooms";

/** The servers that share a Redis. */
export interface Cluster {
  /** Asks the other servers for a room. */
  find(key: string): Promise<FoundRoom | undefined>;
  /** What is wrong with Redis, if anything is. */
  problem(): string | undefined;
  leave(): void;
}

// So that another Socket.IO app on the same Redis is not taken for one of us.
const channelPrefix = "word-peril";
const [answerTime, startTime] = [1500, 5000];

const inTime = <T>(work: Promise<T>, milliseconds: number): Promise<T> =>
  new Promise((done, failed) => {
    const timer = setTimeout(() => failed(new Error("It does not answer.")), milliseconds);
    work.then(done, failed).finally(() => clearTimeout(timer));
  });

function finderOn(io: Server, findHere: (key: string) => FoundRoom | undefined): Cluster["find"] {
  const asked = new Map<string, (room?: FoundRoom) => void>();
  // Socket.IO waits for every server's answer, so the one that has the room also sends "found" at
  // once.
  io.on("find", (key: string, ticket: string, answer: (room: FoundRoom | null) => void) => {
    const room = findHere(key);
    if (room) io.serverSideEmit("found", ticket, room);
    answer(room ?? null);
  });
  io.on("found", (ticket: string, room: FoundRoom) => asked.get(ticket)?.(room));
  return (key) => {
    const ticket = randomUUID();
    const asking = new Promise<FoundRoom | undefined>((found) => {
      asked.set(ticket, found);
      io.serverSideEmit("find", key, ticket, (_: unknown, rooms: FoundRoom[] = []) =>
        found(rooms.find(Boolean)),
      );
    });
    return inTime(asking, answerTime)
      .catch(() => undefined)
      .finally(() => asked.delete(ticket));
  };
}

/**
 * Shares a server's rooms through Redis. It rejects if Redis is unusable at the start. After that
 * it reconnects for as long as it takes.
 */
export async function joinCluster(
  io: Server,
  url: string,
  findHere: (key: string) => FoundRoom | undefined,
  onError: (error: Error) => void,
): Promise<Cluster> {
  let hasConnected = false;
  let problem: string | undefined;
  // Drop messages while Redis is down. Hosts and guests resend whatever was not answered.
  const publisher = createClient({
    url,
    disableOfflineQueue: true,
    socket: { reconnectStrategy: (_, cause) => (hasConnected ? 500 : cause) },
  });
  const subscriber = publisher.duplicate({ disableOfflineQueue: false });
  const clients = [publisher, subscriber];
  const leave = (): void => clients.forEach((client) => client.isOpen && client.destroy());
  for (const client of clients) client.on("error", (error: Error) => hasConnected && onError(error));

  async function check(): Promise<void> {
    await Promise.all(clients.map((client) => client.connect()));
    if (/cluster_enabled:1/.test(await publisher.info("cluster").catch(() => "")))
      throw new Error("It is a Redis Cluster, and a single Redis is needed.");
    const channel = `${channelPrefix}#check`;
    await subscriber.sSubscribe(channel, () => undefined);
    await Promise.all([
      publisher.sPublish(channel, ""),
      publisher.sendCommand(["PUBSUB", "SHARDNUMSUB", channel]),
    ]);
  }
  await inTime(check(), startTime).catch(({ message }: Error) => {
    leave();
    const cause = /unknown (sub)?command/i.test(message)
      ? "It has no sharded commands, which came with Redis 7. "
      : /NOPERM/.test(message)
        ? `Its user needs the publish and subscribe commands, on the channels ${channelPrefix}*. `
        : "";
    throw new Error(`Redis cannot be used: ${cause}${message}`);
  });
  hasConnected = true;

  let ping: Promise<unknown> | undefined;
  const watching = setInterval(() => {
    ping ??= publisher.ping().finally(() => (ping = undefined));
    inTime(ping, answerTime).then(
      () => (problem = undefined),
      (error: Error) => ((problem = error.message), onError(error)),
    );
  }, 1000);

  // The adapter leaves these promises unhandled, and a rejection would end the process.
  const quietly =
    (call: "sSubscribe" | "sUnsubscribe") =>
    (...all: Parameters<typeof subscriber.sSubscribe>) =>
      subscriber[call](...all).catch(onError);
  const pub = {
    // Do not wait for Redis here, or the adapter would hold up this server's own clients.
    sPublish: async (channel: string, message: Buffer) =>
      void (problem ?? publisher.sPublish(channel, message).catch(() => 0)),
    sendCommand: async (command: string[]) =>
      problem ? ["", 1] : publisher.sendCommand(command).catch(() => ["", 1]),
    sSubscribe: quietly("sSubscribe"),
  };
  io.adapter(
    createShardedAdapter(
      pub,
      { sSubscribe: quietly("sSubscribe"), sUnsubscribe: quietly("sUnsubscribe") },
      { channelPrefix },
    ),
  );
  return {
    find: finderOn(io, findHere),
    problem: () => problem,
    leave: () => (clearInterval(watching), leave()),
  };
}
