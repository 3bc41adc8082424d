import { css, html } from "lit";
import type { HangmanData } from "word-peril-core/variants";
import type { Drawing, Picture, PictureContext } from "../elements/game/pictures";

const mostDrawn = 10;

/** The lives are balloons, and a lost one flies off. */
function draw({ view, strings }: PictureContext): Drawing | undefined {
  const { variant, lives, livesAtStart } = (view.data ?? {}) as HangmanData;
  if (variant !== "hangman") return undefined;
  const balloons = Array.from(
    { length: Math.min(livesAtStart, mostDrawn) },
    (_, index) => html`<i ?data-gone=${index >= lives} .style=${`--hue:${index * 52}`}></i>`,
  );

  return {
    gauge: html`<div class="balloons" part="lives" role="img" aria-label=${strings.lives(lives)}>
      ${balloons}${lives > mostDrawn ? lives : ""}
    </div>`,
  };
}

const styles = css`
  .balloons {
    display: flex;
    justify-content: center;
    gap: 0.25em;
    height: 100%;
  }
  .balloons i {
    position: relative;
    flex: 0 1 auto;
    width: 1.6em;
    height: 1.95em;
    border-radius: 50% 50% 50% 50% / 42% 42% 58% 58%;
    background: radial-gradient(circle at 32% 28%, #fffc 8%, transparent 30%) hsl(var(--hue) 90% 60%);
    forced-color-adjust: none;
    transition:
      translate 1.4s ease-in,
      opacity 1.4s ease-in;
  }
  .balloons i::after {
    content: "";
    position: absolute;
    top: 100%;
    left: 50%;
    height: 0.8em;
    border-left: 1px solid var(--_muted);
  }
  .balloons [data-gone] {
    translate: 1em -14em;
    opacity: 0;
  }
  @container stage (aspect-ratio < 1) {
    .balloons {
      align-items: center;
      font-size: 0.7em;
    }
  }
`;

export const hangmanPicture: Picture = { draw, styles };
