import { css, html, type TemplateResult } from "lit";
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

export const boardStyles = css`
  .board-box {
    flex: 1;
    min-height: 0;
    container-type: size;
    display: grid;
    place-content: center;
  }
  .board {
    --across: var(--columns);
    --down: var(--rows);
    display: grid;
    direction: ltr;
    grid-template-columns: repeat(var(--across), 1em);
    grid-auto-rows: 1.17em;
    padding: 0.12em;
    border: 0.06em solid var(--_accent);
    border-radius: 0.28em;
    font-size: min(100cqw / (var(--across) + 0.4), 100cqh / (var(--down) * 1.17 + 0.4));
    background: #040720;
    box-shadow: 0 0 0.5em color-mix(in srgb, var(--_accent) 35%, transparent);
  }
  .tile {
    display: grid;
    place-content: center;
    margin: 0.05em;
    border-radius: 0.1em;
    font-size: 0.76em;
    font-weight: 800;
    line-height: 1;
    color: var(--_on-tile);
    background: var(--_tile) linear-gradient(160deg, #fff5, transparent 55%);
  }
  .tile.unused {
    background: var(--_unused) linear-gradient(160deg, #fff1, #0004);
  }
  .tile.shown {
    background: var(--_shown);
    animation: flip 0.4s backwards;
  }
  .corner {
    visibility: hidden;
  }
  .filled {
    text-transform: uppercase;
  }
  .cursor {
    outline: 0.1em solid var(--_accent);
    background: var(--_accent);
  }
  @keyframes flip {
    0%,
    50% {
      color: transparent;
      background: var(--_tile);
    }
    50% {
      transform: scaleX(0);
    }
  }
  slot[name="logo"] {
    flex: 1;
    min-height: 0;
    display: flex;
    flex-direction: column;
    justify-content: center;
  }
  ::slotted([slot="logo"]) {
    min-height: 0;
    max-width: 100%;
    max-height: 100%;
    object-fit: contain;
  }
  .clue {
    flex: none;
    display: grid;
    place-content: center;
    min-height: 2.9em;
    padding: 0 0.6em;
    border-block: 0.12em solid var(--_accent);
    overflow-wrap: anywhere;
    font-weight: 800;
    line-height: 1.1;
    letter-spacing: 0.04em;
    background: linear-gradient(90deg, transparent, var(--_panel) 15% 85%, transparent);
  }
  .clue > span {
    max-height: 5.5em;
    overflow: clip;
    font-size: clamp(1.05em, 62em / var(--length), 1.9em);
  }
  @container stage (aspect-ratio < 1) {
    .clue > span {
      font-size: clamp(0.85em, 24em / var(--length), 1.4em);
    }
    .board[data-narrows] {
      --across: var(--narrow-columns);
      --down: var(--narrow-rows);
    }
    [data-narrows] .tile {
      grid-area: var(--cell, auto);
      visibility: visible;
    }
    [data-narrows] .spare {
      display: none;
    }
  }
  @media (forced-colors: active) {
    .tile:not(.unused) {
      border: 2px solid;
    }
  }
`;
