import type { ReactiveController, ReactiveElement } from "lit";
import { css } from "lit";
import { toggleFullScreen } from "../../controllers/full-screen";
import { Inputs } from "../../controllers/inputs";
import { rulesPanel, rulesStyles } from "../panels/rules";
import type { Frame } from "../projector-link";
import type { Scene } from "../scene";
import type { FirstStrings } from "../strings";
import { audienceScreen } from "./screen";
import { watchProjectorFeed } from "./watch";
import { panel } from "../../stage/controls";
import { invitationCard, invitationStyles } from "../room/invitation";

/** Follows what a host sends. It has no session and reads no storage, so it cannot know an answer. */
export class AudienceController implements ReactiveController {
  frame: Frame | undefined;
  readonly #inputs = new Inputs();
  #stop: (() => void) | undefined;

  constructor(
    private readonly host: ReactiveElement,
    private readonly key: () => string | undefined,
  ) {
    host.addController(this);
    this.hostUpdate();
  }

  hostUpdate(): void {
    if (!this.host.isConnected) return;
    const key = this.key();
    if (this.#inputs.changedTo(key)) {
      this.hostDisconnected();
      this.frame = undefined;
    }
    if (key === undefined) return;
    this.#stop ??= watchProjectorFeed(key, (frame) => {
      this.frame = frame;
      this.host.requestUpdate();
    });
  }

  render(strings: FirstStrings, dress: (scene: Scene) => Scene): unknown {
    const scene = this.frame && dress({ snapshot: this.frame.snapshot, strings, send: () => undefined });
    const { panel: open, invitation } = this.frame ?? {};
    return [
      audienceScreen(scene, strings, () => void toggleFullScreen(this.host)),
      scene?.look?.overlay,
      scene && open === "rules" ? rulesPanel(scene, []) : undefined,
      invitation && (open === "invite" || !scene?.snapshot.view) && open !== "rules"
        ? panel(strings.invite, invitationCard(invitation, strings), [])
        : undefined,
    ];
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}

export const styles = css`
  ${invitationStyles}
  ${rulesStyles}
  [data-place="audience"] .letters {
    pointer-events: none;
  }
  [data-place="audience"] .prompt {
    font-size: 1.5em;
  }
  :host(:fullscreen) [data-place="audience"] .tools:not(:hover, :focus-within) {
    opacity: 0;
  }
  .panel {
    width: 56em;
  }
`;
