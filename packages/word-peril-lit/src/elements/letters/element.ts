import { css, type CSSResultGroup, type PropertyDeclarations } from "lit";
import type { GameView } from "word-peril-core";
import type { PartStrings } from "../../locales/en";
import { doublePressTime } from "../../stage/double-press";
import { emit } from "../../stage/events";
import { PartElement } from "../../stage/part-element";
import { letterStyles, narrowLetters } from "./styles";
import { letterBoard } from "./template";

/**
 * A round's alphabet as buttons, with the used letters marked. Between rounds it is empty.
 *
 * @tag word-peril-letters
 * @fires {CustomEvent<string>} word-peril-letter - A letter was pressed. The detail is the letter.
 * @csspart letters - All of them.
 * @csspart letter - One letter. A used one is also a `used-letter`, and a `found-letter` or a `missed-letter`.
 */
export class WordPerilLetters extends PartElement {
  static override styles: CSSResultGroup = [
    PartElement.styles,
    letterStyles,
    css`
      .letters {
        height: auto;
      }
      .letters button {
        min-height: max(1.7em, var(--_target, 0px));
      }
      @container part (width >= 300px) {
        ${narrowLetters}
      }
    `,
  ];
  static override properties: PropertyDeclarations = {
    disabled: { type: Boolean },
    playable: { attribute: false },
  };

  /** Greys the letters and fires no event, as for another player's turn. */
  declare disabled?: boolean;

  /** Greys every other letter. Give it the `onlyLetters` of a variant's controls. */
  declare playable?: readonly string[];

  #last = { letter: "", time: -Infinity };

  /** A double tap would otherwise name a used letter, and lose the turn. */
  #press(letter: string): void {
    const time = performance.now();
    if (this.disabled || (letter === this.#last.letter && time - this.#last.time < doublePressTime)) return;
    this.#last = { letter, time };
    emit(this, "word-peril-letter", letter);
  }

  protected override draw(view: GameView, strings: PartStrings): unknown {
    return (
      view.round &&
      letterBoard(view, strings, {
        press: (letter) => this.#press(letter),
        isWaiting: this.disabled,
        isTabStop: true,
        playable: this.playable,
      })
    );
  }
}
