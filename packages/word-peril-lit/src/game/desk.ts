import type { Game, SessionCommand, SessionSnapshot } from "word-peril-core";
import type { ListEditor } from "./editor/editor";
import type { SetLoader } from "./set-loader";
import type { GameStrings } from "./strings";

export type PanelName = "rules" | "settings" | "corrections" | "log" | "warnings" | "editor";

/** What the audience's screen is drawn from. */
export interface Scene {
  snapshot: SessionSnapshot;
  strings: GameStrings;
}

/** The host's desk: the scene, and everything that the host's keys and buttons can do. */
export interface Desk extends Scene {
  notices: string[];
  game: Game | undefined;
  /** A projector window is open, so the answer may be shown here. */
  isWatched: boolean;
  loader: SetLoader;
  panel: PanelName | undefined;
  /** Present once it has been fetched. */
  editor: ListEditor | undefined;
  send(command: SessionCommand): void;
  openPanel(name: PanelName | undefined): void;
  pickFiles(): void;
  toggleFullScreen(): void;
  openProjector: (() => void) | undefined;
  /** Takes the focus off a button or field, so that the next key is a guess or a command. */
  refocus(): void;
}
