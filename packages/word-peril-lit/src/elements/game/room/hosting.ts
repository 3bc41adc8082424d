import type { GameStorage } from "word-peril-core";
import type { HostedRoom } from "word-peril-core/relay";
import { hostRoom, type RoomHostOptions } from "word-peril-core/room";
import type { DialogController } from "../../../controllers/dialogs";
import type { PerilStrings, RoomNotices } from "../../../locales/en";
import { roomStrings } from "../../../locales/en-room";
import { playerPage, serverAddress } from "../../../stage/addresses";
import type { Button } from "../../../stage/controls";
import type { DialogName, Invitation } from "../scene";
import { invitationCard } from "./invitation";
import { roomPanel } from "./panel";

export { styles } from "./panel";
export { invitationCard };

export interface RoomPlace {
  server: string;
  playerSrc: string | undefined;
  session: RoomHostOptions["session"];
  storage: GameStorage;
  key: Promise<string>;
}

/** Opens a room on the relay, and tracks its invitation and connection. */
export class Hosting {
  invitation: Invitation | undefined;
  isAway = false;
  readonly card = invitationCard;
  #hosted: HostedRoom | undefined;
  #opening: Promise<Invitation> | undefined;
  #hasFailed = false;
  readonly #stopping = new AbortController();

  constructor(
    private readonly place: RoomPlace,
    private readonly changed: () => void,
  ) {
    void this.#resume();
  }

  get room(): HostedRoom["room"] | undefined {
    return this.#hosted?.room;
  }

  /** A room that was open before a reload opens again. Otherwise no network code is fetched. */
  async #resume(): Promise<void> {
    const { session, storage, key } = this.place;
    const stored = await hostRoom({ session, storage, storageKey: await key, send: () => undefined });
    await stored.dispose();
    if (stored.getSnapshot().secret) await this.open().catch(() => undefined);
  }

  open(): Promise<Invitation> {
    this.#hasFailed = false;
    return (this.#opening ??= this.#connect().catch((error: Error) => {
      [this.#opening, this.#hasFailed] = [undefined, true];
      this.changed();
      throw new Error(`No room could be opened at ${this.place.server}: ${error.message}`);
    }));
  }

  stop(): void {
    this.#stopping.abort();
  }

  render(given: PerilStrings & RoomNotices, dialogs: DialogController<DialogName>, close: Button): unknown {
    const strings = { ...roomStrings, ...given };
    const closeRoom = (): void => {
      void this.#hosted!.close();
      this.#hosted = this.#opening = this.invitation = undefined;
      this.isAway = false;
      dialogs.open(undefined);
    };
    const problem = this.#hasFailed ? strings.noServer : this.isAway ? strings.serverAway : undefined;
    return roomPanel(
      { room: this.room, invitation: this.invitation, problem, strings, closeRoom, dialogs },
      close,
    );
  }

  async #connect(): Promise<Invitation> {
    const { server, playerSrc, session, storage, key } = this.place;
    const [{ hostOnRelay }, storageKey] = await Promise.all([import("./relay"), key]);
    const url = playerPage(server, playerSrc);
    this.#hosted = await hostOnRelay({
      server: serverAddress(server).href,
      session,
      storage,
      storageKey,
      signal: this.#stopping.signal,
      onStatus: ({ code, isAway }) => {
        if (code) url.searchParams.set("room", code);
        [this.invitation, this.isAway] = [code ? { code, url: url.href } : undefined, isAway];
        this.changed();
      },
    });
    this.#hosted.room.subscribe(this.changed);
    this.changed();
    return { ...this.invitation! };
  }
}
