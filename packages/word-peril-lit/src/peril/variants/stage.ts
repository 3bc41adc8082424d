import { css, type ReactiveElement } from "lit";
import type { GameView } from "word-peril-core";
import type { HangmanData, WheelData } from "word-peril-core/variants";
import type { Tune } from "../../controllers/sound";
import { withLaterStrings } from "../later-strings";
import type { Scene } from "../scene";
import { hangmanLook, hangmanStyles } from "./hangman";
import { Suspense } from "./suspense";
import { wheelLook, wheelStyles } from "./wheel";

export const styles = css`
  ${wheelStyles}${hangmanStyles}
`;

const dataOf = (view: GameView | undefined): WheelData | HangmanData | undefined =>
  view?.data as WheelData | HangmanData | undefined;

/** Gives a scene its variant's look, and keeps a spin's result back while the wheel turns. */
export class VariantStage {
  readonly #suspense: Suspense;

  constructor(host: ReactiveElement, play: (tune: Tune) => void) {
    this.#suspense = new Suspense(() => host.requestUpdate(), play);
  }

  stop(): void {
    this.#suspense.stop();
  }

  dress<S extends Scene>(given: S): S {
    const { shown, spin } = this.#suspense.follow(given.snapshot);
    const scene = withLaterStrings({ ...given, snapshot: { ...given.snapshot, ...shown } });
    const data = dataOf(scene.snapshot.view);
    if (data?.variant === "wheel") return { ...scene, look: wheelLook(data, spin, scene) };
    return data?.variant === "hangman" ? { ...scene, look: hangmanLook(data, scene) } : given;
  }
}
