import { audienceSnapshot, type SessionSnapshot } from "word-peril-core";
import type { PanelName, Invitation } from "./scene.js";

export interface Frame {
  snapshot: SessionSnapshot;
  /** The one that the host has open. */
  panel?: PanelName;
  invitation?: Invitation;
}

// A host sends frames. An audience says hello, answers each frame, and says when it goes.
export type Message = ({ type: "frame" } & Frame) | { type: "hello" | "here" | "gone"; page: string };

export const keyParameter = "word-peril-audience";
export const thisPage = Math.random().toString(36);
const heartbeat = 1000;
const missedBeatsAllowed = 2;

export function openChannel(key: string, receive: (message: Message | undefined) => void): BroadcastChannel {
  const channel = new BroadcastChannel(`word-peril:${key}:audience`);
  channel.onmessage = ({ data }) => receive(data as Message | undefined);
  return channel;
}

export function openProjectorWindow(src: string, key: string): boolean {
  const url = new URL(src, document.baseURI);
  url.searchParams.set(keyParameter, key);
  return window.open(url, `word-peril:${key}`, "popup,width=1280,height=720") !== null;
}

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
      if (!message || message.type === "frame") return;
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
