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

/** Plain HTTP on a local network has no `crypto.randomUUID`. */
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
  /** Connects anew unless the relay answers: a link can die without a word. */
  check(): Promise<void>;
  /** Connects again after a while, unless the library is doing so. */
  retry(delay: number): void;
  close(): void;
}

/** After a refusal it tries again for as long as `onRefused` says so. */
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
    // The library itself tries again after anything but a refusal.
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
