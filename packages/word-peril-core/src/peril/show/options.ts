import { invalidSetup } from "../../history/error";
import type { StorageError } from "../../storage/error";
import type { GameStorage, MaybePromise } from "../../storage/storage";
import { quote } from "../../text/quote";
import type { SetTimer } from "../../timers";
import { isObject, isText } from "../../type-guards";
import { completeRules } from "../game/rules";
import type { Variant } from "../game/variant";
import type { GameView } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import type { AnyVariant } from "./match";
import type { PlayedPuzzles } from "./played";
import type { ResultsRecord } from "./results";
import type { SettingsChange } from "./settings";

/** A session's default set and settings, and what it may read and write. */
export interface SessionOptions<Move = never> extends SettingsChange {
  puzzleset?: Puzzleset;
  variant?: Variant<Move>;
  /** For a session in which the host chooses the variant, by the setting `variantName`. */
  findVariant?: (name: string) => MaybePromise<Variant<Move> | undefined>;
  /** Plays for the `computers`, while the session has a listener. */
  chooseMove?: (
    view: GameView,
    options: { level: 1 | 2 | 3; random: () => number },
  ) => MaybePromise<{ type: string }>;
  /** The milliseconds before a computer's move. The default is 1,500. */
  computerDelay?: number | ((view: GameView) => number);
  /** The default keeps nothing beyond the session. */
  storage?: GameStorage;
  /** Names the saved game. */
  storageKey?: MaybePromise<string>;
  /** Names a record of played puzzles apart from other sessions'. */
  playedKey?: string;
  /** Names a record of the last 20 results and of personal bests. Without it none is kept. */
  resultsKey?: string;
  /** A resumed game's clock goes on, where it would wait for the host. */
  keepClockRunning?: boolean;
  random?: () => number;
  /** The time in milliseconds. */
  now?: () => number;
  setTimer?: SetTimer;
  onError?: (error: StorageError) => void;
}

/** What a session is given, so that no rule has to reach for it. */
export interface Surroundings {
  played: PlayedPuzzles;
  results: ResultsRecord | undefined;
  random(): number;
  now(): number;
  /** Resolves to undefined for the standard game, and rejects for one that this session cannot play. */
  findVariant(name: string | undefined): Promise<AnyVariant | undefined>;
  ownVariantName: string | undefined;
  canSeatComputers: boolean;
  keepClockRunning: boolean;
}

function checkedVariant(variant: unknown): AnyVariant {
  if (!isObject(variant) || !isText(variant.name) || !variant.name || typeof variant.plan !== "function")
    throw invalidSetup("A variant needs a name and a plan.");
  completeRules(variant.rules);
  return variant as unknown as AnyVariant;
}

export function variantsOf<Move>({ variant, findVariant }: SessionOptions<Move>): {
  own?: AnyVariant;
  find: Surroundings["findVariant"];
} {
  const own = variant === undefined ? undefined : checkedVariant(variant);
  return {
    own,
    async find(name = "") {
      if (name === (own?.name ?? "")) return own;
      if (!name && findVariant) return undefined;
      try {
        const found = await findVariant?.(name);
        if (found?.name === name) return checkedVariant(found);
      } catch (error) {
        throw invalidSetup(`The variant ${quote(name)} cannot be loaded: ${String(error)}`);
      }
      throw invalidSetup(`This session has no variant ${quote(name)}.`);
    },
  };
}
