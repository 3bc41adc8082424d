import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from "lit";
import type { GameErrorCode, GameView } from "word-peril-core";
import type { RoomRefusal } from "word-peril-core/room";
import { Inputs } from "../../controllers/inputs";
import { KeysController, type KeyEffect } from "../../controllers/keys";
import { WakeLockController } from "../../controllers/wake-lock";
import { emit, type GameEvents } from "../../stage/events";
import { chordOf, typedCharacter } from "../../stage/key-events";
import { StageElement } from "../../stage/stage-element";
import { CountUpController } from "../controllers/count-up";
import { VariantController } from "../controllers/variant";
import type { GameStrings } from "../later-strings";
import { finish, styles as finishStyles } from "../parts/finish";
import { roomStrings } from "../room/strings";
import type { Scene } from "../scene";
import { firstStrings, touchStrings } from "../strings";
import { perilStyles } from "../styles";
import { pressLetter } from "../turn";
import { joinScreen, phoneStyles, seatButtons, seatScreen, type PhoneStrings } from "./screens";
import { SeatController } from "./seat";

/**
 * A player's phone, in a room that a `<word-peril-game>` has opened. It has that element's parts too.
 *
 * @tag word-peril-player
 * @fires {CustomEvent<GameView>} word-peril-change - The game has changed. The detail is the view.
 * @fires {CustomEvent<GameView>} word-peril-end - The game has ended. The detail is the view.
 * @csspart turn - Says that it is this seat's turn.
 */
export class WordPerilPlayer extends StageElement<GameEvents<GameView>> {
  static override styles: CSSResultGroup = [perilStyles, finishStyles, phoneStyles];
  static override properties: PropertyDeclarations = {
    server: {},
    room: {},
    name: {},
    strings: { attribute: false },
  };

  /** The address of the relay. */
  declare server?: string;
  /** The room's code. Without it, the player types one. */
  declare room?: string;
  /** With `server` and `room`, joins at once and takes a seat of this name. */
  declare name?: string;
  /** Replaces any of the interface's text. */
  declare strings?: Partial<GameStrings>;

  readonly #seat: SeatController = new SeatController(this, () => this.#changed());
  readonly #variant = new VariantController(this, () => undefined);
  readonly #told = new Inputs();
  /** What the player is in the middle of, and at which revision. */
  #own: { revision?: number; filling?: string; refusal?: string } = {};

  constructor() {
    super();
    new CountUpController(this);
    new WakeLockController(this, () => this.view?.phase === "round");
    new KeysController(this, { effectOf: (event, focus) => this.#keyEffect(event, focus) });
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
    const { locale } = this;
    return {
      ...firstStrings,
      ...roomStrings,
      ...touchStrings,
      ...locale.of("peril"),
      ...locale.of("player"),
      ...locale.of("touch"),
      ...this.strings,
    };
  }

  #changed(): void {
    this.requestUpdate();
    const { view } = this;
    if (!view || !this.#told.changedTo(this.#seat.snapshot.show!.revision)) return;
    emit(this, "word-peril-change", view);
    if (view.phase === "over") emit(this, "word-peril-end", view);
  }

  #scene(): (Scene & { strings: PhoneStrings }) | undefined {
    const { show: snapshot, seat, isConnected } = this.#seat.snapshot;
    if (!snapshot) return undefined;
    const { revision } = snapshot;
    if (this.#own.revision !== revision) this.#own = { revision };
    const strings = this.#strings;
    const send: Scene["send"] = (command) => {
      this.#own = { revision, filling: command.type === "fill" ? command.letters : this.#own.filling };
      this.requestUpdate();
      if (command.type === "fill") return;
      void this.send(command).then((refusal) => {
        // The second half of a double tap is stale, and needs no remark.
        if (refusal?.code !== "stale")
          this.#own.refusal =
            refusal &&
            (strings.roomRefusal(refusal.code) ||
              strings.refused(refusal.code as GameErrorCode, refusal.message));
        this.requestUpdate();
      });
    };
    const scene = this.#variant.dress({
      snapshot,
      strings,
      send,
      filling: this.#own.filling,
      podium: finish,
    });
    return { ...scene, isWaiting: !isConnected || seat?.player !== scene.snapshot.view?.currentPlayer };
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const scene = this.#scene();
    const [chord, letter] = [chordOf(event), typedCharacter(event)];
    if (!scene || (focus instanceof HTMLButtonElement && ["Enter", "Space"].includes(chord)))
      return undefined;
    if (letter && /\p{L}/u.test(letter) && scene.snapshot.view?.round)
      return () => pressLetter(scene, letter);
    const names: Record<string, string[]> = {
      Enter: ["submit", "solve", "nextRound"],
      Space: ["spin"],
      Backspace: ["erase"],
      Escape: ["cancel"],
    };
    return seatButtons(scene, this.#seat.snapshot).find(
      ({ name, disabled }) => !disabled && names[chord]?.includes(name),
    )?.press;
  }

  protected override render(): TemplateResult {
    const seat = this.#seat;
    const scene = this.#scene();
    const strings = this.#strings;
    if (scene) {
      const screen = seatScreen(scene, seat.snapshot, this.#own.refusal, () => seat.leave());
      return this.renderStage(strings.name, scene.filling === undefined ? scene.snapshot.screen : "filling", [
        screen,
        scene.look?.overlay,
      ]);
    }
    const { refusal, seats } = seat.snapshot;
    const refused = refusal?.code ?? seat.refusal;
    const status = refused ? strings.roomRefusal(refused) : seat.guest && !seats ? strings.connecting : "";
    return this.renderStage(
      strings.name,
      "join",
      joinScreen({
        strings,
        status,
        code: seat.code,
        name: this.name ?? "",
        seats: seats ?? [],
        join: (code, request) => seat.join(code, request),
      }),
    );
  }
}
