import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { roomLimits, roomRefusal } from "word-peril-core/room";
import { addressOf, networkOf } from "./addresses";
import { Allowance } from "./allowance";
import { codesOf, idOf, Rooms, type FoundRoom } from "./rooms";

/** How a relay runs. With no options, one process keeps its rooms in memory. */
export interface RelayOptions {
  /** A Redis URL. Servers that have the same one share their rooms. */
  redis?: string;
  /** The most rooms on this server. The default is 2,000. */
  maxRooms?: number;
  /** The most rooms on this server from one address. The default is 100. */
  maxRoomsPerAddress?: number;
  /** Where it listens. The default is `/socket.io/`, so a server that has a Socket.IO of its own needs another. */
  path?: string;
  /** How many proxies in front of this server to trust in `X-Forwarded-For`. `true` means one. */
  trustProxy?: boolean | number;
  /** Whether a client may open a room. */
  mayHost?: (address: string) => boolean;
  /** Called when Redis fails. */
  onError?: (error: Error) => void;
}

/** A running relay. */
export interface Relay {
  /** What is wrong with Redis, if anything is. Rooms within this server play on. */
  problem(): string | undefined;
  /** Stores the games that it runs, cuts off every client, and closes the HTTP server too. */
  close(): Promise<void>;
}

/** How the relay reaches the games that its server runs. */
interface GameHost {
  /** Finds a game by its code or its id. Rejects if storage fails. */
  find(key: string): Promise<FoundRoom | undefined>;
  /** With no `text`, the guest has left. */
  hear(id: string, guest: string, text?: string, token?: string): void;
  stop(): Promise<void>;
}

/** What `runGames` needs of a relay. */
export interface RelayParts {
  server: HttpServer;
  io: Server;
  options: RelayOptions;
  findRoom(code: string): Promise<FoundRoom | undefined>;
  games?: GameHost;
}

export const partsOf = new WeakMap<Relay, RelayParts>();

const limits = {
  hostMessage: 262_144,
  hostMessagesASecond: 2000,
  /** Each message counts once for each guest that it is for. */
  hostBytesASecond: 2 ** 24,
  /** The most unsent bytes that may queue for a client before it is cut off. */
  unread: 2 ** 20,
  /** Twice a room's guests, as some connections are waiting to join or have died unnoticed. */
  connections: 2 * roomLimits.guests,
  wrongCodes: 60,
};

type Refused = Parameters<typeof roomRefusal>[0];

const isSecret = (value: unknown): value is string =>
  typeof value === "string" && value.length >= 20 && value.length <= 200;
export const refusalText = (code: Refused): string =>
  JSON.stringify({ type: "refused", refusal: roomRefusal(code) });

function cutOffIfUnread({ conn }: Socket): void {
  let unread = 0;
  conn.on("flush", () => (unread = 0));
  conn.on("packetCreate", ({ data }: { data?: string }) => {
    if ((unread += data?.length ?? 0) > limits.unread) setImmediate(() => conn.close(true));
  });
}

/** Adds the relay to an HTTP server. Add the server's own request handler before calling this. */
export async function attachRelay(server: HttpServer, options: RelayOptions = {}): Promise<Relay> {
  // Two Socket.IO servers on one path would both answer each connection, and crash the process.
  if (
    options.path === undefined &&
    server.listeners("upgrade").some((listener) => String(listener).includes("destroyUpgrade"))
  )
    throw new Error(
      'This server has a Socket.IO already. Give attachRelay a path of its own, such as "/word-peril/socket.io/".',
    );
  const io = new Server({
    path: options.path,
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: limits.hostMessage,
    connectTimeout: 10_000,
  });
  const rooms = new Rooms(options.maxRooms ?? 2000, options.maxRoomsPerAddress ?? 100);
  const cluster = options.redis
    ? await (
        await import("./cluster")
      ).joinCluster(io, options.redis, (key) => rooms.find(key), options.onError ?? (() => undefined))
    : undefined;
  const wrongCodes = new Allowance(limits.wrongCodes - 1, 60_000);
  const messages = new Allowance(roomLimits.guestMessagesASecond, 1000);
  const hostMessages = new Allowance(limits.hostMessagesASecond, 1000);
  const hostBytes = new Allowance(limits.hostBytesASecond, 1000);
  const parts: RelayParts = {
    server,
    io,
    options,
    findRoom: async (key) => rooms.find(key) ?? cluster?.find(key),
  };
  // Ignore a failure of the games' storage, so that rooms with a host can still be found.
  const find = async (key: string): Promise<FoundRoom | undefined> =>
    rooms.find(key) ?? (await parts.games?.find(key).catch(() => undefined)) ?? cluster?.find(key);

  /** A host who is back keeps their code, unless another has taken it meanwhile. */
  async function admitHost(id: string, wanted: unknown, address: string): Promise<Refused | undefined> {
    for (const code of codesOf(id).sort((a, b) => Number(b === wanted) - Number(a === wanted))) {
      const holder = (await find(code)) ?? rooms.find(code);
      if (!holder || holder.id === id) return rooms.reserve(id, code, address);
    }
    return "server-full";
  }

  async function admit({ handshake, request, data }: Socket): Promise<Refused | undefined> {
    const { host, guest, code, room } = handshake.auth as Record<string, unknown>;
    const client = addressOf(request, options.trustProxy);
    const address = networkOf(client);
    if (isSecret(host) && (options.mayHost?.(client) ?? true))
      return admitHost((data.room = idOf(host)), code, address);
    if (!isSecret(guest) || typeof code !== "string") return "not-allowed";
    // A guest who has been in the room has its whole id, which nobody can guess and no other host can take.
    const isKnown = typeof room === "string" && /^[\da-f]{32}$/.test(room);
    const mustWait = (): boolean => !isKnown && wrongCodes.use(address, 0) > 0;
    const found = mustWait() ? undefined : await find(isKnown ? room : code.slice(0, 20));
    // Check again after the search, so that many tries at once cannot get past the limit.
    if (mustWait()) return "too-many-tries";
    if (!found && !isKnown) wrongCodes.use(address);
    if (!found || found.isClosed) return found ? "closed" : "no-room";
    const { id } = found;
    Object.assign(data, { room: id, guest: idOf(id + guest), isGame: found.isGame });
    const present = io.sockets.adapter.rooms;
    return (present.get(`guests:${id}`)?.size ?? 0) >= limits.connections &&
      !present.has(`${id}:${data.guest}`)
      ? "room-full"
      : undefined;
  }

  function serveHost(socket: Socket, id: string): void {
    const { code, close, leave } = rooms.enter(id);
    void socket.join(`host:${id}`);
    socket.emit("room", code);
    io.to(`guests:${id}`).emit("host", true);
    socket.on("say", (text: unknown, to: unknown, isLast: unknown) => {
      if (typeof text !== "string") return;
      const guests = [to]
        .flat()
        .filter((guest) => typeof guest === "string")
        .slice(0, limits.connections);
      if (hostMessages.use(id) + hostBytes.use(id, text.length * (guests.length || roomLimits.guests)) > 0)
        return void socket.conn.close(true);
      const targets = guests.length > 0 ? guests.map((guest) => `${id}:${guest}`) : `guests:${id}`;
      io.to(targets).emit("say", text);
      if (isLast !== true) return;
      if (guests.length === 0) close();
      io.in(targets).disconnectSockets(true);
    });
    socket.on("disconnect", () => leave() && io.to(`guests:${id}`).emit("host", false));
  }

  function serveGuest(socket: Socket, id: string, guest: string): void {
    void socket.join([`guests:${id}`, `${id}:${guest}`]);
    socket.emit("room", id);
    const { token } = socket.handshake.auth as { token?: unknown };
    function toHost(text?: string): void {
      if (socket.data.isGame)
        parts.games!.hear(id, guest, text, typeof token === "string" ? token : undefined);
      else if (text === undefined) io.to(`host:${id}`).emit("left", guest);
      else io.to(`host:${id}`).emit("say", text, guest);
    }
    // Say hello for the guest, so that the host can turn away one who connects and stays silent.
    toHost('{"type":"hello"}');
    socket.on("say", (text: unknown) => {
      const excess = messages.use(guest);
      if (excess > roomLimits.guestMessagesASecond * 10) socket.disconnect(true);
      else if (excess > 0) socket.emit("say", refusalText("too-fast"));
      else if (typeof text !== "string" || Buffer.byteLength(text) > roomLimits.guestMessage)
        socket.emit("say", refusalText("too-large"));
      else toHost(text);
    });
    socket.on("disconnect", () => io.sockets.adapter.rooms.has(`${id}:${guest}`) || toHost());
  }

  io.use((socket, next) => {
    void admit(socket).then((code) =>
      next(code && Object.assign(new Error(roomRefusal(code).message), { data: { code } })),
    );
  });
  io.on("connection", (socket) => {
    const { room, guest } = socket.data as { room: string; guest?: string };
    cutOffIfUnread(socket);
    socket.on(
      "check",
      (answer: unknown) => typeof answer === "function" && !messages.use(socket.id) && answer(),
    );
    if (guest) serveGuest(socket, room, guest);
    else serveHost(socket, room);
  });

  io.attach(server);
  const relay: Relay = {
    problem: () => cluster?.problem(),
    async close() {
      await parts.games?.stop();
      // Leave Redis before closing Socket.IO, which would hang if Redis does.
      cluster?.leave();
      const closed = io.close();
      server.closeAllConnections();
      await closed;
    },
  };
  partsOf.set(relay, parts);
  return relay;
}
