import { css, type CSSResultGroup, type PropertyDeclarations } from "lit";
import type { GameView, Tile } from "word-peril-core";
import type { PartStrings } from "../../locales/en";
import { PartElement } from "../../stage/part-element";
import { boardStyles, narrowBoard } from "./styles";
import { boardOf, tileGrid } from "./template";

/**
 * Word Peril's board. It fills its width, and fits into any height that it is given.
 *
 * @tag word-peril-board
 * @csspart board - The frame around the tiles.
 * @csspart tile - Every tile. Each is also an `unused-tile`, a `hidden-tile` or a `shown-tile`.
 */
export class WordPerilBoard extends PartElement {
  static override styles: CSSResultGroup = [
    PartElement.styles,
    boardStyles,
    css`
      .board-box {
        height: 100%;
        aspect-ratio: calc(var(--across) + 0.4) / calc(var(--down) * 1.17 + 0.4);
        width: 100%;
      }
      @container part (width < 420px) {
        ${narrowBoard}
      }
    `,
  ];
  static override properties: PropertyDeclarations = { filling: {} };

  /** Letters to show in the hidden tiles, while a player solves in place. */
  declare filling?: string;

  protected override draw(view: GameView, strings: PartStrings): unknown {
    const { rows, columns } = view.board;
    const empty = Array<Tile[]>(rows).fill(Array<Tile>(columns).fill({ kind: "unused" }));
    return boardOf(view, strings, this.filling ?? undefined) ?? tileGrid(empty, { shape: view.board });
  }
}
