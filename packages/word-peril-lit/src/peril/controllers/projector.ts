import type { ReactiveController, ReactiveElement } from "lit";
import type { Session } from "word-peril-core";
import { Inputs } from "../../controllers/inputs";
import type { ProjectorFeed } from "../projector-feed";
import { openChannel, openProjectorWindow, type Message } from "../projector-link";
import type { HostSnapshot, Invitation, PanelName } from "../scene";

/** Opens the projector window, and sends it each snapshot. */
export class ProjectorController implements ReactiveController {
  readonly #inputs = new Inputs();
  readonly #sent = new Inputs();
  #feed: ProjectorFeed | undefined;
  #ear: BroadcastChannel | undefined;
  #isBlocked = false;

  constructor(
    private readonly host: ReactiveElement & { audienceSrc?: string; session: Session | undefined },
    private readonly key: () => Promise<string> | undefined,
    private readonly panel: () => PanelName | undefined,
    private readonly invitation: () => Invitation | undefined,
  ) {
    host.addController(this);
  }

  get state(): HostSnapshot["projector"] {
    if (this.#feed?.isWatched) return "open";
    return !this.host.audienceSrc ? "unavailable" : this.#isBlocked ? "blocked" : "closed";
  }

  async open(): Promise<void> {
    this.#isBlocked = !openProjectorWindow(this.host.audienceSrc!, await this.key()!);
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    const { host } = this;
    const key = this.key();
    if (host.isConnected && this.#inputs.changedTo(key)) {
      this.#close();
      void key?.then((name) => {
        if (!host.isConnected || key !== this.key() || this.#ear) return;
        // The feed is fetched only once an audience answers.
        const ear = (this.#ear = openChannel(name, async (message) => {
          if (message?.type !== "hello") return;
          const { ProjectorFeed } = await import("../projector-feed");
          if (ear === this.#ear)
            this.#feed ??= new ProjectorFeed(
              name,
              () => ({
                snapshot: host.session!.getSnapshot(),
                panel: this.panel(),
                invitation: this.invitation(),
              }),
              () => host.requestUpdate(),
            );
        }));
        ear.postMessage({ type: "call" } satisfies Message);
      });
    }
    if (this.#feed && this.#sent.changedTo(host.session?.getSnapshot(), this.panel(), this.invitation()))
      this.#feed.send();
  }

  hostDisconnected(): void {
    this.#inputs.forget();
    this.#close();
  }

  #close(): void {
    this.#feed?.close();
    this.#ear?.close();
    this.#feed = this.#ear = undefined;
  }
}
