import { layoutPuzzle } from "../../board/layout";
import type { GameView } from "./view";

/** The board as lines of text, with `_` for a hidden tile. Between rounds it is the last answer, and otherwise empty. */
export function boardText({ round, lastPuzzle, board }: GameView): string {
  const solved = lastPuzzle && layoutPuzzle(lastPuzzle.text, { board, language: lastPuzzle.language });
  const rows =
    round?.tiles.map((row) =>
      row.map((tile) => (tile.kind === "shown" ? tile.text : tile.kind === "hidden" ? "_" : null)),
    ) ?? (solved?.fits ? solved.rows : []);
  return rows
    .map((row) =>
      row
        .map((tile) => tile ?? " ")
        .join(" ")
        .trim(),
    )
    .filter(Boolean)
    .join("\n");
}
