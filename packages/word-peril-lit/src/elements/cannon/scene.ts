import type { Choices, Page, Report, SessionCommand, SessionSnapshot } from "word-peril-core/cannon";
import type { CannonStrings } from "../../locales/en";

/** What every screen is drawn from, and can do. */
export interface Scene {
  snapshot: SessionSnapshot;
  strings: CannonStrings;
  lives: number | undefined;
  /** What came of copying the report. */
  copied: { text: string; isDone: boolean } | undefined;
  send(command: SessionCommand): void;
  choose(choices: Partial<Choices>): void;
  show(page: Page): void;
  editList(): void;
  play(): void;
  output(to: "copy" | "printResults" | "saveCsv", report: Report): void;
  exit(): void;
}

/** The language in which the next game's words will be spoken, if they will be. */
export const spokenLanguage = ({ choices: { listen, mode }, list }: SessionSnapshot): string | undefined =>
  listen && (mode === "words" || mode === "own") ? (mode === "own" && list?.language) || "en" : undefined;
