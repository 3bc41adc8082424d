import { css, type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import type { GameView } from "word-peril-core";
import { LocaleController } from "../controllers/locale";
import { type PartStrings, partStrings } from "../locales/en";
import { basics } from "./theme";

/** What the board, the letters and the scoreboard share: each draws a view, and does nothing else. */
export abstract class PartElement extends LitElement {
  static override styles: CSSResultGroup = [
    basics,
    css`
      :host {
        font-family: var(--word-peril-font);
        line-height: 1.25;
        text-align: center;
        color: var(--_text);
        container-name: part;
      }
      @media (pointer: coarse) {
        :host {
          --_target: 44px;
        }
      }
    `,
  ];
  static override properties: PropertyDeclarations = {
    view: { attribute: false },
    theme: { reflect: true },
    strings: { attribute: false },
  };

  /** What to draw: `viewGame` of a game, or a snapshot's `view`. */
  declare view?: GameView;
  /** `dark` or `light`. */
  declare theme?: "dark" | "light";
  /** Replaces any of the text for screen readers. */
  declare strings?: Partial<PartStrings>;

  readonly #locale = new LocaleController(this);

  protected abstract draw(view: GameView, strings: PartStrings): unknown;

  protected override render(): unknown {
    return (
      this.view && this.draw(this.view, { ...partStrings, ...this.#locale.of("peril"), ...this.strings })
    );
  }
}
