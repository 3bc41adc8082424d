import {
  createGame,
  limits,
  type Diagnostic,
  type Rules,
  type SettingsChange,
  type Variant,
} from "word-peril-core";
import { firstStrings } from "./strings";

export type PageVariant = Variant<never> | Variant<{ type: string }>;

export const builtInVariants = ["wheel", "hangman"] as const;

export interface PageSettings {
  players?: string | readonly string[] | null;
  minutes?: string | number | null;
  rules?: Partial<Rules> | null;
  hostless?: boolean;
  rounds?: string | number | null;
  daily?: boolean;
  variant?: string | PageVariant | null;
  computer?: string | number | null;
  strings?: { computer?: string };
}

/** The settings that the page gave. A bad one is reported and left at its default, and the rest still apply. */
export function pageSettings(
  { players, minutes, rules, hostless, rounds, daily, variant, computer, strings }: PageSettings,
  report: (diagnostics: Diagnostic[]) => void,
): SettingsChange {
  const settings: SettingsChange = { hostless: hostless || undefined, daily: daily || undefined };
  const problems: string[] = [];
  if (players) {
    const names = (Array.isArray(players) ? players : String(players).split(","))
      .map((name) => String(name).trim())
      .filter(Boolean);
    const seats = limits.players - (computer ? 1 : 0);
    if (names.length > seats)
      problems.push(`players has ${names.length} names, and only the first ${seats} can play.`);
    settings.players = names.slice(0, seats);
  }
  const numberFrom = (
    name: string,
    given: unknown,
    least: number,
    most: number,
    isWhole = true,
  ): number | undefined => {
    if ((given ?? "") === "") return undefined;
    const value = Number(given);
    if (value >= least && value <= most && (!isWhole || Number.isInteger(value))) return value;
    problems.push(
      `${name} must be a ${isWhole ? "whole " : ""}number from ${least} to ${most}, not "${String(given)}".`,
    );
    return undefined;
  };
  settings.minutes = numberFrom("minutes", minutes, 0, limits.minutes, false);
  settings.rounds = numberFrom("rounds", rounds, 0, limits.rounds);
  const level = numberFrom("computer", computer, 1, 3) as 1 | 2 | 3 | undefined;
  if (level) settings.computers = [{ name: strings?.computer ?? firstStrings.computer, level }];
  if (typeof variant === "object") settings.variantName = variant?.name;
  else if (builtInVariants.some((name) => name === variant)) settings.variantName = variant;
  else if (variant) problems.push(`variant must be wheel or hangman, not "${variant}".`);
  try {
    // The engine is the judge of rules.
    if (rules) createGame({ players: ["-"], rules });
    settings.rules = rules ?? undefined;
  } catch (error) {
    problems.push((error as Error).message);
  }
  if (problems.length > 0)
    report(problems.map((message) => ({ severity: "error", code: "invalid-setup", message })));
  return settings;
}
