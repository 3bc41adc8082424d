import type { Diagnostic, StorageError } from "word-peril-core";

export function plural(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

const keyNames: Record<string, string> = { Escape: "Esc", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };

export const sharedStrings = {
  loading: "Loading…",
  close: "Close",
  menu: "Menu",
  clickToType: "Click the game to use the keyboard.",
  cannotLoad: "A part of the game could not be fetched. Check the connection and try again.",
  badLink: "This link is cut off or damaged. Ask for it again, and copy all of it.",
  copy: "Copy",
  printResults: "Print",
  saveCsv: "Save as CSV",
  leftBehind: "A game from another tab is unfinished.",
  openLeftBehind: "Open that game",
  key: (chord: string): string => chord.replace(/\w+$/, (name) => keyNames[name] ?? name),
  diagnostic: ({ line, column, sheet, message }: Diagnostic): string =>
    sheet
      ? `${sheet}, row ${line}: ${message}`
      : line
        ? `Line ${line}${column ? `, column ${column}` : ""}: ${message}`
        : message,
  storageProblem: (code: StorageError["code"]): string =>
    ({
      "storage-failed": "This browser cannot save the game. Play goes on, but a reload would lose it.",
      "record-damaged": "Some saved data was damaged and has been set aside. Play goes on.",
      "record-newer": "The saved data is from a newer version and is left alone. This game cannot be saved.",
      "record-in-use": "Another tab is saving its game here, so this one cannot be saved.",
    })[code],
};

export function minutesAndSeconds(seconds: number): string {
  return `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
}

/** Later releases add strings, so a page's own table need hold only those of the first. */
export type TableOf<Strings, Later extends keyof Strings> = Omit<Strings, Later> &
  Partial<Pick<Strings, Later>>;

export type LaterShared =
  | "leftBehind"
  | "openLeftBehind"
  | "clickToType"
  | "cannotLoad"
  | "badLink"
  | "copy"
  | "copied"
  | "copyByHand"
  | "printResults"
  | "saveCsv";

export const isTouchScreen = (): boolean => matchMedia("(pointer: coarse)").matches;
