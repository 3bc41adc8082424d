import {
  type Diagnostic,
  type GameSession,
  type ScreenControls,
  type Session,
  type SessionCommand,
  type SessionSnapshot,
  solveInPlace,
} from "word-peril-core";
import type { DialogController } from "../../controllers/dialogs";
import type { PerilStrings } from "../../locales/en";
import { textOf } from "../../locales/own-strings";
import type { PageVariant } from "./named-variants";
import type { Drawing } from "./pictures";
import type { EndedGame, ResultsOutput } from "./ended-game";

export interface Invitation {
  code: string;
  url: string;
}

/** What a screen is drawn from. The host, the projector and a phone each give it their own. */
export interface Scene {
  /** As the room sees it: without a spin's result, while the wheel turns. */
  snapshot: SessionSnapshot;
  /** What the person at this screen may send now. */
  available: readonly string[];
  /** What the variant offers and says on this screen. */
  controls: ScreenControls;
  strings: PerilStrings;
  look?: Drawing;
  countdown: unknown;
  /** The players who have no connected phone. */
  away?: readonly number[];
  /** Missing on any screen but the host's. */
  session?: ShowSession;
  /** The room's code and address, for a lobby. */
  invitation?: unknown;

  /** The letters put into the hidden tiles so far, while a player solves in place. */
  filling?: string;

  send(command: SessionCommand | { type: "fill"; letters?: string }): void;
}

/** Where the players are, as set-up has been told. */
export type Place = "onScreen" | "onPhones" | "onServer";

export type DialogName =
  | "menu"
  | "rules"
  | "settings"
  | "corrections"
  | "log"
  | "warnings"
  | "builtIn"
  | "yourShow"
  | "invite"
  | "pastGames"
  | "pastDays"
  | "report"
  | "copy";

/** What a page may give as `session`. Without `getGame` there is no log, and without `pastGames` no past games. */
export type ShowSession = GameSession<SessionSnapshot, SessionCommand> &
  Partial<Pick<Session, "getGame" | "pastGames" | "getPuzzleset">>;

/** The host's screen, which also has the page around it. */
export interface HostScene extends Scene {
  /** The `available` commands, and those that are shown but disabled. */
  offered: readonly string[];
  session: ShowSession;
  language: string;
  dialogs: DialogController<DialogName>;
  isCovered: boolean;
  /** The loader's errors and warnings, followed by the session's. */
  diagnostics: readonly Diagnostic[];
  /** A status message for the host, such as "Copied". */
  message: string | undefined;
  notices: string[];
  /** The answer, given only while a projector window is open. */
  answer: string | undefined;
  /** A variant that the page has given. */
  ownVariant: PageVariant | undefined;
  hasReport: boolean;
  place: Place;
  /** What the page can do. Each is missing where it cannot. */
  page: Partial<
    Record<
      | "pickFiles"
      | "openEditor"
      | "openProjector"
      | "openLeftBehind"
      | "invite"
      | "playOnline"
      | "addToClass"
      | "share"
      | "toggleFullScreen",
      () => unknown
    >
  > & {
    addNameField(): void;
    say(message: string): void;
    setPlace(place: Place): void;
    output(to: ResultsOutput, result: EndedGame): void;
  };
}

/** A letter key or button: a guess, or the next tile of a solve. */
export function pressLetter({ snapshot, available, filling, send }: Scene, letter: string): void {
  if (!available.includes("guessLetter")) return;
  send(
    filling === undefined
      ? { type: "guessLetter", letter }
      : { type: "fill", letters: solveInPlace(snapshot.view!, filling + letter).letters },
  );
}

/** The variant's title or prompt, in the screen's language. */
export function controlText({ controls, strings }: Scene, name: "title" | "prompt"): string | undefined {
  const text = controls[`${name}Note`] ?? controls[name];
  return text && textOf(strings, text);
}

/** Where no letters are offered, an answer is typed whole, since it may be known from no tiles at all. */
export const typesWhole = ({ controls }: Scene): boolean => controls.letters === false;

export const nameFields = ({ settings: { players } }: SessionSnapshot): string[] =>
  Array.from({ length: Math.max(3, players.length) }, (_, index) => players[index] ?? "");
