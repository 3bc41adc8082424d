import { audienceSnapshot, type SessionSnapshot } from "word-peril-core";

// A host sends frames. An audience says hello, answers each frame, and says when it goes.
type Message =
  { type: "frame"; snapshot: SessionSnapshot } | { type: "hello" | "here" | "gone"; page: string };

const keyParameter = "word-peril-audience";
const thisPage = Math.random().toString(36);
const heartbeat = 1000;
const missedBeatsAllowed = 2;

function openChannel(key: string, receive: (message: Message | undefined) => void): BroadcastChannel {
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
    private readonly snapshot: () => SessionSnapshot,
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
    const snapshot = this.snapshot();
    if (snapshot.screen !== "loading")
      this.#channel.postMessage({ type: "frame", snapshot: audienceSnapshot(snapshot) } satisfies Message);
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

/** The audience's end of the link. The key in the window's address, put there by the host, wins. Returns the function that stops it. */
export function watchProjectorFeed(key: string, show: (snapshot: SessionSnapshot) => void): () => void {
  const say = (type: "hello" | "here" | "gone"): void =>
    channel.postMessage({ type, page: thisPage } satisfies Message);
  const leave = (): void => say("gone");
  const channel = openChannel(new URLSearchParams(location.search).get(keyParameter) ?? key, (message) => {
    if (message?.type !== "frame") return;
    say("here");
    show(message.snapshot);
  });
  addEventListener("pagehide", leave);
  say("hello");
  return () => {
    removeEventListener("pagehide", leave);
    leave();
    channel.close();
  };
}
