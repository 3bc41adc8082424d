import { Task } from "@lit/task";
import { type CSSResult, html, type ReactiveController, type ReactiveElement } from "lit";
import type { Game, GameView, Note, Puzzle, SessionSnapshot } from "word-peril-core";
import type { PerilStrings } from "../../locales/en";
import { textOf } from "../../locales/own-strings";
import { emitError } from "../../stage/events";
import type { Table } from "../../stage/output";

/** What a picture is drawn from. */
export interface PictureContext {
  /** The game as the room sees it. */
  view: GameView;
  snapshot: SessionSnapshot;
  strings: PerilStrings;
  /** A note in the screen's language. */
  text(note: string | Note): string;
}

/** What a variant adds to a screen. `gauge` and `overlay` are text, a note, a DOM node or a Lit template. */
export interface Drawing {
  /** Beside the clue. */
  gauge?: unknown;
  /** Over the whole stage. Text is centred, and anything else is placed by your `styles`. */
  overlay?: unknown;
  /** In place of the prompt. */
  prompt?: string;
  /** A line under each player's score. */
  notes?: readonly string[];
}

/** A variant's own account of a game that has ended. */
export interface VariantReport {
  /** For the Report dialog. The first row of each is its heading. */
  tables: readonly Table[];
  /** The rows that Save as CSV writes in place of the scores and the log. */
  csv?: Table;
  /** What Play the hardest again plays. */
  hardest?: readonly Puzzle[];
}

/** How a variant looks on the host's page, the projector and the phones. */
export interface Picture {
  /** CSS for what it draws. */
  styles?: string | CSSResult;
  draw?(context: PictureContext): Drawing | undefined;
  report?(game: Game, strings: PerilStrings): VariantReport | Promise<VariantReport>;
}

type Registered = Picture | (() => Promise<Picture>);

// A page may load the game and the phone as two scripts, which must share the pictures.
const shared = globalThis as { [registry: symbol]: Map<string, Registered> | undefined };
export const pictures = (shared[Symbol.for("word-peril-pictures")] ??= new Map<string, Registered>());
const registeredEvent = "word-peril-picture";

/** Gives a picture to every game whose variant has this `name`, or whose `view.data.variant` is this. A function is called when it is first needed. */
export function registerPicture(name: string, picture: Picture | (() => Promise<Picture>)): void {
  if (typeof name !== "string" || (typeof picture === "function" && picture.length > 0))
    throw new TypeError("registerPicture needs a variant's name, and a picture such as { draw }.");
  pictures.set(name, picture);
  globalThis.dispatchEvent?.(new Event(registeredEvent));
}

/** The pictures for this game. A variant that wraps another gets both, with its own on top. */
function registeredFor({ view, variant }: Partial<SessionSnapshot> = {}): Registered[] {
  const signed = (view?.data as { variant?: string } | undefined)?.variant;
  return [...new Set([signed, variant])].flatMap((name) => pictures.get(name!) ?? []);
}

const fetched = new WeakMap<Registered, Picture>();

export async function picturesOf(snapshot: Partial<SessionSnapshot> | undefined): Promise<Picture[]> {
  const fetchOne = async (each: Registered): Promise<Picture> => {
    if (!fetched.has(each)) fetched.set(each, typeof each === "function" ? await each() : each);
    return fetched.get(each)!;
  };
  return Promise.all(registeredFor(snapshot).map(fetchOne));
}

/** Fetches the pictures of the game that an element shows, and draws them. */
export class PictureController implements ReactiveController {
  /** The message of the last error that a picture threw. */
  fault: string | undefined;
  readonly #task;
  readonly #styled = new WeakSet<Picture>();
  readonly #redraw = (): void => this.host.requestUpdate();

  constructor(
    private readonly host: ReactiveElement,
    private readonly snapshot: () => SessionSnapshot | undefined,
  ) {
    host.addController(this);
    this.#task = new Task(host, {
      args: () => registeredFor(snapshot()),
      task: () => picturesOf(snapshot()),
    });
  }

  get hasFailed(): boolean {
    return this.#task.error !== undefined;
  }

  get all(): Picture[] {
    return registeredFor(this.snapshot()).flatMap((each) => fetched.get(each) ?? []);
  }

  hostConnected(): void {
    addEventListener(registeredEvent, this.#redraw);
  }

  hostDisconnected(): void {
    removeEventListener(registeredEvent, this.#redraw);
  }

  /** Adds the pictures' drawings to the scene. A picture that throws is reported and skipped. */
  withPictures<AnyScene extends { snapshot: SessionSnapshot; strings: PerilStrings }>(
    scene: AnyScene,
  ): AnyScene & { look: Drawing } {
    const { snapshot, strings } = scene;
    const look: Drawing = {};
    for (const picture of snapshot.view ? this.all : []) {
      this.#adoptStyles(picture);
      try {
        const drawing = picture.draw?.({
          view: snapshot.view!,
          snapshot,
          strings,
          text: (note) => textOf(strings, note),
        });
        if (
          drawing &&
          (typeof drawing !== "object" ||
            !["gauge", "overlay", "prompt", "notes"].some((name) => name in drawing))
        )
          throw new TypeError(
            "It must return nothing, or an object with a gauge, an overlay, a prompt or notes.",
          );
        Object.assign(look, drawing);
      } catch (error) {
        const message = `The picture of the variant "${snapshot.variant}" failed: ${(error as Error)?.message}`;
        if (message !== this.fault)
          emitError(this.host, [{ severity: "warning", code: "variant-failed", message }]);
        this.fault = message;
      }
    }
    const [gauge, overlay] = [look.gauge, look.overlay].map((part) =>
      (part as Note | undefined)?.message ? textOf(strings, part as Note) : part,
    );
    const placed =
      overlay && typeof overlay !== "object" ? html`<p class="overlay-text">${overlay}</p>` : overlay;
    return { ...scene, look: { ...look, gauge, overlay: placed } };
  }

  #adoptStyles(picture: Picture): void {
    if (!picture.styles || this.#styled.has(picture)) return;
    const [sheet, root] = [new CSSStyleSheet(), this.host.shadowRoot!];
    sheet.replaceSync(String(picture.styles));
    root.adoptedStyleSheets = [...root.adoptedStyleSheets, sheet];
    this.#styled.add(picture);
  }
}
