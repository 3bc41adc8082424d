// A person's choice overrides the program's default, until the program changes that default.
import * as v from "valibot";
import { GameError, invalidSetup } from "../history/error";
import type { StorageSync } from "../storage/sync";
import { SharedRecord } from "../storage/shared-record";

/** Each choice, and the program's default at the time that it was made. */
export interface Remembered<Choices> {
  readonly chosen: Partial<Choices>;
  readonly against: Partial<Choices>;
}

/** Everything that decides a session's choices. */
export interface ChoiceLayers<Choices> {
  readonly defaults: Choices;
  readonly remembered: Remembered<Choices>;
  readonly isLocked: boolean;
  /** What a link or a packed page has set. */
  readonly handedOut?: Partial<Choices>;
}

export const noChoices = { chosen: {}, against: {} };

// What a player may still choose in a locked game, in any of the three.
const ownChoices = ["players", "name", "sound", "voice", "layout", "aimAssist"];

export const lockedOut = (): GameError =>
  new GameError("not-allowed", "This game is locked, so that cannot be changed.");

export const keptWhere = <Choices extends object>(
  choices: Choices,
  isKept: (name: keyof Choices & string, value: unknown) => boolean,
): Partial<Choices> =>
  Object.fromEntries(
    Object.entries(choices).filter(([name, value]) => isKept(name as keyof Choices & string, value)),
  ) as Partial<Choices>;

export const withoutLocked = <Choices extends object>(choices: Choices): Partial<Choices> =>
  keptWhere(choices, (name) => ownChoices.includes(name));

export function refuseIfLocked(isLocked: boolean, change: object): void {
  if (isLocked && Object.keys(change).some((name) => !ownChoices.includes(name))) throw lockedOut();
}

// A computer player's name changes with the page's language, which is no change of default.
const textOf = (value: unknown): string =>
  JSON.stringify(value, (key, part: unknown) => (key === "name" ? undefined : part));

/** The choices whose default has not changed since they were made. */
export const choicesInForce = <Choices>(
  { chosen, against }: Remembered<Choices>,
  defaults: Partial<Choices>,
): Partial<Choices> =>
  keptWhere(
    chosen,
    (name) => defaults[name] === undefined || textOf(defaults[name]) === textOf(against[name]),
  );

export function choicesOf<Choices>({
  defaults,
  remembered,
  isLocked,
  handedOut,
}: ChoiceLayers<Choices>): Choices {
  const chosen = choicesInForce(remembered, defaults);
  return { ...defaults, ...handedOut, ...(isLocked ? withoutLocked(chosen) : chosen) };
}

export const remembering = <Choices extends object>(
  chosen: Partial<Choices>,
  defaults: Choices,
): Remembered<Choices> => ({ chosen, against: keptWhere(defaults, (name) => name in chosen) });

export const mergeChoices = <Choices>(
  old: Remembered<Choices>,
  added: Remembered<Choices>,
): Remembered<Choices> => ({
  chosen: { ...old.chosen, ...added.chosen },
  against: { ...old.against, ...added.against },
});

/** Applies a new choice. Returns the new layers and the change to store. */
export function withChoice<Choices extends object>(
  layers: ChoiceLayers<Choices>,
  chosen: Partial<Choices>,
): { choices: ChoiceLayers<Choices>; change: Remembered<Choices> } {
  const change = remembering(chosen, layers.defaults);
  return { choices: { ...layers, remembered: mergeChoices(layers.remembered, change) }, change };
}

/** Adds the choices read from storage. Choices made during the read take priority. */
export const withStored = <Choices>(
  layers: ChoiceLayers<Choices>,
  stored: Remembered<Choices>,
): ChoiceLayers<Choices> => ({ ...layers, remembered: mergeChoices(stored, layers.remembered) });

/** The values that each choice may have. */
export type ChoiceSchemas<Choices> = { [Name in keyof Choices]: v.GenericSchema<Choices[Name]> };

const schemaOf = <Choices>(schemas: ChoiceSchemas<Choices>): v.GenericSchema<unknown, Partial<Choices>> =>
  v.partial(v.object(schemas as v.ObjectEntries)) as v.GenericSchema<unknown, Partial<Choices>>;

export function checkChoices<Choices>(schemas: ChoiceSchemas<Choices>, given: unknown): Partial<Choices> {
  const { issues, output } = v.safeParse(schemaOf(schemas), given);
  if (issues)
    throw invalidSetup(`${issues[0].received} is no ${v.getDotPath(issues[0]) ?? "set of choices"}.`);
  return keptWhere(output as Partial<Choices>, (_, value) => value !== undefined);
}

/** Gives the function that reads the stored choices, after adding any that it is given. */
export function choiceRecord<Choices>(
  sync: StorageSync,
  key: string,
  schemas: ChoiceSchemas<Choices>,
): (change?: Remembered<Choices>) => Promise<Remembered<Choices>> {
  const schema = v.object({ chosen: schemaOf(schemas), against: v.record(v.string(), v.any()) });
  const format = {
    version: 1,
    empty: noChoices,
    schema: schema as v.GenericSchema<unknown, Remembered<Choices>>,
  };
  const record = new SharedRecord(sync, key, format, mergeChoices<Choices>);
  return (change) =>
    change ? record.change((pending = noChoices) => mergeChoices(pending, change)) : record.catchUp();
}
