import { html, LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import type { GameStorage } from "word-peril-core";

/** What the three games share: a stage that scales with its box and holds the keyboard. */
export abstract class StageElement extends LitElement {
  static override properties: PropertyDeclarations = {
    theme: { reflect: true },
    storage: { attribute: false },
    storageKey: { attribute: "storage-key" },
  };

  /** `dark` (the default) or `light`. */
  declare theme?: "dark" | "light";
  /** Where things are kept. The default is IndexedDB. */
  declare storage?: GameStorage;
  /** Names the saved game. The default is the page's path and the element's id. */
  declare storageKey?: string;

  #place: string | undefined;
  #hadFocus = false;

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    if (!this.hasUpdated && this.isConnected) this.performUpdate();
    this.#find("[data-focus]:not([inert] *)", ".stage")?.focus(options);
  }

  protected get savedAs(): string {
    return this.storageKey || `${location.pathname}#${this.id}`;
  }

  protected emit(type: string, detail?: unknown): void {
    this.dispatchEvent(new CustomEvent(type, { detail, bubbles: true, composed: true }));
  }

  /** When `place` changes, the focus goes to the part marked `data-focus`, else to the stage. */
  protected renderStage(label: string, place: string, content: unknown): TemplateResult {
    return html`<div class="sizer"></div>
      <div class="frame">
        <div class="stage" part="stage" role="group" aria-label=${label} data-place=${place} tabindex="0">
          ${content}
        </div>
      </div>`;
  }

  protected override update(changed: PropertyValues): void {
    this.#hadFocus = Boolean(this.shadowRoot?.activeElement) || (!this.hasUpdated && this.autofocus);
    super.update(changed);
    const place = this.#find(".stage")?.dataset.place;
    // The focused control may have left with its screen, which would hand the keyboard to the page.
    if (this.#hadFocus && (place !== this.#place || !this.shadowRoot?.activeElement)) {
      this.#find("[data-focus]:not([inert] *)", ".stage")?.focus({ preventScroll: true });
    }
    this.#place = place;
  }

  #find(...selectors: string[]): HTMLElement | undefined {
    return (
      selectors.map((selector) => this.shadowRoot?.querySelector<HTMLElement>(selector)).find(Boolean) ??
      undefined
    );
  }
}
