import { css, type CSSResultGroup } from "lit";
import { CountdownController, countdownStyles } from "../game/countdown";
import type { Scene } from "../game/scene";
import { SnapshotElement } from "../game/snapshot-element";

/**
 * Counts down the seconds that are left for a move. With no time limit it is empty.
 *
 * @tag word-peril-countdown
 * @csspart countdown - The ring and its number.
 */
export class WordPerilCountdown extends SnapshotElement {
  static override styles: CSSResultGroup = [
    SnapshotElement.styles,
    countdownStyles,
    css`
      :host {
        container-type: normal;
        width: fit-content;
      }
    `,
  ];

  readonly #countdown = new CountdownController(this, () => this.snapshot);

  protected override draw({ strings }: Scene): unknown {
    return this.#countdown.render(strings.clock);
  }
}
