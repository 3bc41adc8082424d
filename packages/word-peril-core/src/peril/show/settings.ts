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
  const { players, minutes, order, sound, rules, computers, variantName } = given as SettingsChange;
  demand(
    players === undefined || (isListOf(players, isText) && players.length <= limits.players),
    `players must be a list of at most ${limits.players} names.`,
  );
  demand(
    minutes === undefined || (typeof minutes === "number" && minutes >= 0 && minutes <= limits.minutes),
    `minutes must be a number from 0 to ${limits.minutes}.`,
  );
  demand(order === undefined || order === "random" || order === "file", 'order must be "random" or "file".');
  demand(sound === undefined || typeof sound === "boolean", "sound must be true or false.");
  demand(
    computers === undefined || isListOf(computers, isComputer),
    "computers must be a list of { name, level }, with a level from 1 to 3.",
  );
  demand(variantName === undefined || isText(variantName), "variantName must be text.");
  completeRules(rules);
  return copyOf({ players, minutes, order, sound, rules, computers, variantName });
}

/** The host's points were chosen for the standard game, so they give way to a variant's. The program's do not. */
export function resolveSettings(
  { defaults, chosen }: SettingsLayers,
  variantRules: Partial<Rules> = {},
): Settings {
  const free = Object.entries(chosen.rules ?? {}).filter(([name]) => !(name in variantRules));
  const rules = completeRules({ ...variantRules, ...defaults.rules, ...Object.fromEntries(free) });
  return { players: [], minutes: 10, order: "random", sound: true, ...defaults, ...chosen, rules };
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
