import { createGame, type Diagnostic, limits, type Rules, type SettingsChange } from "word-peril-core";
import { namedVariants, type PageVariant } from "./named-variants";

export interface PageSettings {
  players?: string | readonly string[] | null;
  minutes?: string | number | null;
  turnSeconds?: string | number | null;
  rules?: Partial<Rules> | null;
  hostless?: boolean;
  rounds?: string | number | null;
  daily?: boolean;
  date?: string | null;
  variant?: string | PageVariant | null;
  computer?: string | number | null;
}

/**
 * Turns the attributes into settings. A bad one is reported and left at its default, and the rest still
 * apply. A bad variant is kept, so that the standard game does not start in its place.
 */
export function pageSettings(
  { players, minutes, turnSeconds, rules, hostless, rounds, daily, date, variant, computer }: PageSettings,
  computerName: string,
  report: (diagnostics: Diagnostic[]) => void,
): SettingsChange {
  const settings: SettingsChange = {
    hostless: hostless || undefined,
    forVisitors: hostless || undefined,
    autoStart: (hostless && Boolean(players?.length)) || undefined,
    daily: daily || undefined,
    date: date || undefined,
  };
  const problems: string[] = [];
  if (players) {
    const names = (Array.isArray(players) ? players : String(players).split(","))
      .map((name) => String(name).trim())
      .filter(Boolean);
    const seats =
      (typeof variant === "object" || namedVariants.get(variant!)?.isForCrowds
        ? limits.players
        : limits.seats) - (computer ? 1 : 0);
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
  settings.turnSeconds = numberFrom("turn-seconds", turnSeconds, 0, limits.turnSeconds, false);
  settings.rounds = numberFrom("rounds", rounds, 0, limits.rounds);
  const level = numberFrom("computer", computer, 1, 3) as 1 | 2 | 3 | undefined;
  if (level) settings.computers = [{ name: computerName, level }];
  if (variant) settings.variantName = nameOfVariant(variant);
  if (variant && typeof variant === "string" && !namedVariants.has(variant))
    problems.push(noSuchVariant(variant));
  try {
    // Creating a game is the way to validate the rules.
    if (rules) createGame({ players: ["-"], rules });
    settings.rules = rules ?? undefined;
  } catch (error) {
    problems.push((error as Error).message);
  }
  if (problems.length > 0)
    report(problems.map((message) => ({ severity: "error", code: "invalid-setup", message })));
  return settings;
}

/** A variant with no name gets "?", so that the session still loads it and reports the mistake. */
export const nameOfVariant = (variant: string | PageVariant): string =>
  typeof variant === "string"
    ? variant
    : typeof variant === "object" && typeof variant.name === "string" && variant.name
      ? variant.name
      : "?";

export const noSuchVariant = (name: string): string =>
  `variant must be one of ${[...namedVariants].flatMap(([name, { isPart }]) => (isPart ? [] : name)).join(", ")}, not "${name}".`;
