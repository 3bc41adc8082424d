import type { ReactiveController, ReactiveElement } from "lit";
import type { SessionSnapshot } from "word-peril-core";
import { Inputs } from "../../controllers/inputs";
import { watchProjectorFeed } from "../projector-link";

/** Follows what a host sends. It has no session and reads no storage, so it cannot know an answer. */
export class AudienceController implements ReactiveController {
  snapshot: SessionSnapshot | undefined;
  readonly #inputs = new Inputs();
  #stop: (() => void) | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly key: () => string | undefined,
  ) {
    host.addController(this);
  }

  hostUpdate(): void {
    if (!this.host.isConnected) return;
    const key = this.key();
    if (this.#inputs.changedTo(key)) {
      this.hostDisconnected();
      this.snapshot = undefined;
    }
    if (key === undefined) return;
    this.#stop ??= watchProjectorFeed(key, (snapshot) => {
      this.snapshot = snapshot;
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
