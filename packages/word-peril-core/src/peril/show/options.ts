import { invalidSetup, isGameError } from "../../history/error";
import type { CommonOptions, SessionEvent } from "../../session/events";
import type { StorageError } from "../../storage/error";
import type { GameStorage, MaybePromise } from "../../storage/storage";
import type { SetTimer } from "../../storage/timers";
import { isNote } from "../../text/note";
import { quote } from "../../text/quote";
import { isObject, isText, type Json } from "../../type-guards";
import { programme } from "../game/programme";
import { completeRules } from "../game/rules";
import type { Variant } from "../game/variant";
import type { EventSummary, GameView } from "../game/view";
import type { Puzzleset } from "../puzzleset/puzzleset";
import type { SettingsChange } from "./settings";
import { type AnyVariant, guardVariant, type VariantError } from "./variant-calls";
import { type VariantWishes, wantedIn } from "./variant-name";

/** A session's default set and settings, and what it may read and write. */
export interface SessionOptions<Move = never, Data extends Json = Json>
  extends SettingsChange, CommonOptions<SessionEvent<GameView<Data>, EventSummary>> {
  /** The puzzles to draw from. */
  puzzleset?: Puzzleset;
  /** Plays when `setDefaultList` gives no list, or one that fails while there is no other. */
  fallbackSet?: () => MaybePromise<Puzzleset>;
  /** Other rules in place of the standard game. */
  variant?: Variant<Move, Data>;
  /** How long a wheel turns before its result shows, in milliseconds (default 0). Passed to `suspense`. */
  spinTime?: number | (() => number);
  /** For a session in which the host chooses the variant, by the setting `variantName` or `runningOrder`. */
  findVariant?: (name: string, wishes: VariantWishes) => MaybePromise<Variant<Move, Data> | undefined>;
  /** Plays for the `computers`, while the session has a listener or an `onEvent`. Out of turn, it may give no move, and is asked again later. */
  chooseMove?: (
    view: GameView,
    options: { level: 1 | 2 | 3; random: () => number; seat: number; variant?: Variant<{ type: string }> },
  ) => MaybePromise<{ type: string } | undefined>;
  /** The milliseconds before a computer's move. The default is 1,500. */
  computerDelay?: number | ((view: GameView) => number);
  /** The default keeps nothing beyond the session. */
  storage?: GameStorage;
  /** Names the saved game. */
  storageKey?: MaybePromise<string>;
  /** Gives this session its own record of played puzzles, under this name. */
  playedKey?: string;
  /** Names a record of the last 20 results and of personal bests. Without it none is kept. */
  resultsKey?: string;
  /** Restarts a resumed game's clock at once. By default it waits for the host. */
  keepClockRunning?: boolean;
  /** Gives numbers from 0 to 1, in place of `Math.random`. */
  random?: () => number;
  /** The time in milliseconds. */
  now?: () => number;
  /** Stands in for `setTimeout`, as in a test. */
  setTimer?: SetTimer;
  /** Called for errors that do not stop play: failed storage, or a variant or `chooseMove` that throws. */
  onError?(error: StorageError | VariantError): void;
}

function checkedVariant(variant: unknown, onError: SessionOptions["onError"]): AnyVariant {
  if (!isObject(variant) || !isText(variant.name) || !variant.name)
    throw invalidSetup("A variant needs a name and a plan, and this one has no name.");
  if (typeof variant.plan !== "function")
    throw invalidSetup(`A variant needs a name and a plan, and ${quote(variant.name)} has no plan.`);
  const { about, messages = {} } = variant;
  if (
    about !== undefined &&
    !(isObject(about) && [about.name, about.summary, about.rules ?? about.name].every(isNote))
  )
    throw invalidSetup(
      `The about of ${quote(variant.name)} needs a name and a summary, each made with note().`,
    );
  if (
    !isObject(messages) ||
    !Object.values(messages).every((texts) => isObject(texts) && Object.values(texts).every(isText))
  )
    throw invalidSetup(
      `The messages of ${quote(variant.name)} must be texts by language and id, as in { es: { id: "text" } }.`,
    );
  completeRules(variant.rules);
  return guardVariant(variant as unknown as AnyVariant, (error) => onError?.(error));
}

export function variantsOf<Move, Data extends Json>({
  variant,
  findVariant,
  onError,
}: SessionOptions<Move, Data>): {
  own?: AnyVariant;
  /** Resolves to undefined for the standard game, and rejects for one that this session cannot play. */
  find(name: string | undefined): Promise<AnyVariant | undefined>;
} {
  const own = variant === undefined ? undefined : checkedVariant(variant, onError);
  async function findOne(name: string, wishes: VariantWishes): Promise<AnyVariant | undefined> {
    if (name === (own?.name ?? "")) return own;
    if (!name) return undefined;
    const given = await findVariant?.(name, wishes);
    const found = given && checkedVariant(given, onError);
    if (found?.name !== name) throw invalidSetup(`This session has no variant ${quote(name)}.`);
    return found;
  }
  return {
    own,
    async find(fullName = "") {
      const { name, parts, ...wishes } = wantedIn(fullName);
      if (!name && own && !findVariant) throw invalidSetup('This session has no variant "".');
      try {
        const rounds = parts?.map(async ({ variant, rounds }) => ({
          variant: await findOne(variant, wishes),
          rounds,
        }));
        const found = rounds
          ? checkedVariant(programme(await Promise.all(rounds)), onError)
          : await findOne(name, wishes);
        return fullName === name ? found : { ...found!, name: fullName };
      } catch (error) {
        if (isGameError(error)) throw error;
        throw invalidSetup(`The variant ${quote(name)} cannot be loaded: ${String(error)}`);
      }
    },
  };
}
