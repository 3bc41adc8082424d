import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from "lit";
import {
  availableCommands,
  controlsFor,
  type GameErrorCode,
  type GameView,
  type SessionSnapshot,
  turnOf,
} from "word-peril-core";
import type { RoomRefusal } from "word-peril-core/room";
import { DialogController } from "../../controllers/dialogs";
import { type KeyEffect, KeysController } from "../../controllers/keys";
import { toggleFullScreen } from "../../controllers/full-screen";
import { lazyCode } from "../../controllers/lazy-code";
import { WakeLockController } from "../../controllers/wake-lock";
import type { GameStrings } from "../../locales/en";
import { shieldAll } from "../../stage/double-press";
import type { ShowEvents } from "../../stage/events";
import { chordOf, typedCharacter, typeInto } from "../../stage/key-events";
import { StageElement } from "../../stage/stage-element";
import { announce } from "../game/announce";
import { CountdownController } from "../game/countdown";
import { LookController } from "../game/look";
import { PictureController } from "../game/pictures";
import { pressLetter, type Scene } from "../game/scene";
import { submitSolveBar } from "../game/screens/solve-bar";
import { perilStyles } from "../game/styles";
import { roomStrings } from "../../locales/en-room";
import { perilText } from "../game/text";
import { TypingController } from "../game/typing";
import { CountUpController } from "../scoreboard/count-up";
import {
  joinScreen,
  type PhoneScene,
  type PhoneStrings,
  phoneStyles,
  seatButtons,
  seatScreen,
} from "./screens";
import { SeatController } from "./seat";

/**
 * A player's phone, in a room that a `<word-peril-game>` has opened. It has that element's parts too.
 *
 * @tag word-peril-player
 * @fires {CustomEvent<GameView>} word-peril-start - A person has made the game's first move. The detail is the view.
 * @fires {CustomEvent<{ events: EventSummary[] }>} word-peril-move - A step was played. The detail has its `events`.
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @csspart turn - Says that it is this seat's turn.
 */
export class WordPerilPlayer extends StageElement<ShowEvents> {
  static override styles: CSSResultGroup = [perilStyles, phoneStyles];
  static override properties: PropertyDeclarations = {
    server: {},
    room: {},
    name: {},
    token: {},
    watch: { type: Boolean },
    strings: { attribute: false },
  };

  /** The address of the relay. */
  declare server?: string;
  /** The room's code. Without it, the player types one. */
  declare room?: string;
  /** With `server` and `room`, joins at once and takes a seat of this name. */
  declare name?: string;
  /** For the `onJoin` of a server that has its own accounts. */
  declare token?: string;
  /** With `server` and `room`, shows the projector's screen and takes no seat. */
  declare watch?: boolean;
  /** Replaces any of the interface's text. */
  declare strings?: Partial<GameStrings>;

  readonly #seat: SeatController = new SeatController(this, () => this.#changed());
  readonly #pictures = new PictureController(this, () => this.#seat.snapshot.show);
  readonly #countdown = new CountdownController(this, () => this.#seat.snapshot.show);
  readonly #dialogs = new DialogController<"room">(this);
  readonly #online = lazyCode(
    this,
    () => Boolean(this.watch || this.#seat.snapshot.isOnline),
    () => import("./online"),
  );
  readonly #typing = new TypingController(this, () => {
    const { show, seat } = this.#seat.snapshot;
    return show && seat && turnOf(show, seat.player);
  });
  #told: SessionSnapshot | undefined;
  /** Why the last move did not count, until the game moves on. */
  #refusal: { text: string; revision: number | undefined } | undefined;
  #hadSolveBar = false;

  constructor() {
    super();
    // Vue gives a bare attribute as true only to a property that is a boolean already.
    this.watch = false;
    new CountUpController(this);
    new LookController(this, () => this.#seat.snapshot.show);
    new WakeLockController(this, () => this.view !== undefined && this.view.phase !== "over");
    new KeysController(this, {
      mayRepeat: (chord, from) => from === "filling" && chord !== "Enter",
      effectOf: (event, focus) => this.#keyEffect(event, focus),
    });
  }

  /** `viewGame` of the host's running game, if there is one. */
  get view(): GameView | undefined {
    return this.#seat.snapshot.show?.view;
  }

  /** Makes a move for this seat. It resolves to the refusal, if there is one. */
  async send<Command extends { type: string }>(command: Command): Promise<RoomRefusal | undefined> {
    return this.#seat.guest
      ? this.#seat.guest.send(command)
      : { code: "not-connected", message: "This phone is in no room." };
  }

  get #strings(): PhoneStrings {
    return perilText(this, this.#seat.snapshot.show, true, roomStrings);
  }

  #changed(): void {
    this.requestUpdate();
    const { show } = this.#seat.snapshot;
    if (!show || show.spin?.isTurning) return;
    // Another player may have changed the screen. Briefly block taps that were meant for the old buttons.
    if (this.#told && show.screen !== this.#told.screen && this.#told.screen !== "round")
      shieldAll(this.shadowRoot!.querySelector(".seat"));
    if (show.screen !== this.#told?.screen && this.#dialogs.place) this.#dialogs.close();
    announce(this, this.#told, show);
    this.#told = show;
  }

  async #play(command: Parameters<Scene["send"]>[0]): Promise<void> {
    this.#refusal = undefined;
    this.#typing.follow(command);
    if (command.type === "fill") return;
    const [strings, refusal] = [this.#strings, await this.send(command)];
    // The second half of a double tap is stale, and needs no remark.
    if (!refusal || (refusal.code === "stale" && command.type !== "solve")) return;
    const text =
      strings.roomRefusal(refusal.code) ||
      strings.refused(refusal.code as GameErrorCode, refusal.message, refusal.note);
    this.#refusal = { text, revision: this.#seat.snapshot.show?.revision };
    const { solveBar } = this.#typing;
    if (command.type === "solve" && solveBar?.value === "") solveBar.value = command.text;
    this.requestUpdate();
  }

  #scene(): PhoneScene | undefined {
    const { show: snapshot, seat, away, isConnected } = this.#seat.snapshot;
    if (!snapshot) return undefined;
    const strings = this.#strings;
    const available = isConnected && seat ? availableCommands(snapshot, seat.player) : [];
    return this.#pictures.withPictures({
      snapshot,
      available,
      controls: controlsFor(snapshot, seat?.player ?? -1),
      away,
      countdown: this.#countdown.render(strings.clock),
      strings,
      send: (command: Parameters<Scene["send"]>[0]) => void this.#play(command),
      dialogs: this.#dialogs,
      filling: this.#typing.filling,
      refusal: this.#refusal?.revision === snapshot.revision ? this.#refusal.text : undefined,
    });
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const scene = this.#scene();
    const [chord, letter] = [chordOf(event), typedCharacter(event)];
    if (this.#dialogs.place) return this.#dialogs.keyEffect(chord, focus);
    const nameField = focus?.querySelector<HTMLInputElement>(".door [name=name]");
    if (nameField && this.#seat.code && letter?.trim()) return () => typeInto(nameField, letter);
    if (!scene || (focus instanceof HTMLButtonElement && ["Enter", "Space"].includes(chord)))
      return undefined;
    if (focus instanceof HTMLInputElement)
      return chord === "Enter" ? () => submitSolveBar(focus, scene) : undefined;
    const { solveBar } = this.#typing;
    if (letter?.trim() && solveBar) return () => typeInto(solveBar, letter);
    if (letter && /\p{L}/u.test(letter) && scene.snapshot.view?.round)
      return () => pressLetter(scene, letter);
    return seatButtons(scene, this.#seat.snapshot).find(
      ({ keys, disabled }) => !disabled && keys.includes(chord),
    )?.press;
  }

  /** Focuses the solve field when it appears, because a player who has buzzed has only seconds. */
  protected override updated(): void {
    const { solveBar } = this.#typing;
    if (
      solveBar &&
      !this.#hadSolveBar &&
      [this, document.body].includes(document.activeElement as HTMLElement)
    )
      solveBar.focus();
    this.#hadSolveBar = Boolean(solveBar);
  }

  protected override render(): TemplateResult {
    const seat = this.#seat;
    const scene = this.#scene();
    const strings = this.#strings;
    const online = this.#online.value;
    if (this.watch && online && (scene || !(seat.snapshot.refusal ?? seat.refusal)))
      return this.renderStage(
        strings.name,
        "audience",
        online.tvStage(scene && { ...scene, controls: controlsFor(scene.snapshot) }, seat.code, strings, () =>
          toggleFullScreen(this),
        ),
      );
    if (scene) {
      const screen = seatScreen(
        scene,
        seat.snapshot,
        () => seat.leave(),
        seat.snapshot.isOnline && online?.lobbyCard(seat.code, strings),
      );
      return this.renderStage(
        strings.name,
        this.#dialogs.place ?? (scene.filling === undefined ? scene.snapshot.screen : "filling"),
        [
          screen,
          this.#dialogs.render(strings, (_, close) =>
            online?.roomPanel(seat.guest!, seat.code, seat.ticket, scene, close),
          ),
          scene.look?.overlay,
        ],
      );
    }
    const { refusal, seats } = seat.snapshot;
    const refused = refusal?.code ?? seat.refusal;
    const status =
      refused === "no-seat" && !seats?.length
        ? strings.onlyWatch
        : refused
          ? strings.roomRefusal(refused)
          : seat.isConnecting
            ? strings.connecting
            : "";
    return this.renderStage(
      strings.name,
      "join",
      joinScreen({
        strings,
        status,
        code: seat.code,
        name: this.name ?? "",
        seats: seats ?? [],
        look: (code) => seat.look(code),
        join: (code, request) => seat.join(code, request),
      }),
    );
  }
}
