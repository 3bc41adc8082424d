import { io, type Socket } from "socket.io-client";
import type { RoomRefusal } from "../room/limits";

/** Where a relay is. */
export interface RelayPlace {
  /** Its address, such as `https://rooms.example.org/`. */
  server: string;
  /** The `path` that the relay was given. The default is `socket.io/` under the address. */
  path?: string;
  /** Ends the link, even before it is made. */
  signal?: AbortSignal;
}

/** A random secret. `crypto.randomUUID` is not available over plain HTTP on a local network. */
export const freshSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join(
    "",
  );

export const refusalError = ({ code, message }: RoomRefusal): Error & RoomRefusal =>
  Object.assign(new Error(message), { code });

const retryDelay = 1500;
const answerTime = 2000;

export interface Link {
  socket: Socket;
  /**
   * Pings the relay, and reconnects if it does not answer. A connection can die without closing.
   */
  check(): Promise<void>;
  /** Connects again after `delay` milliseconds, unless Socket.IO is already reconnecting. */
  retry(delay: number): void;
  close(): void;
}

/** Connects to a relay. After a refusal it tries again if `onRefused` returns true. */
export function connect(
  { server, path }: RelayPlace,
  auth: () => object,
  onRefused: (refusal: RoomRefusal) => boolean,
): Link {
  const { origin, pathname } = new URL(server.replace(/\/?$/, "/"));
  const socket = io(origin, {
    path: path ?? `${pathname}socket.io/`,
    transports: ["websocket"],
    forceNew: true,
    reconnectionDelay: 500,
    reconnectionDelayMax: 2000,
    timeout: 8000,
    auth: (give) => give(auth()),
  });
  let timer: ReturnType<typeof setTimeout> | undefined;
  function retry(delay: number): void {
    clearTimeout(timer);
    if (!socket.active) timer = setTimeout(() => socket.connect(), delay);
  }
  socket.on("connect_error", ({ data, message }: Error & { data?: Pick<RoomRefusal, "code"> }) => {
    // Socket.IO reconnects by itself after any error except the server's refusal.
    if (onRefused({ code: data?.code ?? "not-connected", message })) retry(retryDelay);
  });
  return {
    socket,
    retry,
    async check() {
      const { engine } = socket.io;
      if (socket.connected)
        await socket
          .timeout(answerTime)
          .emitWithAck("check")
          .catch(() => engine.close());
    },
    close() {
      clearTimeout(timer);
      socket.off().disconnect();
    },
  };
}
