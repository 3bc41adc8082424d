import type { ReactiveController, ReactiveElement } from "lit";
import { feedProjector, type ProjectorFrame } from "word-peril-core/browser";
import { Inputs } from "../../controllers/inputs";

const keyParameter = "word-peril-audience";

/** The key that the host has put in a projector window's address. */
export const projectorKey = (): string | undefined =>
  new URLSearchParams(location.search).get(keyParameter) ?? undefined;

/** Opens the projector window, and sends it each change. */
export class ProjectorController implements ReactiveController {
  /** Another window is showing the game, so this one may show the answer. */
  isWatched = false;
  isBlocked = false;
  #feed: Promise<ReturnType<typeof feedProjector>> | undefined;
  readonly #fed = new Inputs();
  readonly #sent = new Inputs();

  constructor(
    private readonly host: ReactiveElement & { session?: unknown },
    private readonly key: () => Promise<string>,
    private readonly frame: () => ProjectorFrame,
  ) {
    host.addController(this);
  }

  async open(src: string): Promise<void> {
    const [url, key] = [new URL(src, document.baseURI), await this.key()];
    url.searchParams.set(keyParameter, key);
    this.isBlocked = !window.open(url, `word-peril:${key}`, "popup,width=1280,height=720");
    this.host.requestUpdate();
  }

  hostUpdated(): void {
    const { host } = this;
    if (!host.isConnected) return;
    const watched = (isWatched: boolean): void => {
      this.isWatched = isWatched;
      host.requestUpdate();
    };
    if (this.#fed.changedTo(host.session)) {
      this.#close();
      if (host.session) this.#feed = this.key().then((key) => feedProjector(key, this.frame, watched));
    }
    if (this.#feed && this.#sent.changedTo(...Object.values(this.frame())))
      void this.#feed.then(({ send }) => send());
  }

  hostDisconnected(): void {
    this.#fed.forget();
    this.#close();
  }

  #close(): void {
    void this.#feed?.then(({ close }) => close());
    this.#feed = undefined;
    this.isWatched = false;
  }
}
