import { html, type TemplateResult } from "lit";
import { type Board, type GameView, layoutPuzzle, type Puzzle, type Tile } from "word-peril-core";
import type { PartStrings } from "../../locales/en";

type Tiles = readonly (readonly Tile[])[];

/** Text on a board with every tile shown, if it fits. */
export function shownTiles(text: string, board: Board, language?: string): Tiles | undefined {
  const layout = layoutPuzzle(text, { board, language });
  if (!layout.fits) return undefined;
  return layout.rows.map((row) =>
    row.map((text) => (text === null ? { kind: "unused" } : { kind: "shown", text })),
  );
}

function wordsOf(tiles: Tiles): (string | undefined)[][] {
  const words: (string | undefined)[][] = [];
  for (const row of tiles) {
    row.forEach((tile, column) => {
      if (tile.kind === "unused") return;
      if ((row[column - 1]?.kind ?? "unused") === "unused") words.push([]);
      words.at(-1)!.push(tile.kind === "shown" ? tile.text : undefined);
    });
  }
  return words;
}

interface BoardOptions {
  /** Flips all the tiles in one sweep, where otherwise those of each letter flip in turn. */
  whole?: boolean;
  /** Letters for the hidden tiles, in order. */
  filling?: string;
  /** The game's own board, which may have short rows, and which a tall stage narrows. */
  shape?: Board;
}

/**
 * A layout with fewer columns, and so larger tiles, for a tall screen or one short word. `cells` has each
 * letter's row and column.
 */
function narrowLayout(tiles: Tiles): { rows: number; columns: number; cells: string[] } | undefined {
  const text = wordsOf(tiles)
    .map(({ length }) => "X".repeat(length))
    .join(" ");
  const rows = /^X{1,7}$/.test(text) ? 1 : tiles.length + 1;
  for (let columns = 7; rows * columns <= Math.min(tiles.flat().length, 200); columns++) {
    const layout = layoutPuzzle(text, { board: { rows, columns } });
    if (layout.fits)
      return {
        rows,
        columns,
        cells: layout.rows.flatMap((row, y) => row.flatMap((tile, x) => (tile ? `${y + 1}/${x + 1}` : []))),
      };
  }
  return undefined;
}

export function tileGrid(tiles: Tiles = [[]], { whole, filling, shape }: BoardOptions = {}): TemplateResult {
  const columns = tiles[0]!.length;
  const narrow = shape && narrowLayout(tiles);
  const seen = new Map<string, number>();
  const count = (kind: string): number => seen.set(kind, (seen.get(kind) ?? -1) + 1).get(kind)!;
  const tile = (each: Tile, index: number): TemplateResult => {
    const { kind } = each;
    let [text, state, style] = ["", "", ""];
    if (kind === "unused") {
      const width = shape?.rowWidths?.[Math.floor(index / columns)] ?? columns;
      if (Math.abs((index % columns) * 2 + 1 - columns) > width) state = "corner";
      if (narrow && count(kind) >= narrow.rows * narrow.columns - narrow.cells.length) state += " spare";
    } else style = `--cell:${narrow?.cells[count("letter")] ?? "auto"};`;
    if (kind === "hidden" && filling !== undefined) {
      const turn = count(kind);
      text = filling[turn] ?? "";
      state = text ? "filled" : turn === filling.length ? "cursor" : "";
    } else if (kind === "shown") {
      text = each.text;
      style += `animation-delay:${count(whole ? "" : text.normalize("NFD")[0]!) * (whole ? 30 : 220)}ms`;
    }
    // The style is set as a property: a strict Content-Security-Policy forbids the attribute.
    return html`<span class="tile ${kind} ${state}" part="tile ${kind}-tile" .style=${style}>${text}</span>`;
  };
  const size = `--rows:${tiles.length};--columns:${columns};--narrow-rows:${narrow?.rows};--narrow-columns:${narrow?.columns}`;
  return html`<div
    class="board-box"
    aria-hidden="true"
    ?data-narrows=${narrow}
    ?data-short=${narrow?.rows === 1}
    .style=${size}
  >
    <div class="board" part="board" translate="no">${tiles.flat().map(tile)}</div>
  </div>`;
}

/** The board, with a word-by-word reading for screen readers. */
export function board(tiles: Tiles, strings: PartStrings, options: BoardOptions = {}): TemplateResult {
  const typed = [...(options.filling ?? "")];
  const words = wordsOf(tiles).map((word) => word.map((tile) => tile ?? typed.shift()));
  return html`${tileGrid(tiles, options)}
    <ol class="spoken" aria-label=${strings.board}>
      ${words.map((word, index) => html`<li>${strings.boardWord(index + 1, word)}</li>`)}
    </ol>`;
}

export function solvedBoard(
  { text, language }: Puzzle,
  { board: shape, lastPuzzle }: GameView,
  strings: PartStrings,
): TemplateResult {
  const tiles = shownTiles(text, shape, language);
  return tiles ? board(tiles, strings, { whole: true, shape: lastPuzzle && shape }) : html`<h2>${text}</h2>`;
}

/** The running round's board, or the last one's answer. Before the first round there is neither. */
export function boardOf(view: GameView, strings: PartStrings, filling?: string): TemplateResult | undefined {
  const { round, lastPuzzle } = view;
  return round
    ? board(round.tiles, strings, { filling, shape: view.board })
    : lastPuzzle && solvedBoard(lastPuzzle, view, strings);
}
