import { audienceSnapshot } from "word-peril-core";
import { thisPage } from "./audience/this-page";
import { openChannel, type Frame, type Message } from "./projector-link";

const heartbeat = 1000;
const missedBeatsAllowed = 2;

/** The host's end of the link. A snapshot holds no answer, and nothing else is ever sent. */
export class ProjectorFeed {
  /** Another window is showing the game, so this one may show the answer. */
  isWatched = false;
  #missedBeats = 0;
  #timer: number | undefined;
  readonly #channel: BroadcastChannel;

  constructor(
    key: string,
    private readonly frame: () => Frame,
    private readonly changed: () => void,
  ) {
    this.#channel = openChannel(key, (message) => {
      if (!message || !("page" in message)) return;
      // An audience element in this very page is on the same screen as the host.
      if (message.page !== thisPage) this.#setWatched(message.type !== "gone");
      if (message.type !== "here") this.send();
    });
    this.send();
  }

  send(): void {
    const { snapshot, ...rest } = this.frame();
    if (snapshot.screen !== "loading")
      this.#channel.postMessage({
        type: "frame",
        snapshot: audienceSnapshot(snapshot),
        ...rest,
      } satisfies Message);
  }

  close(): void {
    clearInterval(this.#timer);
    this.#channel.close();
  }

  #setWatched(isWatched: boolean): void {
    this.#missedBeats = 0;
    if (isWatched === this.isWatched) return;
    this.isWatched = isWatched;
    clearInterval(this.#timer);
    // A window that crashes says no goodbye.
    const beat = (): void =>
      ++this.#missedBeats > missedBeatsAllowed ? this.#setWatched(false) : this.send();
    if (isWatched) this.#timer = window.setInterval(beat, heartbeat);
    this.changed();
  }
}
