import type { Choices, SessionSnapshot } from "word-peril-core/cannon";
import type { CannonStrings } from "../../locales/en";

export type Screen = "welcome" | "help" | "list" | "closed";

/** What every screen is drawn from, and can do. */
export interface Scene {
  snapshot: SessionSnapshot;
  strings: CannonStrings;

  lives: number | undefined;
  /** What came of copying the report. */
  copied: { text: string; isDone: boolean } | undefined;
  choose(choices: Partial<Choices>): void;
  show(screen: Screen): void;
  play(): void;
  output(to: "copy" | "printResults" | "saveCsv"): void;
  exit(): void;
}
