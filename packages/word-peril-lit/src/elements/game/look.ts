import type { ReactiveController, ReactiveElement } from "lit";
import type { Look, SessionSnapshot } from "word-peril-core";

/** Gives an element its show's colours and background. The page's own CSS properties still come first. */
export class LookController implements ReactiveController {
  #sheet: CSSStyleSheet | undefined;
  #shown: Look = {};

  constructor(
    private readonly host: ReactiveElement,
    private readonly snapshot: () => SessionSnapshot | undefined,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const look = this.snapshot()?.settings.look ?? {};
    if (`${look.colours}` === `${this.#shown.colours}` && look.background === this.#shown.background) return;
    this.#shown = look;
    if (!this.#sheet)
      this.host.shadowRoot!.adoptedStyleSheets = [
        ...this.host.shadowRoot!.adoptedStyleSheets,
        (this.#sheet = new CSSStyleSheet()),
      ];
    // If the download fails, the default look stays.
    import("./look-styles").then(
      ({ stylesOf }) => this.#sheet!.replaceSync(stylesOf(this.#shown)),
      () => undefined,
    );
  }
}
