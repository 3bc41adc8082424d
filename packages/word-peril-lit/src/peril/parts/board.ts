import { css, html, nothing, type TemplateResult } from "lit";
import { layoutPuzzle, type Board, type Tile } from "word-peril-core";
import type { Strings } from "../strings";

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

/** The tiles. `whole` flips them all in one sweep; otherwise the tiles of each letter flip in turn. */
export function tileGrid(tiles: Tiles = [[]], whole = false): TemplateResult {
  const seen = new Map<string, number>();
  const tile = (each: Tile): TemplateResult => {
    if (each.kind !== "shown")
      return html`<span class="tile ${each.kind}" part="tile ${each.kind}-tile"></span>`;
    const group = whole ? "" : each.text.normalize("NFD")[0]!;
    const turn = seen.get(group) ?? 0;
    seen.set(group, turn + 1);
    // Set as a property: a strict Content-Security-Policy forbids the style attribute.
    return html`<span
      class="tile shown"
      part="tile shown-tile"
      .style=${`animation-delay:${turn * (whole ? 30 : 220)}ms`}
      >${each.text}</span
    >`;
  };
  return html`<div class="board-box" aria-hidden="true">
    <div class="board" part="board" .style=${`--rows:${tiles.length};--columns:${tiles[0]!.length}`}>
      ${tiles.flat().map(tile)}
    </div>
  </div>`;
}

export function logo(strings: Strings): TemplateResult {
  return tileGrid(
    shownTiles(strings.name, { rows: 3, columns: Math.min(200, Math.max(14, strings.name.length + 2)) }),
    true,
  );
}

/** The board, with a word-by-word reading for screen readers. */
export function board(tiles: Tiles, strings: Strings, whole = false): TemplateResult {
  return html`${tileGrid(tiles, whole)}
    <ol class="spoken" aria-label=${strings.board}>
      ${wordsOf(tiles).map((word, index) => html`<li>${strings.boardWord(index + 1, word)}</li>`)}
    </ol>`;
}

export function clueBar(clue: string, strings: Strings): TemplateResult {
  return html`<p
    class="clue"
    part="clue"
    data-long=${clue.length > 90 ? "very" : clue.length > 36 ? "" : nothing}
  >
    <span class="spoken">${strings.clue}: </span>${clue}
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
    --width: min(100cqw / (var(--columns) + 0.4), 100cqh / (var(--rows) * 1.17 + 0.4));
    display: grid;
    direction: ltr;
    grid-template-columns: repeat(var(--columns), 1em);
    grid-auto-rows: 1.17em;
    padding: 0.12em;
    border: 0.06em solid var(--_accent);
    border-radius: 0.28em;
    font-size: var(--width);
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
    background-image: linear-gradient(160deg, #fffb, #fff5);
    animation: flip 0.4s backwards;
  }
  @keyframes flip {
    0%,
    50% {
      color: transparent;
      background-image: none;
    }
    50% {
      transform: scaleX(0);
    }
  }
  .clue {
    flex: none;
    align-self: center;
    min-width: 55%;
    max-height: 4.2em;
    overflow: clip;
    overflow-wrap: anywhere;
    padding: 0.2em 1.5em;
    border-block: 0.07em solid var(--_accent);
    font-size: 1.9em;
    font-weight: 800;
    letter-spacing: 0.06em;
    background: linear-gradient(90deg, transparent, var(--_panel) 15% 85%, transparent);
  }
  .clue[data-long] {
    font-size: 1.3em;
  }
  .clue[data-long="very"] {
    font-size: 1em;
    max-height: 5.5em;
  }
  @container stage (aspect-ratio < 1) {
    .clue:not([data-long]) {
      font-size: 1.3em;
    }
    .clue[data-long] {
      padding-inline: 0.3em;
      font-size: 0.9em;
    }
  }
  @media (forced-colors: active) {
    .tile:not(.unused) {
      border: 2px solid;
    }
  }
`;
