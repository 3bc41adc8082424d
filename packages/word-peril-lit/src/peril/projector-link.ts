import type { SessionSnapshot } from "word-peril-core";
import type { PanelName, Invitation } from "./scene";

export interface Frame {
  snapshot: SessionSnapshot;
  /** The one that the host has open. */
  panel?: PanelName;
  invitation?: Invitation;
}

// A host calls, and then sends frames. An audience says hello, answers each frame, and says when it goes.
export type Message =
  ({ type: "frame" } & Frame) | { type: "call" } | { type: "hello" | "here" | "gone"; page: string };

export const keyParameter = "word-peril-audience";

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
