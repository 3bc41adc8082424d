import type { Tries } from "../../daily/tries";
import type { Diagnostic } from "../../lists/diagnostics";
import { type ChoiceLayers, choicesOf, type Remembered } from "../../session/choices";
import type { ShelfSource } from "../../session/list-source";
import type { Step } from "../../session/program";
import type { ShelfLabel } from "../../shelf/catalogue";
import type { Game, Setup } from "../game";
import type { Rules } from "../rules";
import type { GameView } from "../view";
import type { OwnChoices } from "./choices";
import type { ListSessionCommand, ListSessionOptions, SessionSnapshot } from "./protocol";
import type { Games, Saved } from "./resume";

export interface LoadedList extends Pick<Setup, "words" | "anyGuess"> {
  name?: string;
  /** Present for a list on the shelf, to notice when it is edited. */
  fingerprint?: number;
}

/** The game that is being played. */
export interface Playing extends Pick<SessionSnapshot, "refusal" | "missing"> {
  /** The game as it began. Messages from storage carry it, so that stale ones can be ignored. */
  readonly first: Game;
  /** The id of the game's result. */
  readonly id: string;
  /** When this session started or resumed the game. */
  readonly since: number;
  readonly games: Games;
  readonly view: GameView;
  readonly typed: string;
  readonly tries: Tries;
  /** The first read of storage has finished, whether or not it succeeded. */
  readonly isOpen: boolean;
  readonly isRead: boolean;
}

export interface State {
  /** What the program gave. A session with no lists has all of its set-up here. */
  readonly given: Partial<Setup> & Pick<ListSessionOptions, "defaults" | "locale" | "date" | "locked">;
  readonly hasLists: boolean;
  readonly choices: ChoiceLayers<OwnChoices>;
  readonly areChoicesRead: boolean;
  /** The day that is played in place of today. */
  readonly date?: string;
  /** The list that is being loaded. The answer to any earlier request is ignored. */
  readonly request?: ListRequest;
  readonly list?: LoadedList;
  readonly lengths: readonly number[];
  readonly diagnostics: readonly Diagnostic[];
  readonly shelf: readonly ShelfLabel[];
  readonly playing?: Playing;
  /** The player has asked for a new game, so a finished saved game is not resumed. */
  readonly wantsNew?: boolean;
  readonly isWatched: boolean;
}

export interface ListRequest {
  type: "loadList";
  isSlow: true;
  source: ShelfSource | { name: string; wanted: Parameters<ListSessionOptions["findList"]>[1] };
  /** The list has just been picked, and brings its own choices. */
  isPicked?: boolean;
}

export type Effect =
  | ListRequest
  | { type: "readChoices" }
  | { type: "saveChoices"; change: Remembered<OwnChoices> }
  | { type: "readShelf"; id: string | undefined }
  /** `list` names the list in the keys of its saved games. */
  | { type: "openGame"; first: Game; list: string }
  | { type: "takeSaved"; saved: Saved }
  | { type: "saveGame"; saved: Saved }
  | { type: "saveTry"; added: Tries }
  | { type: "countWord"; view: GameView };

export type Message =
  | { type: "command"; command: ListSessionCommand }
  | { type: "open" }
  | { type: "choicesRead"; remembered: Remembered<OwnChoices> }
  | {
      type: "listLoaded";
      request: ListRequest;
      list?: LoadedList;
      choices?: Partial<OwnChoices>;
      isGone?: boolean;
      diagnostics?: readonly Diagnostic[];
    }
  | { type: "shelfRead"; shelf: readonly ShelfLabel[]; fingerprint: number | undefined }
  /** `found` is missing while the saved game cannot be read. */
  | { type: "gameRead"; first: Game; tries?: Tries; found?: { value: Saved | undefined } }
  | { type: "triesRead"; first: Game; tries: Tries }
  /** Another tab has played the day's word. */
  | { type: "overtaken"; first: Game }
  | { type: "tick" };

export type Next = Step<State, Message, Effect>;

const builtIn = new Map([
  ["english", "english"],
  ["sgb", "english"],
  ["indonesian", "indonesian"],
  ["kbbi", "indonesian"],
]);

export const builtInNamed = ({ given: { locale = "" } }: State, list: string): string | undefined =>
  list ? builtIn.get(list.toLowerCase()) : /^id\b/i.test(locale) ? "indonesian" : "english";

export const listName = (state: State, list: string): string => builtInNamed(state, list) ?? list;

export const shelfId = (list: string): string | undefined => /^shelf:(.*)/s.exec(list)?.[1];

/** The rules that the choices give. A 0 falls back to the program's default, then the game's. */
export function chosenRules({ choices, given: { defaults = {} } }: State): Partial<Rules> {
  const { minLength, maxLength, numWords, hard, hardInGame } = choicesOf(choices);
  return {
    hard: hardInGame ?? hard,
    minLength: minLength || defaults.minLength,
    maxLength: maxLength || defaults.maxLength,
    numWords: numWords || defaults.numWords,
  };
}
