import type { ReactiveController, ReactiveElement } from "lit";
import type { Tables } from "../locales/tables";
import { Inputs } from "./inputs";

function nearestLanguage(element: Element): string {
  const { host } = element.getRootNode() as Partial<ShadowRoot>;
  return element.closest("[lang]")?.getAttribute("lang") ?? (host ? nearestLanguage(host) : "");
}

/** Fetches the text of the nearest `lang`. A language with no translation gets English. */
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
    const code = nearestLanguage(this.host).toLowerCase().split(/[-_]/)[0] || "en";
    if (!this.#inputs.changedTo(code)) return;
    if (code === "en") return (this.#tables = this.loaded = undefined);
    const loaded: Promise<unknown> = (this.loaded = import("../locales/index")
      .then(({ locales }) => locales.get(code)?.())
      .then(
        (tables) => {
          if (loaded === this.loaded) this.#tables = tables?.default;
          this.host.requestUpdate();
        },
        () => undefined,
      ));
  }

  hostDisconnected(): void {
    this.#observer.disconnect();
  }
}
