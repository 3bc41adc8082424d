import type { ReactiveController, ReactiveElement } from "lit";
import type { SessionSnapshot } from "word-peril-core";
import { OnDemand } from "../../controllers/on-demand";
import type { Tune } from "../../controllers/sound";
import { builtInVariants } from "../page-settings";
import type { Scene } from "../scene";
import type { VariantStage } from "../variants/stage";

/** Fetches the wheel and the balloons for a game that has them, and lets them dress its scene. */
export class VariantController implements ReactiveController {
  #stage: VariantStage | undefined;
  readonly #code;

  constructor(
    private readonly host: ReactiveElement,
    private readonly play: (tune: Tune) => void,
  ) {
    this.#code = new OnDemand(host, () => import("../variants/stage"));
    host.addController(this);
  }

  hostDisconnected(): void {
    this.#stage?.stop();
  }

  dress<S extends Scene>(scene: S): S {
    const module = isBuiltIn(scene.snapshot) && this.#code.want(scene.snapshot.revision);
    return module ? (this.#stage ??= new module.VariantStage(this.host, this.play)).dress(scene) : scene;
  }
}

/** A page's own variant may wrap one of ours under another name. */
function isBuiltIn({ variant, view }: SessionSnapshot): boolean {
  const { variant: inData } = (view?.data ?? {}) as { variant?: unknown };
  return builtInVariants.some((name) => name === variant || name === inData);
}
