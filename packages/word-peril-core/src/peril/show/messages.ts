// What goes into a show's `update`, and the effects that come out of it.
import type { Board } from "../../board/board";
import type { Puzzle } from "../../board/playable";
import type { Tries } from "../../daily/tries";
import type { GameError } from "../../history/error";
import type { Diagnostic } from "../../lists/diagnostics";
import type { Step, World } from "../../session/program";
import type { Cause } from "../game/events";
import type { GameView } from "../game/view";
import type { SetSource, ShelvedSet } from "../puzzleset/from-shelf";
import type { Puzzleset } from "../puzzleset/puzzleset";
import type { LoadedSet } from "./loaded-set";
import type { DefaultList, SendOptions, SessionCommand } from "./protocol";
import type { ResultsChange } from "./results";
import type { KeptShow, SettingsLayers } from "./settings";
import type { FoundShow } from "./show-formats";
import type { Show } from "./state";
import type { AnyVariant } from "./variant-calls";

export type Effect =
  /** Reads the stored show, or with `shows` takes those, and finds the variant of each. */
  | { type: "findShows"; shows?: readonly FoundShow[] }
  | { type: "takeStored" | "save" | "saveClock" }
  /** `settings` apply only if the variant that they name is found. */
  | { type: "findVariant"; name: string; settings?: SettingsLayers; isProgram?: boolean }
  /** `player` names a pupil who opens a hand-out. `known` is the fingerprint of a list that is only being checked for edits. */
  | { type: "loadSet"; source: SetSource; board: Board; untitled: string; known?: number; player?: string }
  | {
      type: "loadDefault";
      isSlow: true;
      list: DefaultList | ((date: string) => DefaultList);
      date: string;
      board: Board;
      mayFallBack: boolean;
      isAwaited?: boolean;
    }
  | { type: "readRecords"; set: Puzzleset | undefined; isDaily: boolean }
  | { type: "keepShow"; id: string; show: KeptShow }
  | { type: "draw"; set: Puzzleset; share: number; taken: readonly Puzzle[] }
  | { type: "markPlayed"; set: Puzzleset; puzzles: readonly Puzzle[] }
  | { type: "resetPlayed"; set: Puzzleset }
  | { type: "saveTry"; added: Tries }
  | { type: "saveResults"; change: ResultsChange }
  /** Tells `onError` that a move which the variant gave was not a valid one. */
  | { type: "reportMove"; source: "deadline" | "chooseMove"; refusal: GameError }
  | { type: "think"; isSlow: true; view: GameView; seat: number; level: 1 | 2 | 3; revision: number };

export type EffectOf<Type> = Extract<Effect, { type: Type }>;

/** What a command may have to wait for. The command is handled again once that is ready. */
type Need = "store" | "dayList" | "records" | "draw";

export interface CommandMessage {
  type: "command";
  command: SessionCommand;
  /** `isAutomatic` marks what the session sends by itself, to start a game or for a computer that gives up. */
  sender: SendOptions & Pick<Cause, "isTimed"> & { isAutomatic?: boolean };
  met?: readonly Need[];
}

export type Message =
  | CommandMessage
  | { type: "open" | "autoStart" | "firstRound" | "tick" | "spinOver" }
  | { type: "timeUp"; key: string }
  | { type: "computerDue"; seat: number }
  | {
      type: "showsFound";
      shows: readonly FoundShow[];
      variants: readonly (AnyVariant | undefined | null)[];
      isStored?: boolean;
    }
  | { type: "variantFound"; request: EffectOf<"findVariant">; variant?: AnyVariant; error?: GameError }
  | { type: "setLoaded"; request: EffectOf<"loadSet">; found: ShelvedSet }
  | {
      type: "defaultLoaded";
      request: EffectOf<"loadDefault">;
      set?: LoadedSet;
      fallback?: LoadedSet;
      diagnostics: readonly Diagnostic[];
    }
  | {
      type: "recordsRead";
      facts: Partial<Pick<Show, "played" | "tries" | "results">>;
      isWhole?: boolean;
      drawn?: Puzzle;
      cleared?: readonly Puzzle[];
    }
  | { type: "thought"; request: EffectOf<"think">; move?: unknown; hasFailed?: boolean };

export type MessageOf<Type> = Extract<Message, { type: Type }>;

export type Next = Step<Show, Message, Effect>;

/** What a command's rule is given besides the show and the command. */
export interface Context extends World {
  sender: CommandMessage["sender"];
  /** The seat that the command counts for, if any. */
  seat: number | undefined;
  /** Returns `step` with the command queued to run again after it, or undefined if `need` was already met. */
  first(need: Need, step: Next): Next | undefined;
}
