import type { ReactiveController, ReactiveElement } from "lit";
import { availableCommands, controlsFor } from "word-peril-core";
import { type ProjectorFrame, watchProjector } from "word-peril-core/browser";
import { toggleFullScreen } from "../../controllers/full-screen";
import { Inputs } from "../../controllers/inputs";
import type { KeyEffect } from "../../controllers/keys";
import { lazyCode } from "../../controllers/lazy-code";
import type { PerilStrings, RoomNotices } from "../../locales/en";
import type { Scene } from "./scene";

/** The projector: it follows what a host sends under a key, and draws it. It has no session, and sends nothing. */
export class Audience implements ReactiveController {
  frame: ProjectorFrame | undefined;
  #stop: (() => void) | undefined;
  readonly #inputs = new Inputs();
  readonly #screenCode;
  readonly #invitationCode;

  constructor(
    private readonly host: ReactiveElement,
    private readonly key: () => string | undefined,
  ) {
    host.addController(this);
    this.#screenCode = lazyCode(
      host,
      () => key() !== undefined,
      () => import("./screens/audience"),
    );
    this.#invitationCode = lazyCode(
      host,
      () => this.frame?.invitation !== undefined,
      () => import("./room/hosting"),
    );
  }

  hostUpdate(): void {
    const key = this.key();
    if (this.#inputs.changedTo(key)) {
      this.hostDisconnected();
      this.frame = undefined;
    }
    if (key === undefined || !this.host.isConnected) return;
    this.#stop ??= watchProjector(key, (frame) => {
      this.frame = frame;
      this.host.requestUpdate();
    });
  }

  hostDisconnected(): void {
    this.#stop?.();
    this.#stop = undefined;
  }

  keyEffect(chord: string): KeyEffect {
    return chord === "F" ? () => void toggleFullScreen(this.host) : undefined;
  }

  render(
    strings: PerilStrings & RoomNotices,
    countdown: unknown,
    withPictures: (scene: Scene) => Scene,
  ): unknown {
    const { snapshot, away } = this.frame ?? {};
    const scene =
      snapshot &&
      withPictures({
        snapshot,
        available: availableCommands(snapshot),
        controls: controlsFor(snapshot),
        away,
        countdown,
        strings,
        send: () => undefined,
      });
    return this.#screenCode.value?.audienceStage(
      scene,
      this.frame ?? {},
      strings,
      this.keyEffect("F")!,
      this.#invitationCode.value,
    );
  }
}
