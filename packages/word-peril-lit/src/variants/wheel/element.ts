import { css, type CSSResultGroup, html, nothing } from "lit";
import type { WheelData } from "word-peril-core/variants";
import type { Scene } from "../../elements/game/scene";
import { SnapshotElement } from "../../elements/game/snapshot-element";
import { disc, labelOf, turning } from "./disc";

/**
 * The wheel, as wide as its box. It turns for the session's `spinTime`. In a round with no wheel it is empty.
 *
 * @tag word-peril-wheel
 * @csspart wheel - The wheel and its pointer.
 * @csspart wedge - What it stopped on.
 */
export class WordPerilWheel extends SnapshotElement {
  static override styles: CSSResultGroup = [
    SnapshotElement.styles,
    css`
      div {
        position: relative;
        aspect-ratio: 1;
        overflow: clip;
        font-weight: 800;
      }
      svg {
        display: block;
      }
      i {
        position: absolute;
        inset: 0 47% 91%;
        background: var(--_accent);
        clip-path: polygon(0 0, 100% 0, 50% 100%);
      }
      b {
        position: absolute;
        top: 50%;
        left: 50%;
        translate: -50% -50%;
        padding: 0.1em 0.5em;
        border-radius: 0.4em;
        font-size: 10cqw;
        color: var(--_on-accent);
        background: var(--_accent);
      }
    `,
  ];

  protected override draw({ snapshot: { view, spin }, strings }: Scene): unknown {
    const data = view?.data as WheelData | undefined;
    if (data?.variant !== "wheel") return nothing;
    return html`<div part="wheel">
      ${disc(data.wedges, strings, turning(data, spin))}<i></i>
      ${data.wedge === null || spin?.isTurning ? nothing : html`<b part="wedge">${labelOf(data.wedge, strings)}</b>`}
    </div>`;
  }
}
