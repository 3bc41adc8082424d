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
  /** Of a list on the shelf. */
  fingerprint?: number;
}

/** The game that is being played. */
export interface Playing extends Pick<SessionSnapshot, "refusal" | "missing"> {
  /** The game that it began as, by which storage's answers are known to be for it. */
  readonly first: Game;
  /** Names its result. */
  readonly id: string;
  /** When this session began it, or took it up. */
  readonly since: number;
  readonly games: Games;
  readonly view: GameView;
  readonly typed: string;
  readonly tries: Tries;
  /** Storage has answered, or has failed to. */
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
  /** The list that is on its way. Any other that arrives is too late. */
  readonly request?: ListRequest;
  readonly list?: LoadedList;
  readonly lengths: readonly number[];
  readonly diagnostics: readonly Diagnostic[];
  readonly shelf: readonly ShelfLabel[];
  readonly playing?: Playing;
  /** The player has asked for a new game, so a finished one that is found is passed over. */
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

/** A choice of 0 stands for the game's own default, unless the program has said it. */
export function chosenRules({ choices, given: { defaults = {} } }: State): Partial<Rules> {
  const { minLength, maxLength, numWords, hard, hardInGame } = choicesOf(choices);
  return {
    hard: hardInGame ?? hard,
    minLength: minLength || defaults.minLength,
    maxLength: maxLength || defaults.maxLength,
    numWords: numWords || defaults.numWords,
  };
}
