import { html, LitElement, type PropertyDeclarations, type PropertyValues, type TemplateResult } from "lit";
import type { GameStorage, Handout } from "word-peril-core";
import { LocaleController } from "../controllers/locale";
import { shieldButton } from "./double-press";
import type { StageEvents } from "./events";

const clickListener = { handleEvent: shieldButton, capture: true };

/** Gives each element's own events their types. */
export interface StageElement<Events = StageEvents> {
  /** Only a type, from which JSX reads the events. It is never set. */
  readonly eventTypes?: Events;
  addEventListener<Type extends keyof (Events & HTMLElementEventMap)>(
    type: Type,
    listener: (this: this, event: (Events & HTMLElementEventMap)[Type]) => unknown,
    options?: boolean | AddEventListenerOptions,
  ): void;
  addEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | AddEventListenerOptions,
  ): void;
  removeEventListener<Type extends keyof (Events & HTMLElementEventMap)>(
    type: Type,
    listener: (this: this, event: (Events & HTMLElementEventMap)[Type]) => unknown,
    options?: boolean | EventListenerOptions,
  ): void;
  removeEventListener(
    type: string,
    listener: EventListenerOrEventListenerObject,
    options?: boolean | EventListenerOptions,
  ): void;
}

/**
 * What the three games share: a stage that scales with its box and holds the keyboard.
 *
 * @fires {CustomEvent<Diagnostic[]>} word-peril-error - A file, an attribute or the storage has failed. The detail is a list of diagnostics.
 * @csspart stage - The whole game.
 * @csspart button - Every button. Each is also named after its key in `strings`, as in `end-game-button`, and a screen's main one is a `primary-button`.
 * @csspart input - Every field.
 * @csspart panel - A dialog.
 * @csspart prompt - The line that says what happened.
 * @csspart choice - One of a few choices in a row.
 * @csspart hint - Says to click the game, while keys would go elsewhere.
 * @csspart notice - A warning about storage.
 * @cssprop --word-peril-stage - The background.
 * @cssprop --word-peril-glow - The light on the background. A stage colour of your own has none unless you set this.
 * @cssprop --word-peril-panel - Panels and buttons.
 * @cssprop --word-peril-text - Text.
 * @cssprop --word-peril-muted - Lesser text, and borders.
 * @cssprop --word-peril-accent - Titles, leaders and the main button.
 * @cssprop --word-peril-on-accent - Text on the accent colour.
 * @cssprop --word-peril-tile - Letter tiles, and the player at play.
 * @cssprop --word-peril-shown-tile - Tiles that show their letter.
 * @cssprop --word-peril-on-tile - Text on the tile colour.
 * @cssprop --word-peril-unused-tile - Unused tiles.
 * @cssprop --word-peril-board - The board behind the tiles.
 * @cssprop --word-peril-danger - Errors, and a clock that is running out.
 * @cssprop --word-peril-font - The font family.
 */
// eslint-disable-next-line @typescript-eslint/no-unsafe-declaration-merging, @typescript-eslint/no-unused-vars
export abstract class StageElement<Events = StageEvents> extends LitElement {
  static override properties: PropertyDeclarations = {
    theme: { reflect: true },
    storage: { attribute: false },
    storageKey: { attribute: "storage-key" },
    packSrc: { attribute: "pack-src" },
    pagesSrc: { attribute: "pages-src" },
    homeworkServer: { attribute: "homework-server" },
  };

  /** `dark` or `light`. */
  declare theme?: "dark" | "light";
  /** Where things are kept. The default is IndexedDB. */
  declare storage?: GameStorage;
  /** Names the saved game. The default is the page's path and the element's id. */
  declare storageKey?: string;
  /** The address of a copy of `word-peril-lit/dist/packed/`. With it, the list editor can save a game as one file. */
  declare packSrc?: string;
  /** The address of a folder with the pages `peril.html`, `wordguess.html`, `cannon.html`, `homework.html` and `class.html`. With it, Share makes links to them. */
  declare pagesSrc?: string;
  /** The address of a server that keeps homework, such as `word-peril serve`. With it, results can arrive by themselves. */
  declare homeworkServer?: string;

  /** @internal */
  protected isLightByDefault = false;
  /** @internal */
  readonly locale = new LocaleController(this, () => (this.link ? this.#inAddress("lang") : undefined));
  /** @internal What the packed page that this game is in holds. */
  packed: Handout | undefined;
  /** @internal That page with no list in it, so that it can save itself again. */
  ownPage: string | undefined;
  #isUpdating = false;
  #place: string | undefined;
  readonly #redraw = (): void => this.requestUpdate();

  /** Gives the game the keyboard. */
  override focus(options?: FocusOptions): void {
    if (!this.hasUpdated) this.renderNow();
    this.#focusFirst(options);
  }

  /** @internal */
  get ownKey(): string {
    return this.storageKey || `${location.pathname}#${this.id}`;
  }

  /** @internal A link's game is kept apart, so that opening one replaces nothing. */
  get savedAs(): string {
    const { link } = this;
    return link === undefined ? this.ownKey : `${this.ownKey}:link:${link.length}${link.slice(-12)}`;
  }

  /** @internal What the address holds, if it is a link to a list for this game. */
  get link(): string | undefined {
    return "hostless" in this && this.hostless ? undefined : this.#inAddress(this.localName);
  }

  #inAddress(name: string): string | undefined {
    return new URLSearchParams(location.hash.slice(1)).get(name) ?? undefined;
  }

  /** @internal The screen or panel that is showing. */
  get place(): string | undefined {
    return this.#place;
  }

  /** @internal */
  renderNow(): void {
    if (!this.#isUpdating && this.isConnected) this.performUpdate();
  }

  protected override performUpdate(): void {
    this.#isUpdating = true;
    try {
      super.performUpdate();
    } finally {
      this.#isUpdating = false;
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addEventListener("hashchange", this.#redraw);
    // Controllers start in an update, and only while the element is in a page.
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    removeEventListener("hashchange", this.#redraw);
  }

  /** @internal When `place` changes, the focus goes to the part marked `data-focus`, else to the stage. */
  protected renderStage(label: string, place: string, content: unknown): TemplateResult {
    return html`<div class="sizer"></div>
      <div class="frame" @click=${clickListener}>
        <div
          class="stage"
          part="stage"
          role="group"
          aria-label=${label}
          data-place=${place}
          ?data-light=${this.isLightByDefault}
          tabindex="0"
        >
          ${content}
        </div>
        <div class="shield" @mousedown=${(event: Event) => event.preventDefault()}></div>
      </div>`;
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = Boolean(this.shadowRoot?.activeElement) || (!this.hasUpdated && this.autofocus);
    super.update(changed);
    const place = this.#find("[data-place]")?.dataset.place;
    // The focused control may have left with its screen, which would hand the keyboard to the page.
    if (hadFocus && (place !== this.#place || !this.shadowRoot?.activeElement)) {
      this.#focusFirst({ preventScroll: true });
    }
    this.#place = place;
  }

  #focusFirst(options?: FocusOptions): void {
    (this.#find("[data-focus]:not([inert] *)") ?? this.#find("[data-place]"))?.focus(options);
  }

  #find(selector: string): HTMLElement | null | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>(selector);
  }
}
