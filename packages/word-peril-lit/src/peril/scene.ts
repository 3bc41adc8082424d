import type { Diagnostic, LogEntry, Puzzleset, SessionCommand, SessionSnapshot } from "word-peril-core";
import type { Strings } from "./strings";

/** What a screen is drawn from. The host, the projector and a phone each give it their own. */
export interface Scene {
  snapshot: SessionSnapshot;
  strings: Strings;
  send(command: SessionCommand): void;
}

export type PanelName = "rules" | "settings" | "corrections" | "log" | "warnings" | "editor";

/** A session's snapshot, with what only the host's page knows. */
export interface HostSnapshot extends SessionSnapshot {
  panel: PanelName | undefined;
  isLoading: boolean;
  /** What the loader said about the set. */
  diagnostics: readonly Diagnostic[];
  projector: "unavailable" | "closed" | "blocked" | "open";
  /** Only while a projector window is open. */
  answer: string | undefined;
  /** Only while its panel is open. */
  log: readonly LogEntry[];
  isElsewhere: boolean;
  hasLeftBehind: boolean;
}

/** A session's commands, and those that the host's page carries out. */
export type HostCommand =
  | SessionCommand
  | { type: "openPanel"; panel?: PanelName }
  | { type: "playList"; puzzleset: Puzzleset; diagnostics: Diagnostic[] }
  | { type: "pickFiles" | "useDefaultSet" | "toggleFullScreen" | "openProjector" | "openLeftBehind" };

export interface HostScene extends Scene {
  snapshot: HostSnapshot;
  send(command: HostCommand): void;
}
