import { html, type ReactiveElement } from "lit";
import type { SharedStrings } from "../locales/en";
import { type Button, closeButton, panel } from "../stage/controls";
import type { KeyEffect } from "./keys";

/** Knows which dialog is open, and asks before something is destroyed. */
export class DialogController<Name extends string> {
  name: Name | undefined;
  #question: { title: string; action: Button } | undefined;

  /** `changed` is called whenever a dialog or a question opens or closes. */
  constructor(
    private readonly host: ReactiveElement,
    private readonly changed?: () => void,
  ) {}

  get place(): string | undefined {
    return this.#question ? "question" : this.name;
  }

  open(name: Name | undefined): void {
    this.name = name;
    this.#question = undefined;
    this.changed?.();
    this.host.requestUpdate();
  }

  /** Closing a question goes back to the dialog that it was asked from. */
  readonly close = (): void => this.open(this.#question && this.name);

  /** Wraps a button so that it asks for confirmation first. `subject` names what it would destroy. */
  guarded(action: Button, subject?: string): Button {
    const press = (): void => {
      this.#question = { title: subject ? `${action.label}: ${subject}` : action.label, action };
      this.changed?.();
      this.host.requestUpdate();
    };
    return { ...action, press };
  }

  /** Esc closes a dialog, and Enter answers a question. */
  keyEffect(chord: string, focus: Element | null): KeyEffect {
    if (chord === "Escape" && this.place) return this.close;
    return chord === "Enter" && this.#question && !(focus instanceof HTMLButtonElement)
      ? this.#confirm
      : undefined;
  }

  /** The question, or else what `draw` makes of the open dialog. */
  render(strings: SharedStrings, draw: (name: Name, close: Button) => unknown): unknown {
    const close = closeButton(strings, this.close);
    if (!this.#question) return this.name && draw(this.name, close);
    const { title, action } = this.#question;
    return panel(title, html`<p>${strings.cannotUndo}</p>`, [
      {
        ...action,
        press: this.#confirm,
        primary: true,
        key: { chord: "Enter", shown: strings.key("Enter") },
      },
      { ...close, name: "cancel", label: strings.cancel },
    ]);
  }

  readonly #confirm = (): void => {
    const { press } = this.#question!.action;
    this.close();
    press();
  };
}
