import { joinRoom, type RoomGuest } from "../room/guest";
import type { RoomRefusal } from "../room/limits";
import { connect, freshSecret, type Link, refusalError, type RelayPlace } from "./link";

/** What a guest must keep to come back as itself. */
export interface Ticket {
  secret: string;
  /** The room's whole id, once the guest has been in it. */
  room?: string;
}

/** What it takes to join on a relay. */
export interface JoinOnRelayOptions extends RelayPlace {
  code: string;
  ticket?: Ticket;
  /** For the `onJoin` of a server that has its own accounts. */
  token?: string;
  /**
   * Called with the reason while the relay will not let the guest through. If it is given, joining
   * waits for an unreachable relay instead of rejecting.
   */
  onWait?(refusal: RoomRefusal): void;
}

const betweenKnocks = 5000;

/** Resolves once the relay has found the room, and rejects with its refusal. Then call `guest.join`. */
export function joinOnRelay(
  options: JoinOnRelayOptions,
): Promise<{ guest: RoomGuest; ticket: Ticket; close(): void }> {
  const { signal, onWait } = options;
  const code = options.code.replace(/[\s-]/g, "").toUpperCase();
  const ticket = { secret: freshSecret(), ...options.ticket };
  return new Promise((joined, failed) => {
    const guest = joinRoom({ send: (text) => void (link.socket.connected && link.socket.emit("say", text)) });
    let isIn = false;
    const link: Link = connect(
      options,
      () => ({ guest: ticket.secret, code, room: ticket.room, token: options.token }),
      (refusal) => {
        // After a restart, a relay knows of a room only once its host is back.
        const mayPass = [
          "too-many-tries",
          "not-connected",
          ...(ticket.room ? ["no-room", "room-full"] : []),
        ].includes(refusal.code);
        const mustWait = mayPass && (isIn || onWait !== undefined);
        if (mustWait) onWait?.(refusal);
        else if (isIn) guest.receive(JSON.stringify({ type: "refused", refusal }));
        else close(refusalError(refusal));
        return mustWait;
      },
    );

    function close(reason?: unknown): void {
      link.close();
      guest.dispose();
      failed(reason);
    }

    let wasConnected = false;
    guest.subscribe(() => {
      if (wasConnected && !guest.getSnapshot().isConnected) void link.check();
      wasConnected = guest.getSnapshot().isConnected;
    });
    link.socket.on("room", (id: string) => {
      [ticket.room, isIn] = [id, true];
      guest.setLinked(true);
      joined({ guest, ticket, close: () => close() });
    });
    link.socket.on("host", guest.setLinked);
    link.socket.on("say", guest.receive);
    link.socket.on("disconnect", () => {
      guest.setLinked(false);
      // A guest who was turned away keeps retrying, to find out when they are allowed in.
      if (["removed", "locked"].includes(guest.getSnapshot().refusal?.code ?? "")) link.retry(betweenKnocks);
    });
    const { join } = guest;
    guest.join = (request) => {
      if (!link.socket.active) link.socket.connect();
      join(request);
    };
    signal?.addEventListener("abort", () => close(signal.reason));
  });
}
