import { RememberedChoices } from "../storage/choices";
import type { StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import type { GameStorage } from "../storage/storage";
import { isBoolean, isText, isWhole } from "../type-guards";

/** What a player picks. A number is 0, and `list` is empty, where the game's own default applies. */
export interface Choices {
  list: string;
  minLength: number;
  maxLength: number;
  numWords: number;
  daily: boolean;
}

/** Remembers a player's choices. Each stands until the program's default for that thing changes. */
export interface ChoiceStore {
  over(defaults: Choices): Choices;
  choose(change: Partial<Choices>, defaults: Choices): Promise<unknown>;
}

/** The choices that are kept in a storage under a name. */
export async function openChoices(
  storage: GameStorage,
  name: string,
  options: { onError?: (error: StorageError) => void } = {},
): Promise<ChoiceStore> {
  const checks = {
    list: isText,
    minLength: isWhole,
    maxLength: isWhole,
    numWords: isWhole,
    daily: isBoolean,
  };
  const store = new RememberedChoices<Choices>(
    new Keeper(storage, options),
    `wordguess:choices:${name}`,
    checks,
  );
  await store.read();
  return store;
}
