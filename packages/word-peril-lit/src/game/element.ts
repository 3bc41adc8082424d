import {
  nothing,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from "lit";
import type { GameView, Puzzleset, Rules, Session } from "word-peril-core";
import { StageElement } from "../shared/stage-element";
import { theme } from "../shared/theme";
import { Audience } from "./audience";
import { WakeLock } from "./display";
import { Host } from "./host";
import { boardStyles } from "./parts/board";
import { finishStyles } from "./parts/finish";
import { letterStyles } from "./parts/letters";
import { scoreboardStyles } from "./parts/scoreboard";
import type { Role } from "./role";
import { defaultStrings, type GameStrings } from "./strings";
import { layoutStyles } from "./styles";

/**
 * A live letter-guessing show on one screen.
 *
 * @tag word-peril-game
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @csspart board - The frame around the tiles.
 * @csspart tile - Every tile. Each is also an `unused-tile`, a `hidden-tile` or a `shown-tile`.
 * @csspart clue - The clue bar.
 * @csspart letters - The used-letter board.
 * @csspart letter - One of its letters. A used one is also a `used-letter`.
 * @csspart scoreboard - The row of players.
 * @csspart player - One player, who may also be the `current-player` or a `leader-player`.
 * @csspart name - A player's name.
 * @csspart score - A player's score.
 * @csspart title - The set's title.
 * @csspart clock - The time left.
 * @csspart solve-bar - The field for a typed solve.
 * @csspart answer - The answer, which shows only while a projector window is open.
 * @csspart report - What the loader said about a file.
 * @csspart winner - The result.
 */
export class WordPerilGame extends StageElement {
  static override styles: CSSResultGroup = [
    theme,
    layoutStyles,
    boardStyles,
    letterStyles,
    scoreboardStyles,
    finishStyles,
  ];
  static override properties: PropertyDeclarations = {
    src: {},
    players: {},
    minutes: {},
    audience: { type: Boolean },
    audienceSrc: { attribute: "audience-src" },
    puzzleset: { attribute: false },
    rules: { attribute: false },
    strings: { attribute: false },
  };

  /** The address of a puzzle file. The default is the built-in set. */
  declare src?: string;
  /** Fills the name fields: names with commas between them. */
  declare players?: string | readonly string[];
  /** The game's length; 0 turns the clock off. The default is 10. */
  declare minutes?: string | number;
  /** Shows the game that is being hosted under `storage-key`, as a projector does. */
  declare audience?: boolean;
  /** A page of this site with an `audience` element, to open as the projector window. */
  declare audienceSrc?: string;
  /** A set, as `loadPuzzleset` gives it. It wins over `src`. */
  declare puzzleset?: Puzzleset;
  /** Changes to the points or the board. */
  declare rules?: Partial<Rules>;
  /** Replaces any of the interface's text. */
  declare strings?: Partial<GameStrings>;

  #role: Role | undefined;
  readonly #wakeLock = new WakeLock();

  constructor() {
    super();
    for (const type of ["keydown", "dragover", "drop"])
      this.addEventListener(type, (event) => this.#role?.handleEvent(event));
  }

  /** The session that the element shows, once it is in a page. An audience has none. */
  get session(): Session | undefined {
    if (!this.#role && this.isConnected) this.performUpdate();
    return this.#role instanceof Host ? this.#role.session : undefined;
  }

  /** `viewGame` of the running game, if there is one. */
  get view(): GameView | undefined {
    return this.#role?.view;
  }

  /** @internal */
  protected override start(changed: PropertyValues): void {
    if (!this.#role || ["storage", "storageKey", "audience"].some((name) => changed.has(name))) {
      this.#role?.disconnect();
      this.#role = this.audience
        ? new Audience(this, this.getAttribute("audience") || this.savedAs)
        : new Host(this, this.savedAs, () => this.performUpdate());
      // A new role has read the properties already.
      this.#role.connect(new Map());
    } else this.#role.connect(changed);
    this.#wakeLock.want(this.view !== undefined && this.view.phase !== "over");
  }

  /** @internal */
  protected override stop(): void {
    this.#role?.disconnect();
    this.#wakeLock.want(false);
  }

  protected override render(): TemplateResult {
    return this.renderStage(
      this.strings?.name ?? defaultStrings.name,
      this.#role?.place ?? "",
      this.#role?.render() ?? nothing,
    );
  }
}
