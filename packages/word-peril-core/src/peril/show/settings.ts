import { invalidSetup } from "../../history/error";
import { limits } from "../../limits";
import { isListOf, isObject, isText } from "../../type-guards";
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
}

/** Some settings, with some rules. */
export type SettingsChange = Partial<Omit<Settings, "rules">> & { rules?: Partial<Rules> };

/** The program's defaults, and over them what the host chose. */
export interface SettingsLayers {
  readonly defaults: SettingsChange;
  readonly chosen: SettingsChange;
}

/** A copy of the settings given, with nothing undefined in it. Throws for a bad value. */
export function checkSettings(given: unknown): SettingsChange {
  const demand = (isValid: boolean, message: string): void => {
    if (!isValid) throw invalidSetup(message);
  };
  demand(isObject(given), "The settings must be an object.");
  const { players, minutes, order, sound, rules } = given as SettingsChange;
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
  completeRules(rules);
  return JSON.parse(JSON.stringify({ players, minutes, order, sound, rules })) as SettingsChange;
}

export function resolveSettings({ defaults, chosen }: SettingsLayers): Settings {
  const rules = completeRules({ ...defaults.rules, ...chosen.rules });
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
