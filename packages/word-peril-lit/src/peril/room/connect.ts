import { io, type Socket } from "socket.io-client";

/** Plain HTTP on a local network has no `crypto.randomUUID`. */
export const freshSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint32Array(4)), (part) => part.toString(16).padStart(8, "0")).join(
    "",
  );

export const serverAddress = (server: string): URL => new URL(server.replace(/\/?$/, "/"), document.baseURI);

const retryDelay = 1500;

/** A connection to the relay. After a refusal it tries again for as long as `onRefused` says so. */
export function connect(
  server: string,
  auth: () => object,
  onRefused: (code: string, message: string) => boolean,
): { socket: Socket; close(): void } {
  const { origin, pathname } = serverAddress(server);
  const socket = io(origin, {
    path: `${pathname}socket.io/`,
    transports: ["websocket"],
    forceNew: true,
    reconnectionDelayMax: 2000,
    timeout: 8000,
    auth: (give) => give(auth()),
  });
  let timer: number | undefined;
  socket.on("connect_error", (error: Error & { data?: { code: string } }) => {
    // The library itself tries again after anything but a refusal.
    if (onRefused(error.data?.code ?? "not-connected", error.message) && !socket.active)
      timer = window.setTimeout(() => socket.connect(), retryDelay);
  });
  return {
    socket,
    close() {
      clearTimeout(timer);
      socket.off().disconnect();
    },
  };
}
