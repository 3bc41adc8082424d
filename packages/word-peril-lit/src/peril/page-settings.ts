import { createGame, limits, type Diagnostic, type Rules, type SettingsChange } from "word-peril-core";

export interface PageSettings {
  players?: string | readonly string[] | null;
  minutes?: string | number | null;
  rules?: Partial<Rules> | null;
}

/** The settings that the page gave. A bad one is reported and left at its default, and the rest still apply. */
export function pageSettings(
  { players, minutes, rules }: PageSettings,
  report: (diagnostics: Diagnostic[]) => void,
): SettingsChange {
  const settings: SettingsChange = {};
  const problems: string[] = [];
  if (players) {
    const names = (Array.isArray(players) ? players : String(players).split(","))
      .map((name) => String(name).trim())
      .filter(Boolean);
    if (names.length > limits.players)
      problems.push(`players has ${names.length} names, and only the first ${limits.players} can play.`);
    settings.players = names.slice(0, limits.players);
  }
  if ((minutes ?? "") !== "") {
    if (Number(minutes) >= 0 && Number(minutes) <= limits.minutes) settings.minutes = Number(minutes);
    else problems.push(`minutes must be a number from 0 to ${limits.minutes}, not "${minutes}".`);
  }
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
