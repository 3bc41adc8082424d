import { html, type TemplateResult } from "lit";
import { layoutPuzzle, type Board, type Tile } from "word-peril-core";
import type { FirstStrings } from "../strings";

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

/** On a tall stage, the same words on fewer columns have larger tiles. `cells` has each letter's place there. */
function narrowLayout(tiles: Tiles): { rows: number; columns: number; cells: string[] } | undefined {
  const rows = tiles.length + 1;
  const text = wordsOf(tiles)
    .map(({ length }) => "X".repeat(length))
    .join(" ");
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
  return html`<div class="board-box" aria-hidden="true">
    <div class="board" part="board" ?data-narrows=${narrow} .style=${size}>${tiles.flat().map(tile)}</div>
  </div>`;
}

/** The game's name on tiles, unless the page has a logo of its own. */
export function logo({ name }: FirstStrings): TemplateResult {
  const shape = { rows: 3, columns: Math.min(200, Math.max(12, name.length + 2)) };
  return html`<slot name="logo">${tileGrid(shownTiles(name, shape), { whole: true, shape })}</slot>`;
}

/** The board, with a word-by-word reading for screen readers. */
export function board(tiles: Tiles, strings: FirstStrings, options: BoardOptions = {}): TemplateResult {
  const typed = [...(options.filling ?? "")];
  const words = wordsOf(tiles).map((word) => word.map((tile) => tile ?? typed.shift()));
  return html`${tileGrid(tiles, options)}
    <ol class="spoken" aria-label=${strings.board}>
      ${words.map((word, index) => html`<li>${strings.boardWord(index + 1, word)}</li>`)}
    </ol>`;
}

export function clueBar(clue: string, strings: FirstStrings): TemplateResult {
  return html`<p class="clue" part="clue" .style=${`--length:${clue.length}`}>
    <span><span class="spoken">${strings.clue}: </span>${clue}</span>
  </p>`;
}
