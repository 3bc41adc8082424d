import type { CSSResult, ReactiveElement } from "lit";
import { Inputs } from "./inputs";

/** Code that is fetched when it is first wanted. Its styles join the element's. */
export class OnDemand<Module extends { styles: CSSResult }> {
  module: Module | undefined;
  readonly #asked = new Inputs();

  constructor(
    private readonly host: ReactiveElement,
    private readonly fetch: () => Promise<Module>,
  ) {}

  /** The module if it has come. Otherwise asks for it, once for each `occasion`. */
  want(occasion: unknown): Module | undefined {
    if (!this.module && this.#asked.changedTo(occasion)) this.load().catch(() => undefined);
    return this.module;
  }

  async load(): Promise<Module> {
    if (this.module) return this.module;
    const module = (this.module = await this.fetch());
    const root = this.host.shadowRoot!;
    root.adoptedStyleSheets = [...new Set([...root.adoptedStyleSheets, module.styles.styleSheet!])];
    this.host.requestUpdate();
    return module;
  }
}
