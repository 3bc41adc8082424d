import type { Diagnostic } from "word-peril-core";
import type { Choices, SessionSnapshot } from "word-peril-core/cannon";
import type { Strings } from "./strings";

export type Screen = "welcome" | "help" | "list" | "game" | "closed";

/** What every screen is drawn from, and can do. */
export interface Scene {
  snapshot: SessionSnapshot;
  strings: Strings;
  /** What the reader said of the own list. */
  diagnostics: readonly Diagnostic[];
  lives: number | undefined;
  /** What came of copying the report. */
  copied: { text: string; isDone: boolean } | undefined;
  choose(choices: Partial<Choices>): void;
  show(screen: Screen): void;
  play(): void;
  output(to: "copy" | "printResults" | "saveCsv"): void;
  exit(): void;
}
