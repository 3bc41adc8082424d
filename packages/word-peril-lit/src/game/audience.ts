import { html, nothing, type TemplateResult } from "lit";
import type { GameView, SessionSnapshot } from "word-peril-core";
import { button } from "../shared/controls";
import { chordOf } from "../shared/keys";
import { toggleFullScreen } from "./display";
import type { WordPerilGame } from "./element";
import { logo } from "./parts/board";
import { statusLine } from "./parts/status-line";
import { watchProjectorFeed } from "./projector";
import { audiencePrompt, spokenExtra } from "./prompt";
import type { Role } from "./role";
import { gameScreen } from "./screens/game";
import { defaultStrings } from "./strings";

/** Shows what a host sends. It has no session and reads no storage, so it cannot know an answer. */
export class Audience implements Role {
  readonly place = "audience";
  #snapshot: SessionSnapshot | undefined;
  #stop: (() => void) | undefined;

  constructor(
    private readonly element: WordPerilGame,
    private readonly key: string,
  ) {}

  get view(): GameView | undefined {
    return this.#snapshot?.view;
  }

  connect(): void {
    this.#stop ??= watchProjectorFeed(this.key, (snapshot) => {
      this.#snapshot = snapshot;
      this.element.requestUpdate();
    });
  }

  disconnect(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  handleEvent(event: Event): void {
    if (event instanceof KeyboardEvent && chordOf(event) === "F" && !event.repeat)
      void toggleFullScreen(this.element);
  }

  render(): TemplateResult {
    const strings = { ...defaultStrings, ...this.element.strings };
    const snapshot = this.#snapshot;
    const scene = snapshot && { snapshot, strings };
    const fullScreen = {
      label: strings.fullScreen,
      key: { chord: "F", shown: strings.key("F") },
      press: () => void toggleFullScreen(this.element),
    };
    return html`<div class="screen">
      <div class="top">
        ${scene ? statusLine(scene) : nothing}
        <div class="row tools">${document.fullscreenEnabled ? button(fullScreen) : nothing}</div>
      </div>
      ${
        scene && snapshot.view
          ? gameScreen(snapshot.view, scene)
          : html`<div class="middle">
              ${logo(strings)}
              <h2 part="title">${snapshot?.set?.title}</h2>
            </div>`
      }
      <p class="prompt" part="prompt" role="status">
        ${scene?.snapshot.view ? audiencePrompt(scene) : strings.waiting}
        <span class="spoken">${scene ? spokenExtra(scene) : nothing}</span>
      </p>
    </div>`;
  }
}
