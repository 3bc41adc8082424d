import type { GameStorage, Session } from "word-peril-core";
import { hostRoom, type RoomHost } from "word-peril-core/room";
import { closeButton } from "../../stage/controls";
import type { HostScene, Invitation } from "../scene";
import type { connect } from "./connect";
import { roomPanel } from "./panel";
import { roomStrings } from "./strings";

export { styles } from "./panel";

export interface Place {
  server: string;
  playerSrc: string | undefined;
  session: Session;
  storage: GameStorage;
  key: Promise<string>;
}

/** Joins the host's side of a room to the relay. */
export class Hosting {
  invitation: Invitation | undefined;
  isAway = false;
  #room: RoomHost | undefined;
  #link: ReturnType<typeof connect> | undefined;
  #opening: Promise<Invitation> | undefined;
  #hasFailed = false;
  #isStopped = false;
  readonly #ready: Promise<RoomHost>;

  constructor(
    private readonly place: Place,
    private readonly changed: () => void,
  ) {
    const { session, storage, key } = place;
    // Nothing is queued for a server that is away, where it would come late and out of date.
    const send = (...message: unknown[]): void =>
      void (this.#link?.socket.connected && this.#link.socket.emit("say", ...message));
    this.#ready = key.then(async (storageKey) => {
      const room = (this.#room = await hostRoom({ session, storage, storageKey, send }));
      room.subscribe(changed);
      if (room.getSnapshot().secret) this.open().catch(() => undefined);
      return room;
    });
  }

  open(): Promise<Invitation> {
    this.#hasFailed = false;
    return (this.#opening ??= this.#connect().catch((error: unknown) => {
      this.#disconnect();
      this.#hasFailed = true;
      throw error;
    }));
  }

  stop(): void {
    this.#isStopped = true;
    this.#disconnect();
    void this.#ready.then((room) => room.dispose());
  }

  render(scene: HostScene): unknown {
    const strings = { ...roomStrings, ...scene.strings };
    const close = (): void => scene.send({ type: "openPanel" });
    const closeRoom = (): void => {
      this.#room!.close();
      this.#disconnect();
      close();
    };
    const problem = this.#hasFailed ? strings.noServer : this.isAway ? strings.serverAway : undefined;
    return roomPanel(
      { room: this.#room, invitation: this.invitation, problem, strings, closeRoom },
      closeButton(strings, close),
    );
  }

  #disconnect(): void {
    this.#link?.close();
    this.#link = this.#opening = this.invitation = undefined;
    this.isAway = false;
    this.changed();
  }

  async #connect(): Promise<Invitation> {
    const [{ connect, freshSecret, serverAddress }, room] = await Promise.all([
      import("./connect"),
      this.#ready,
    ]);
    if (this.#isStopped) throw new Error("The game has left the page.");
    const { server, playerSrc } = this.place;
    const isNew = !room.getSnapshot().secret;
    let secret = room.getSnapshot().secret || freshSecret();
    const setAway = (isAway: boolean): void => {
      this.isAway = isAway;
      this.changed();
    };
    return new Promise((opened, failed) => {
      const { socket } = (this.#link = connect(
        server,
        () => ({ host: secret }),
        (code, message) => {
          // A room that guests are in waits for its server. A new one says at once that it has none.
          if (!isNew || this.invitation) setAway(true);
          else if (code === "code-taken") secret = freshSecret();
          else failed(new Error(`No room could be opened at ${server}: ${message}`));
          return !isNew || code === "code-taken" || this.invitation !== undefined;
        },
      ));
      socket.on("room", (code: string) => {
        if (room.getSnapshot().secret !== secret) room.open(secret);
        const url = playerSrc ? new URL(playerSrc, document.baseURI) : new URL("join", serverAddress(server));
        url.searchParams.set("room", code);
        opened({ ...(this.invitation = { code, url: url.href }) });
        setAway(false);
      });
      socket.on("say", (text: unknown, guest: string) => room.receive(guest, text));
      socket.on("left", room.left);
      socket.on("disconnect", () => setAway(true));
    });
  }
}
