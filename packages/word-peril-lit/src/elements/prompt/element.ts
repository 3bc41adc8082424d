import { css, type CSSResultGroup, html } from "lit";
import { audiencePrompt } from "../game/prompt";
import type { Scene } from "../game/scene";
import { SnapshotElement } from "../game/snapshot-element";

/**
 * Says what has just happened and what comes next, also to a screen reader.
 *
 * @tag word-peril-prompt
 * @csspart prompt - The line.
 */
export class WordPerilPrompt extends SnapshotElement {
  static override styles: CSSResultGroup = [
    SnapshotElement.styles,
    css`
      p {
        min-height: 1.25em;
      }
    `,
  ];

  protected override draw(scene: Scene): unknown {
    const { view, spin } = scene.snapshot;
    const winners =
      view?.phase === "over" &&
      scene.strings.winners(view.leaders.map((player) => view.players[player]!.name));
    const text = view && !spin?.isTurning ? `${audiencePrompt(scene)} ${winners || ""}`.trim() : "";
    return html`<p part="prompt" role="status">${text}</p>`;
  }
}
