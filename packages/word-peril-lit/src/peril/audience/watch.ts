import { keyParameter, openChannel, type Frame, type Message } from "../projector-link";
import { thisPage } from "./this-page";

/** The audience's end of the link. The key in the window's address, put there by the host, wins. Returns the function that stops it. */
export function watchProjectorFeed(key: string, show: (frame: Frame) => void): () => void {
  const say = (type: "hello" | "here" | "gone"): void =>
    channel.postMessage({ type, page: thisPage } satisfies Message);
  const leave = (): void => say("gone");
  const channel = openChannel(new URLSearchParams(location.search).get(keyParameter) ?? key, (message) => {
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
