import type { RoomHost, RoomHostOptions } from "../room/contract";
import { hostRoom } from "../room/host";
import { connect, freshSecret, type Link, refusalError, type RelayPlace } from "./link";

/** What it takes to host on a relay. */
export interface HostOnRelayOptions extends RelayPlace, Omit<RoomHostOptions, "send"> {
  /**
   * Called when the link to the relay is lost or made. The code may change if the relay restarts.
   */
  onStatus?(status: { code?: string; isAway: boolean }): void;
}

/** A room on a relay. */
export interface HostedRoom {
  readonly code: string;
  room: RoomHost;
  /** Ends the room for everyone. To keep it for the next host under its `storageKey`, abort the `signal` instead. */
  close(): Promise<void>;
}

const betweenChecks = 5000;

/**
 * Opens the stored room, or else a new one. If the relay refuses, a new room rejects with the
 * refusal, while a stored room keeps trying.
 */
export async function hostOnRelay(options: HostOnRelayOptions): Promise<HostedRoom> {
  const { signal, onStatus } = options;
  /** Collects the guests who get the same text, so that it is sent to the relay only once. */
  let batch: { text: string; to: string[] } | undefined;
  let code: string | undefined;

  function emit(...message: unknown[]): void {
    // Drop messages while disconnected. If they were queued, they would arrive out of date.
    if (link.socket.connected) link.socket.emit("say", ...message);
  }

  function flush(): void {
    if (batch) emit(batch.text, batch.to);
    batch = undefined;
  }

  function send(text: string, to?: string, isLast?: boolean): void {
    if (batch?.text !== text || isLast) flush();
    if (to === undefined || isLast) return emit(text, to, isLast);
    if (!batch) queueMicrotask(flush);
    (batch ??= { text, to: [] }).to.push(to);
  }

  const room = await hostRoom({ ...options, send });
  const isNew = !room.getSnapshot().secret;
  const secret = room.getSnapshot().secret || freshSecret();
  let settle!: { opened(hosted: HostedRoom): void; failed(error: unknown): void };
  const opening = new Promise<HostedRoom>((opened, failed) => (settle = { opened, failed }));
  const link: Link = connect(
    options,
    () => ({ host: secret, code }),
    (refusal) => {
      const mustWait = !isNew || code !== undefined;
      if (mustWait) onStatus?.({ code, isAway: true });
      else void stop(refusalError(refusal));
      return mustWait;
    },
  );
  const checking = setInterval(link.check, betweenChecks);

  async function stop(reason: unknown): Promise<void> {
    clearInterval(checking);
    link.close();
    await room.dispose();
    settle.failed(reason);
  }

  const hosted = {
    get code() {
      return code!;
    },
    room,
    async close() {
      room.close();
      // Wait for a round trip, or the relay may drop the last messages as the link closes.
      await link.check();
      await stop(undefined);
    },
  };
  link.socket.on("room", (given: string) => {
    if (code === undefined && isNew) room.open(secret);
    code = given;
    room.setLinked(true);
    onStatus?.({ code, isAway: false });
    settle.opened(hosted);
  });
  link.socket.on("say", (text: unknown, guest: string) => room.receive(guest, text));
  link.socket.on("left", room.left);
  link.socket.on("disconnect", (reason) => {
    room.setLinked(false);
    onStatus?.({ code, isAway: true });
    if (reason === "io server disconnect") link.socket.connect();
  });
  if (signal?.aborted) void stop(signal.reason);
  signal?.addEventListener("abort", () => void stop(signal.reason));
  return opening;
}
