import type { ListSessionCommand, ListSessionSnapshot } from "word-peril-core/wordguess";
import type { DialogController } from "../../controllers/dialogs";
import type { WordguessStrings } from "../../locales/en";

export type DialogName = "settings" | "rules" | "statistics" | "pastDays";

/** What every screen is drawn from, and can do. A page's own session may have no choices. */
export interface Scene {
  snapshot: Partial<ListSessionSnapshot>;
  strings: WordguessStrings & { myList: string };
  language: string;
  dialogs: DialogController<DialogName>;
  notice: string | undefined;
  /** Whether copying the day's grid worked. Undefined until it is tried. */
  isCopied: boolean | undefined;
  isCovered: boolean;
  hasStatistics: boolean;
  openLeftBehind: (() => void) | undefined;
  /** A letter, Enter or Backspace. */
  press(key: string): void;
  send(command: ListSessionCommand): void;
  copy(text: string): void;
  edit(): void;
}

export function nameOfList(
  { snapshot: { choices, listName }, strings }: Scene,
  list = choices?.list,
): string {
  if (list === "english" || list === "indonesian") return strings[list];
  return (list === choices?.list && listName) || strings.ownWords;
}
