import { Task } from "@lit/task";
import type { ReactiveController } from "lit";
import type { Session } from "word-peril-core";
import { indexedDbStorage } from "word-peril-core/browser";
import { adoptStyles } from "../../../controllers/lazy-code";
import type { StageElement } from "../../../stage/stage-element";
import type { ShowSession } from "../scene";
import type { Hosting } from "./hosting";

/** Loads the code for hosting a room, but only if the element has a `server`. */
export class RoomController implements ReactiveController {
  hosting: Hosting | undefined;
  readonly task;
  #visits = 0;

  constructor(
    host: StageElement & { server?: string; playerSrc?: string; session: ShowSession | undefined },
    key: () => Promise<string>,
  ) {
    host.addController(this);
    this.task = new Task(host, {
      args: () => [host.isConnected && host.server, host.playerSrc, host.session, this.#visits] as const,
      task: async ([server, playerSrc, session], { signal }) => {
        this.#stop();
        if (!server || !session) return undefined;
        const place = {
          server,
          playerSrc,
          session: session as Session,
          storage: host.storage ?? indexedDbStorage,
          key: key(),
        };
        const { Hosting } = adoptStyles(host, await import("./hosting"));
        return signal.aborted ? undefined : (this.hosting = new Hosting(place, () => host.requestUpdate()));
      },
    });
  }

  hostDisconnected(): void {
    this.#visits++;
    this.task.abort();
    this.#stop();
  }

  #stop(): void {
    this.hosting?.stop();
    this.hosting = undefined;
  }
}
