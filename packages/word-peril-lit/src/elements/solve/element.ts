import { css, type CSSResultGroup, html } from "lit";
import { turnOf } from "word-peril-core";
import { emit } from "../../stage/events";
import type { Scene } from "../game/scene";
import { SnapshotElement } from "../game/snapshot-element";
import { TypingController } from "../game/typing";

/**
 * A field for a typed solve. It is greyed while this screen may not solve, and drops its text when the turn ends.
 *
 * @tag word-peril-solve
 * @fires {CustomEvent<string>} word-peril-solve - An answer was entered. The detail is its text.
 * @csspart input - The field.
 * @csspart button - The Solve button.
 */
export class WordPerilSolve extends SnapshotElement {
  static override styles: CSSResultGroup = [
    SnapshotElement.styles,
    css`
      form {
        display: flex;
        gap: 0.4em;
      }
      input {
        flex: 1;
        width: 0;
      }
      :disabled {
        opacity: 0.6;
      }
    `,
  ];

  readonly #typing = new TypingController(
    this,
    () => this.snapshot && turnOf(this.snapshot, this.seat ?? undefined),
  );

  #submit(event: Event): void {
    event.preventDefault();
    const input = this.#typing.solveBar!;
    const text = input.value;
    input.value = "";
    if (text.trim()) emit(this, "word-peril-solve", text);
  }

  protected override draw({ available, strings }: Scene): unknown {
    const isWaiting = !available.includes("solve");
    // Autocomplete is off so that the browser never offers an earlier answer to the room.
    return html`<form class="solve-bar" @submit=${this.#submit}>
      <input
        name="solve"
        part="input"
        aria-label=${strings.solve}
        placeholder=${strings.wholeAnswer}
        autocomplete="off"
        autocorrect="off"
        spellcheck="false"
        enterkeyhint="go"
        ?disabled=${isWaiting}
      />
      <button part="button" ?disabled=${isWaiting}>${strings.solve}</button>
    </form>`;
  }
}
