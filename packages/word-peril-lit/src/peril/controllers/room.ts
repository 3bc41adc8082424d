import type { ReactiveController } from "lit";
import type { Session } from "word-peril-core";
import { Inputs } from "../../controllers/inputs";
import { OnDemand } from "../../controllers/on-demand";
import { indexedDbStorage } from "../../stage/indexed-db";
import type { StageElement } from "../../stage/stage-element";
import type { Hosting } from "../room/hosting";

/** Fetches the host's side of a room for a page that has a `server`, and for no other. */
export class RoomController implements ReactiveController {
  hosting: Hosting | undefined;
  ready: Promise<Hosting | undefined> | undefined;
  readonly #inputs = new Inputs();
  readonly #code;

  constructor(
    private readonly host: StageElement & {
      server?: string;
      playerSrc?: string;
      session: Session | undefined;
    },
    private readonly key: () => Promise<string> | undefined,
  ) {
    this.#code = new OnDemand(host, () => import("../room/hosting"));
    host.addController(this);
  }

  hostUpdated(): void {
    const { server, playerSrc, session, storage = indexedDbStorage, isConnected } = this.host;
    if (!isConnected || !this.#inputs.changedTo(server, playerSrc, session)) return;
    this.#stop();
    if (!server || !session) return;
    const place = { server, playerSrc, session, storage, key: this.key()! };
    const ready: RoomController["ready"] = (this.ready = this.#code.load().then(
      ({ Hosting }) =>
        ready === this.ready
          ? (this.hosting = new Hosting(place, () => this.host.requestUpdate()))
          : undefined,
      () => void this.#inputs.forget(),
    ));
  }

  hostDisconnected(): void {
    this.#inputs.forget();
    this.#stop();
  }

  #stop(): void {
    this.hosting?.stop();
    this.hosting = this.ready = undefined;
  }
}
