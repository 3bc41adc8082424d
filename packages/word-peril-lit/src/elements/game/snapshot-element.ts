import { type CSSResultGroup, LitElement, type PropertyDeclarations } from "lit";
import { availableCommands, controlsFor, type SessionSnapshot } from "word-peril-core";
import { LocaleController } from "../../controllers/locale";
import type { GameStrings } from "../../locales/en";
import { PartElement } from "../../stage/part-element";
import type { Scene } from "./scene";
import { perilText } from "./text";

/** What the wheel, the solve field, the countdown and the prompt share: each draws a session's snapshot. */
export abstract class SnapshotElement extends LitElement {
  static override styles: CSSResultGroup = PartElement.styles;
  static override properties: PropertyDeclarations = {
    snapshot: { attribute: false },
    seat: { type: Number },
    theme: { reflect: true },
    strings: { attribute: false },
  };

  /** What to draw: a session's `getSnapshot()`, or a guest's `show`. */
  declare snapshot?: SessionSnapshot;
  /** The index of the player whose screen this is. Without it, the screen is everybody's. */
  declare seat?: number;
  /** `dark` or `light`. */
  declare theme?: "dark" | "light";
  /** Replaces any of the text. */
  declare strings?: Partial<GameStrings>;

  /** @internal */
  readonly locale = new LocaleController(this);

  protected abstract draw(scene: Scene): unknown;

  protected override render(): unknown {
    const [{ snapshot }, seat] = [this, this.seat ?? undefined];
    return (
      snapshot &&
      this.draw({
        snapshot: { ...snapshot, view: snapshot.spin?.before ?? snapshot.view },
        available: availableCommands(snapshot, seat),
        controls: controlsFor(snapshot, seat),
        strings: perilText(this, snapshot, false),
        countdown: undefined,
        send: () => undefined,
      })
    );
  }
}
