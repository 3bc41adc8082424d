import type {
  Diagnostic,
  GameView,
  Puzzleset,
  SessionCommand,
  SessionSnapshot,
  ShelfList,
} from "word-peril-core";
import type { Strings } from "./later-strings";
import type { FirstStrings } from "./strings";

/** What a variant adds to the screens. */
export interface VariantLook {
  /** Beside the clue. */
  gauge: unknown;
  /** Over the whole stage. */
  overlay?: unknown;
  /** These replace the two halves of the prompt. */
  happened?: string;
  next?: string;
  /** A line under each player's score. */
  notes?: readonly string[];
  canSpin?: boolean;
  /** The room is waiting for a result, so nobody plays. */
  isSpinning?: boolean;
  /** Whether a letter may be named now. */
  allows?(letter: string): boolean;
}

export interface Invitation {
  code: string;
  url: string;
}

/** What a screen is drawn from. The host, the projector and a phone each give it their own. */
export interface Scene {
  snapshot: SessionSnapshot;
  strings: FirstStrings;
  look?: VariantLook;
  /** Draws the results, once it has been fetched. */
  podium?: (view: GameView, scene: Scene) => unknown;
  /** The letters put into the hidden tiles so far, while a player solves in place. */
  filling?: string;
  /** It is another seat's turn. */
  isWaiting?: boolean;
  send(command: SessionCommand | { type: "spin" } | { type: "fill"; letters?: string }): void;
}

export type PanelName =
  | "menu"
  | "rules"
  | "settings"
  | "corrections"
  | "log"
  | "warnings"
  | "editor"
  | "builtIn"
  | "invite"
  | "pastGames"
  | "copy";

/** A session's snapshot, with what only the host's page knows. */
export interface HostSnapshot extends SessionSnapshot {
  panel: PanelName | undefined;
  isLoading: boolean;
  /** What the loader said about the set. */
  diagnostics: readonly Diagnostic[];
  projector: "unavailable" | "closed" | "blocked" | "open";
  /** Only while a projector window is open. */
  answer: string | undefined;
  /** What came of the last thing that the page did for the host. */
  message: string | undefined;
  hasServer: boolean;
  isServerAway: boolean;
  isElsewhere: boolean;
  hasLeftBehind: boolean;
  /** The page itself is `hostless`, so its visitors get no files and no settings. */
  isForVisitors: boolean;
  /** The name of a variant that the page has given. */
  ownVariant: string | undefined;
}

export type ResultsOutput = "copy" | "printResults" | "saveCsv";

/** A session's commands, and those that the host's page carries out. */
export type HostCommand =
  | Parameters<Scene["send"]>[0]
  | { type: "openPanel"; panel?: PanelName }
  | { type: "output"; to: ResultsOutput }
  | { type: "useList"; list: ShelfList; isToPlay?: boolean }
  | { type: "useSet"; puzzleset: Puzzleset }
  | {
      type:
        | "pickFiles"
        | "closePanel"
        | "useDefaultSet"
        | "toggleFullScreen"
        | "openProjector"
        | "openLeftBehind"
        | "addNameField";
    };

export interface HostScene extends Scene {
  snapshot: HostSnapshot;
  send(command: HostCommand): void;
}

export type PanelScene = HostScene & { strings: Strings };
