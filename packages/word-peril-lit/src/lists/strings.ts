import type { copyStrings } from "../stage/copy-strings";
import { plural, type sharedStrings } from "../stage/strings";

/** The text of the list editor, in every game. */
export const listStrings = {
  editor: "List editor",
  editorPlaceholder:
    "Type a puzzle on each line:\n\nThing: pink eraser\nPlace: old mill\n\nor paste cells from a spreadsheet.",
  myList: "My list",
  shelf: "Shelf",
  deletedLists: "Deleted (pick one to bring it back)",
  newList: "New list",
  copyList: "Make a copy",
  copyOf: (name: string): string => `Copy of ${name}`,
  deleteList: "Delete",
  listDeleted: (name: string): string => `${name} is deleted.`,
  restoreList: "Bring it back",
  title: "Title",
  previewFor: "Preview",
  listSummary: (puzzles: number, leftOut: number): string =>
    `${plural(puzzles, "puzzle")}${leftOut ? `, ${leftOut} left out` : ""}`,
  listSize: (count: number): string => plural(count, "item"),
  clue: "Clue",
  answer: "Answer",
  whatFalls: "Falls",
  whatIsTyped: "Is typed",
  language: "Language",
  automatic: "Automatic",
  languageName: (code: string): string => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
  separator: "Separator",
  separatorName: (mark: string): string =>
    ({ none: "None", "\t": "Tab", "\n": "Next line", ",": "Comma", ";": "Semicolon", "?": "Question mark" })[
      mark
    ] ?? mark,
  hasHeader: "First row is a header",
  swapColumns: "Swap the columns",
  clueColumn: "Clue column",
  puzzleColumn: "Answer column",
  noColumn: "None",
  sheet: "Sheet",
  allSheets: "All",
  encoding: "Encoding",
  goOn: "Play",
  save: "Save as .peril",
  saveText: "Save as text",
  savePacked: "Save as a game",
  savedUnplayable: (count: number): string =>
    `Saved, with ${plural(count, "row")} that this board cannot play.`,
  savedWithout: "Saved. A .peril file keeps only the clues and puzzles; Save as text keeps everything.",
  mixedLanguages: "A .peril file has one language, and this list has several. Choose one.",
  print: "Print the answers",
  fillFromFile: "Fill from a file",
  earlierText: "Earlier text",
  copyLink: "Copy link",
  linkHelp: "The list is inside this link. Whoever opens it plays at once.",
  linkTooLong: "This list is too long for a link. Save it as a file and share that.",
  qrCode: "QR code of the link",
};

export type ListStrings = typeof listStrings;
export type EditorStrings = ListStrings & typeof sharedStrings & typeof copyStrings;
