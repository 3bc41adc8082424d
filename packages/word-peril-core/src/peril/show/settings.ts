import { invalidSetup } from "../../history/error";
import { limits } from "../../limits";
import { copyOf, isListOf, isObject, isText, isWhole } from "../../type-guards";
import { completeRules, type Rules } from "../game/rules";

/** How a show is set up. */
export interface Settings {
  /** The name fields. Blank ones are dropped when the game starts. */
  players: readonly string[];
  /** The game's length; 0 turns the clock off. */
  minutes: number;
  order: "random" | "file";
  sound: boolean;
  rules: Rules;
  /** Computer players, who sit after the others. The session needs `chooseMove` for them. */
  computers?: readonly { name: string; level: 1 | 2 | 3 }[];
  /** Chooses among the session's `variant` and what its `findVariant` knows. Empty for the standard game. */
  variantName?: string;
  /** The players run the game themselves: a full board solves itself, and the defaults are five rounds and no clock. */
  hostless?: boolean;
  /** The game ends after this many; 0 for no limit. */
  rounds?: number;
  /** Everyone gets the same puzzles on a calendar day. The default is five rounds. */
  daily?: boolean;
  /** The event's own name, for a screen to show in place of the set's. */
  eventTitle?: string;
}

/** Some settings, with some rules. */
export type SettingsChange = Partial<Omit<Settings, "rules">> & { rules?: Partial<Rules> };

/** The program's defaults, and over them what the host chose. */
export interface SettingsLayers {
  readonly defaults: SettingsChange;
  readonly chosen: SettingsChange;
}

const isComputer = (value: unknown): value is object =>
  isObject(value) && isText(value.name) && isWhole(value.level, 1, 3);

/** A copy of the settings given, with nothing undefined in it. Throws for a bad value. */
export function checkSettings(given: unknown): SettingsChange {
  const demand = (isValid: boolean, message: string): void => {
    if (!isValid) throw invalidSetup(message);
  };
  demand(isObject(given), "The settings must be an object.");
  const {
    players,
    minutes,
    order,
    sound,
    rules,
    computers,
    variantName,
    hostless,
    rounds,
    daily,
    eventTitle,
  } = given as SettingsChange;
  demand(
    players === undefined || (isListOf(players, isText) && players.length <= limits.players),
    `players must be a list of at most ${limits.players} names.`,
  );
  demand(
    minutes === undefined || (typeof minutes === "number" && minutes >= 0 && minutes <= limits.minutes),
    `minutes must be a number from 0 to ${limits.minutes}.`,
  );
  demand(order === undefined || order === "random" || order === "file", 'order must be "random" or "file".');
  for (const [name, value] of Object.entries({ sound, hostless, daily }))
    demand(value === undefined || typeof value === "boolean", `${name} must be true or false.`);
  demand(
    rounds === undefined || isWhole(rounds, 0, limits.rounds),
    `rounds must be a whole number from 0 to ${limits.rounds}.`,
  );
  demand(
    computers === undefined || isListOf(computers, isComputer),
    "computers must be a list of { name, level }, with a level from 1 to 3.",
  );
  for (const [name, value] of Object.entries({ variantName, eventTitle }))
    demand(value === undefined || isText(value), `${name} must be text.`);
  completeRules(rules);
  return copyOf({
    players,
    minutes,
    order,
    sound,
    rules,
    computers,
    variantName,
    hostless,
    rounds,
    daily,
    eventTitle,
  });
}

/** The host's points were chosen for the standard game, so they give way to a variant's. The program's do not. */
export function resolveSettings(
  { defaults, chosen }: SettingsLayers,
  variantRules: Partial<Rules> = {},
): Settings {
  const free = Object.entries(chosen.rules ?? {}).filter(([name]) => !(name in variantRules));
  const rules = completeRules({ ...variantRules, ...defaults.rules, ...Object.fromEntries(free) });
  const given = { ...defaults, ...chosen, rules };
  const { hostless, daily, rounds } = given;
  // A day needs a number of puzzles, or it would take the whole set.
  const isLimited = daily ? !rounds : hostless && rounds === undefined;
  return {
    players: [],
    minutes: hostless ? 0 : 10,
    order: "random",
    sound: true,
    ...given,
    ...(isLimited && { rounds: 5 }),
  };
}

export function choose({ defaults, chosen }: SettingsLayers, change: SettingsChange): SettingsLayers {
  return { defaults, chosen: { ...chosen, ...change, rules: { ...chosen.rules, ...change.rules } } };
}

/** A default that has changed is newer than the host's choice, so it wins. */
export function replaceDefaults(layers: SettingsLayers, defaults: SettingsChange): SettingsLayers {
  const isUnchanged = (name: keyof SettingsChange): boolean =>
    defaults[name] === undefined || JSON.stringify(defaults[name]) === JSON.stringify(layers.defaults[name]);
  const kept = Object.entries(layers.chosen).filter(([name]) => isUnchanged(name as keyof SettingsChange));
  return { defaults, chosen: Object.fromEntries(kept) };
}
