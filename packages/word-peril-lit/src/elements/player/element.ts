import type { CSSResultGroup, PropertyDeclarations, TemplateResult } from "lit";
import { availableCommands, controlsFor, type GameErrorCode, type GameView } from "word-peril-core";
import type { RoomRefusal } from "word-peril-core/room";
import { type KeyEffect, KeysController } from "../../controllers/keys";
import { WakeLockController } from "../../controllers/wake-lock";
import type { GameStrings } from "../../locales/en";
import type { ShowEvents } from "../../stage/events";
import { chordOf, typedCharacter, typeInto } from "../../stage/key-events";
import { StageElement } from "../../stage/stage-element";
import { announce } from "../game/announce";
import { CountdownController } from "../game/countdown";
import { pressLetter, type Scene } from "../game/scene";
import { submitSolveBar } from "../game/screens/solve-bar";
import { perilStyles } from "../game/styles";
import { perilText } from "../game/text";
import { LookController } from "../game/variants/controller";
import { CountUpController } from "../scoreboard/count-up";
import { joinScreen, type PhoneStrings, phoneStyles, seatButtons, seatScreen } from "./screens";
import { SeatController } from "./seat";

/**
 * A player's phone, in a room that a `<word-peril-game>` has opened. It has that element's parts too.
 *
 * @tag word-peril-player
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
  readonly #looks = new LookController(this, () => this.#seat.snapshot.show);
  readonly #countdown = new CountdownController(this, () => this.#seat.snapshot.show);
  #toldRevision: number | undefined;
  /** What the player is in the middle of, and at which revision. */
  #own: { revision?: number; round?: number; filling?: string; refusal?: string } = {};

  constructor() {
    super();
    new CountUpController(this);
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
    return { ...perilText(this.locale, true), ...this.strings };
  }

  #changed(): void {
    this.requestUpdate();
    const { show } = this.#seat.snapshot;
    if (!show || show.spin?.isTurning || show.revision === this.#toldRevision) return;
    announce(this, show, this.#toldRevision === undefined || show.notice?.code === "resumed");
    this.#toldRevision = show.revision;
  }

  #scene(): (Scene & { strings: PhoneStrings; refusal?: string }) | undefined {
    const { show: snapshot, seat, away, isConnected } = this.#seat.snapshot;
    if (!snapshot) return undefined;
    const { revision } = snapshot;
    const round = snapshot.view?.round && snapshot.view.roundNumber;
    // The letters of a solve stay through other people's moves, for as long as this seat may solve.
    if (this.#own.round !== round || !availableCommands(snapshot, seat?.player ?? -1).includes("solve"))
      this.#own.filling = undefined;
    const own = {
      filling: this.#own.filling,
      refusal: this.#own.revision === revision ? this.#own.refusal : undefined,
    };
    const strings = this.#strings;
    const send: Scene["send"] = (command) => {
      this.#own = { revision, round, filling: command.type === "fill" ? command.letters : undefined };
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
    const available = isConnected && seat ? availableCommands(snapshot, seat.player) : [];
    return this.#looks.dress({
      snapshot,
      available,
      controls: controlsFor(snapshot, seat?.player ?? -1),
      away,
      countdown: this.#countdown.render(strings.clock),
      strings,
      send,
      filling: own.filling,
      refusal: own.refusal,
    });
  }

  #keyEffect(event: KeyboardEvent, focus: Element | null): KeyEffect {
    const scene = this.#scene();
    const [chord, letter] = [chordOf(event), typedCharacter(event)];
    if (!scene || (focus instanceof HTMLButtonElement && ["Enter", "Space"].includes(chord)))
      return undefined;
    if (focus instanceof HTMLInputElement)
      return chord === "Enter" ? () => submitSolveBar(focus, scene) : undefined;
    const solveBar = this.shadowRoot!.querySelector<HTMLInputElement>("[name=solve]");
    if (letter?.trim() && solveBar) return () => typeInto(solveBar, letter);
    if (letter && /\p{L}/u.test(letter) && scene.snapshot.view?.round)
      return () => pressLetter(scene, letter);
    return seatButtons(scene, this.#seat.snapshot).find(
      ({ keys, disabled }) => !disabled && keys.includes(chord),
    )?.press;
  }

  protected override render(): TemplateResult {
    const seat = this.#seat;
    const scene = this.#scene();
    const strings = this.#strings;
    if (scene) {
      const screen = seatScreen(scene, seat.snapshot, scene.refusal, () => seat.leave());
      return this.renderStage(strings.name, scene.filling === undefined ? scene.snapshot.screen : "filling", [
        screen,
        scene.look?.overlay,
      ]);
    }
    const { refusal, seats } = seat.snapshot;
    const refused = refusal?.code ?? seat.refusal;
    const status = refused ? strings.roomRefusal(refused) : seat.isConnecting ? strings.connecting : "";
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
