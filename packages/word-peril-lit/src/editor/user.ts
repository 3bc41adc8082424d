import type { Board, Puzzle } from "word-peril-core";
import type { GameName } from "word-peril-core/editor";

/** What the list editor needs of the game that has opened it. */
export interface EditorUser {
  game: GameName;
  board?: Board;
  /** What a link or a packed page carries besides the list. */
  settings(listId: string): Record<string, unknown>;
  /** Where the game can be a daily one: its tag's attributes, and the answers that it plays in a day. */
  daily?: { attributes: Record<string, unknown>; perDay: number };
  /** The game's own settings fields, shown beside the list's. */
  fields?: unknown;
  drawPuzzle?(puzzle: Puzzle): unknown;
  send(command: { type: "chooseList"; id: string; untitled: string } | { type: "refreshList" }): unknown;
  /** Called after the user has chosen a list to play. */
  play?(): unknown;
}
