import { css, type CSSResultGroup } from "lit";
import type { GameView } from "word-peril-core";
import type { PartStrings } from "../../locales/en";
import { PartElement } from "../../stage/part-element";
import { CountUpController } from "./count-up";
import { narrowScoreboard, scoreboardStyles } from "./styles";
import { scoreboard } from "./template";

/**
 * The players and their scores. In a round it marks who is at play, and otherwise who leads.
 *
 * @tag word-peril-scoreboard
 * @csspart scoreboard - The row of players.
 * @csspart player - One player, who may also be the `current-player` or a `leader-player`.
 * @csspart name - A player's name.
 * @csspart score - A player's score.
 */
export class WordPerilScoreboard extends PartElement {
  static override styles: CSSResultGroup = [
    PartElement.styles,
    scoreboardStyles,
    css`
      @container part (width < 420px) {
        ${narrowScoreboard}
      }
    `,
  ];

  constructor() {
    super();
    new CountUpController(this);
  }

  protected override draw(view: GameView, strings: PartStrings): unknown {
    return scoreboard(view, strings);
  }
}
