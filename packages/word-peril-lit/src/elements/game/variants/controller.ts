import { TaskStatus } from "@lit/task";
import type { ReactiveElement } from "lit";
import type { SessionSnapshot } from "word-peril-core";
import { lazyCode } from "../../../controllers/lazy-code";
import type { Scene } from "../scene";

/** Fetches the wheel and the balloons for a game that has them. A page's own variant may wrap one of ours under another name. */
export class LookController {
  readonly #code;

  constructor(host: ReactiveElement, snapshot: () => SessionSnapshot | undefined) {
    const isWanted = (): boolean => {
      const { variant, view } = snapshot() ?? {};
      return ["wheel", "hangman", "programme"].some(
        (name) => name === variant || name === (view?.data as { variant?: unknown } | undefined)?.variant,
      );
    };
    this.#code = lazyCode(host, isWanted, () => import("./looks"));
  }

  get hasFailed(): boolean {
    return this.#code.status === TaskStatus.ERROR;
  }

  dress<Dressed extends Scene>(scene: Dressed): Dressed {
    return { ...scene, look: this.#code.value?.lookOf(scene) };
  }
}
