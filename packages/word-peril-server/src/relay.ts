import type { Server as HttpServer } from "node:http";
import { Server, type Socket } from "socket.io";
import { Allowance } from "./allowance";
import { codeOf, idOf, Rooms } from "./rooms";

/** How a relay runs. With none of them, one process keeps its rooms in memory. */
export interface RelayOptions {
  /** A Redis URL. Servers that have the same one share their rooms. */
  redis?: string;
  /** On this server. The default is 2,000. */
  maxRooms?: number;
  /** Takes a client's address from the last entry of `X-Forwarded-For`. Only for a server behind a proxy. */
  trustProxy?: boolean;
  /** Whether a client may open a room. */
  mayHost?: (address: string) => boolean;
  /** Hears of trouble with Redis. */
  onError?: (error: Error) => void;
}

/** A running relay. */
export interface Relay {
  /** Cuts off every client, and closes the HTTP server too. */
  close(): Promise<void>;
}

const limits = { guests: 100, guestMessage: 1024, hostMessage: 262_144, perSecond: 10, wrongCodes: 60 };

const refusals = {
  "not-allowed": "This server does not let you do that.",
  "no-room": "There is no room with that code.",
  "too-many-tries": "Too many wrong codes. Wait a minute.",
  "room-full": `The room has its ${limits.guests} guests.`,
  "server-full": "The server has all the rooms that it can hold.",
  "code-taken": "Another room has that code.",
  "too-large": `A message must be text of at most ${limits.guestMessage} bytes.`,
  "too-fast": `At most ${limits.perSecond} messages a second are carried.`,
};
type Refused = keyof typeof refusals;

const isSecret = (value: unknown): value is string =>
  typeof value === "string" && value.length >= 20 && value.length <= 200;
const refusalText = (code: Refused): string =>
  JSON.stringify({ type: "refused", refusal: { code, message: refusals[code] } });

/** Adds the relay to an HTTP server. Give that its own request handler first. */
export async function attachRelay(server: HttpServer, options: RelayOptions = {}): Promise<Relay> {
  const io = new Server({
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: limits.hostMessage,
    connectTimeout: 10_000,
  });
  const leaveCluster = options.redis
    ? await (await import("./cluster")).joinCluster(io, options.redis, options.onError ?? (() => undefined))
    : undefined;
  const rooms = new Rooms(options.maxRooms ?? 2000);
  const wrongCodes = new Allowance(limits.wrongCodes, 60_000);
  const messages = new Allowance(limits.perSecond, 1000);

  async function idsOf(code: string): Promise<string[]> {
    const own = rooms.find(code);
    if (own) return [own];
    const others: unknown[] = leaveCluster
      ? await io.serverSideEmitWithAck("find", code).catch(() => [])
      : [];
    return others.filter((id) => typeof id === "string");
  }

  async function admit({ handshake, data }: Socket): Promise<Refused | undefined> {
    const { host, guest, code, room } = handshake.auth as Record<string, unknown>;
    const address =
      (options.trustProxy &&
        String(handshake.headers["x-forwarded-for"] ?? "")
          .split(",")
          .at(-1)!
          .trim()) ||
      handshake.address;
    if (isSecret(host) && (options.mayHost?.(address) ?? true)) {
      const id = (data.room = idOf(host));
      if ((await idsOf(codeOf(id))).some((other) => other !== id)) return "code-taken";
      return rooms.reserve(id) ? undefined : "server-full";
    }
    if (!isSecret(guest) || typeof code !== "string") return "not-allowed";
    // A guest who has been in the room has its whole id, which nobody can guess and no other host can take.
    const isKnown = typeof room === "string";
    // Counted before the search, so that many tries at once cannot pass the limit.
    if (!isKnown && wrongCodes.use(address) > 0) return "too-many-tries";
    const id = (await idsOf(code.slice(0, 20))).find((each) => !isKnown || each === room);
    if (!id) return "no-room";
    if (!isKnown) wrongCodes.use(address, -1);
    Object.assign(data, { room: id, guest: idOf(id + guest) });
    const present = io.sockets.adapter.rooms;
    return (present.get(`guests:${id}`)?.size ?? 0) >= limits.guests && !present.has(`${id}:${data.guest}`)
      ? "room-full"
      : undefined;
  }

  function serveHost(socket: Socket, id: string): void {
    const leave = rooms.enter(id);
    void socket.join(`host:${id}`);
    socket.emit("room", codeOf(id));
    io.to(`guests:${id}`).emit("host", true);
    socket.on("say", (text: unknown, to: unknown, isLast: unknown) => {
      if (typeof text !== "string") return;
      io.to(typeof to === "string" ? `${id}:${to}` : `guests:${id}`).emit("say", text);
      if (isLast === true)
        io.in(typeof to === "string" ? `${id}:${to}` : `guests:${id}`).disconnectSockets(true);
    });
    socket.on("disconnect", () => leave() && io.to(`guests:${id}`).emit("host", false));
  }

  function serveGuest(socket: Socket, id: string, guest: string): void {
    void socket.join([`guests:${id}`, `${id}:${guest}`]);
    socket.emit("room", id);
    // So that the host can turn away a guest who would only listen.
    io.to(`host:${id}`).emit("say", '{"type":"hello"}', guest);
    socket.on("say", (text: unknown) => {
      const excess = messages.use(guest);
      if (excess > limits.perSecond * 10) socket.disconnect(true);
      else if (excess > 0) socket.emit("say", refusalText("too-fast"));
      else if (typeof text !== "string" || Buffer.byteLength(text) > limits.guestMessage)
        socket.emit("say", refusalText("too-large"));
      else io.to(`host:${id}`).emit("say", text, guest);
    });
    socket.on(
      "disconnect",
      () => io.sockets.adapter.rooms.has(`${id}:${guest}`) || io.to(`host:${id}`).emit("left", guest),
    );
  }

  io.use((socket, next) => {
    void admit(socket).then((code) =>
      next(code && Object.assign(new Error(refusals[code]), { data: { code } })),
    );
  });
  io.on("connection", (socket) => {
    const { room, guest } = socket.data as { room: string; guest?: string };
    if (guest) serveGuest(socket, room, guest);
    else serveHost(socket, room);
  });
  io.on("find", (code: string, answer: (id: string | null) => void) => answer(rooms.find(code) ?? null));
  io.attach(server);
  return {
    async close() {
      const closed = io.close();
      server.closeAllConnections();
      await closed;
      await leaveCluster?.();
    },
  };
}
