import type { ReactiveController, ReactiveElement } from "lit";
import { locales } from "../locales/index";
import type { Tables } from "../locales/tables";
import { Inputs } from "./inputs";

function nearestLanguage(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? nearestLanguage(host) : "");
}

/** Fetches the text of the nearest `lang`. English, and a language that has no translation, need nothing. */
export class LocaleController implements ReactiveController {
  #tables: Tables | undefined;
  /** Resolves once the text has come, or has failed to. */
  loaded: Promise<unknown> | undefined;
  readonly #inputs = new Inputs();
  readonly #observer = new MutationObserver(() => this.host.requestUpdate());

  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  /** What replaces the English of a part. */
  of(part: keyof Tables): object {
    return { ...(part !== "touch" && this.#tables?.shared), ...this.#tables?.[part] };
  }

  hostConnected(): void {
    for (const root of [document, this.host.getRootNode()])
      this.#observer.observe(root, { subtree: true, attributeFilter: ["lang"] });
  }

  hostUpdate(): void {
    const load = locales.get(nearestLanguage(this.host).toLowerCase().split(/[-_]/)[0]!);
    if (!this.#inputs.changedTo(load)) return;
    if (!load) this.#tables = undefined;
    const loaded: Promise<unknown> | undefined = (this.loaded = load?.().then(
      (tables) => {
        if (loaded === this.loaded) this.#tables = tables.default;
        this.host.requestUpdate();
      },
      () => undefined,
    ));
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
