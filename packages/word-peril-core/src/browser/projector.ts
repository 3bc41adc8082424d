import { audienceSnapshot } from "../peril/show/audience";
import type { SessionSnapshot } from "../peril/show/protocol";
import { freshSeed } from "../random";

/** What a host shows on a projector. */
export interface ProjectorFrame {
  snapshot: SessionSnapshot;
  /** The dialog that the host has open. */
  dialog?: string;
  invitation?: { code: string; url: string };
  /** The players who have no connected phone. */
  away?: readonly number[];
}

// The host sends `call` when it opens, and frames once an audience has answered. An audience sends `hello`
// when it opens or is called, `here` for each frame, and `gone` when it closes.
type Message =
  ({ type: "frame" } & ProjectorFrame) | { type: "call" } | { type: "hello" | "here" | "gone"; page: string };

const heartbeat = 1000;
const missedBeatsAllowed = 2;
// Tells an audience in the host's own page from a projector window.
const thisPage = /* @__PURE__ */ freshSeed();

function openChannel(
  key: string,
  receive: (message: Message | undefined) => void,
): { say(message: Message): void; close(): void } {
  const channel = new BroadcastChannel(`word-peril:${key}:audience`);
  channel.onmessage = ({ data }) => receive(data as Message | undefined);
  return { say: (message) => channel.postMessage(message), close: () => channel.close() };
}

/** The host's end of the link. `watched` hears whether another window is showing the game. Call `send` after each change. */
export function feedProjector(
  key: string,
  frame: () => ProjectorFrame,
  watched: (isWatched: boolean) => void,
): { send(): void; close(): void } {
  let [hasAudience, missedBeats] = [false, 0];
  let timer: number | undefined;

  function send(): void {
    const { snapshot, ...rest } = frame();
    if (hasAudience && snapshot.screen !== "loading")
      channel.say({ type: "frame", snapshot: audienceSnapshot(snapshot), ...rest });
  }

  function setWatched(isWatched: boolean): void {
    missedBeats = 0;
    if (isWatched === (timer !== undefined)) return;
    clearInterval(timer);
    // A window that crashes never sends `gone`, so count the frames that it fails to answer.
    const beat = (): void => (++missedBeats > missedBeatsAllowed ? setWatched(false) : send());
    timer = isWatched ? setInterval(beat, heartbeat) : undefined;
    watched(isWatched);
  }

  const channel = openChannel(key, (message) => {
    if (!message || !("page" in message)) return;
    hasAudience = true;
    if (message.page !== thisPage) setWatched(message.type !== "gone");
    if (message.type === "hello") send();
  });
  channel.say({ type: "call" });
  return { send, close: () => (clearInterval(timer), channel.close()) };
}

/** The audience's end of the link. It reads no storage, so it cannot know an answer. Returns the function that stops it. */
export function watchProjector(key: string, show: (frame: ProjectorFrame) => void): () => void {
  const say = (type: "hello" | "here" | "gone"): void => channel.say({ type, page: thisPage });
  const leave = (): void => say("gone");
  const channel = openChannel(key, (message) => {
    if (message?.type === "call") say("hello");
    if (message?.type !== "frame") return;
    say("here");
    show(message);
  });
  addEventListener("pagehide", leave);
  say("hello");
  return () => {
    removeEventListener("pagehide", leave);
    leave();
    channel.close();
  };
}
