import * as v from "valibot";
import { whole } from "../schemas";
import { RememberedChoices } from "../session/choices";
import type { StorageError } from "../storage/error";
import { Keeper } from "../storage/keeper";
import type { GameStorage } from "../storage/storage";

/** What a player picks. A number is 0, and `list` is empty, where the game's own default applies. */
export interface Choices {
  list: string;
  minLength: number;
  maxLength: number;
  numWords: number;
  daily: boolean;
  hard?: boolean;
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
  const schemas = {
    list: v.string(),
    minLength: whole,
    maxLength: whole,
    numWords: whole,
    daily: v.boolean(),
    hard: v.boolean(),
  };
  const store = new RememberedChoices<Choices>(
    new Keeper(storage, options),
    `wordguess:choices:${name}`,
    schemas,
  );
  await store.read();
  return store;
}
