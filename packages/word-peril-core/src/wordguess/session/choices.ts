import * as v from "valibot";
import { whole } from "../../schemas";
import {
  checkChoices,
  choiceRecord,
  type ChoiceSchemas,
  mergeChoices,
  remembering,
  choicesInForce,
} from "../../session/choices";
import type { StorageError } from "../../storage/error";
import { StorageSync } from "../../storage/sync";
import type { GameStorage } from "../../storage/storage";

/** What a player picks. A number is 0, and `list` is empty, where the game's own default applies. */
export interface Choices {
  list: string;
  minLength: number;
  maxLength: number;
  numWords: number;
  daily: boolean;
  hard?: boolean;
}

/**
 * Remembers a player's choices. Each is kept until the program changes its default for that choice.
 */
export interface ChoiceStore {
  over(defaults: Choices): Choices;
  choose(change: Partial<Choices>, defaults: Choices): Promise<unknown>;
}

/** The choices, and what a session remembers with them. */
export interface OwnChoices extends Choices {
  /** The running game's hard mode, while a change of it waits for the next game. */
  hardInGame?: boolean | null;
  /** The day on which the player switched from the daily word to ordinary games. */
  practiceDay?: number;
}

export const choiceSchemas: ChoiceSchemas<OwnChoices> = {
  list: v.string(),
  minLength: whole,
  maxLength: whole,
  numWords: whole,
  daily: v.boolean(),
  hard: v.boolean(),
  hardInGame: v.nullable(v.boolean()),
  practiceDay: whole,
};

/** The choices that are kept in a storage under a name. */
export async function openChoices(
  storage: GameStorage,
  name: string,
  options: { onError?: (error: StorageError) => void } = {},
): Promise<ChoiceStore> {
  const record = choiceRecord(new StorageSync(storage, options), `wordguess:choices:${name}`, choiceSchemas);
  let remembered = await record();
  return {
    over: (defaults) => ({ ...defaults, ...choicesInForce(remembered, defaults) }),
    choose(given, defaults) {
      const change = remembering(checkChoices(choiceSchemas, given), defaults);
      remembered = mergeChoices(remembered, change);
      return record(change);
    },
  };
}
