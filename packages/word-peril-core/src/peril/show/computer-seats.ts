import type { GameError } from "../../history/error";
import type { SetTimer } from "../../storage/timers";
import { hasTurn, seatControls } from "./controls";
import { phaseOf, viewOf } from "./match";
import type { SessionOptions } from "./options";
import type { SendOptions } from "./protocol";
import type { Show } from "./state";
import { variantError } from "./variant-calls";

// After undo or redo the host may want to step further.
const waitsForHost = 4;

/** Makes the computer players' moves, each after a pause. */
export class ComputerSeats {
  #show: Show | undefined;
  readonly #planned = new Map<number, () => void>();

  constructor(
    private readonly options: Pick<SessionOptions, "chooseMove" | "computerDelay" | "onError"> & {
      random(): number;
      setTimer: SetTimer;
    },
    private readonly send: (command: { type: string }, from: SendOptions) => Promise<GameError | undefined>,
  ) {}

  /** Plans the next moves of this show, or with none stops. */
  follow(show: Show | undefined): void {
    const before = this.#show;
    this.#show = show;
    if (show?.revision === before?.revision) return;
    const { chooseMove, computerDelay = 1500, setTimer } = this.options;
    const isOn = show?.match?.computers.length && phaseOf(show.match) === "round" && chooseMove;
    const view = isOn ? viewOf(show.match.game) : undefined;
    const ready = view
      ? show!.match!.computers.filter(
          ({ player }) => seatControls(show!.variant, view, player).may.length > 0,
        )
      : [];
    // A tile that shows, or a rival's try, does not make a computer think again from the start.
    const thinksOn = (seat: number): boolean =>
      Boolean(show!.variant?.mayAct) &&
      !show!.notice &&
      view!.move?.seat !== seat &&
      show!.freshFrom === before?.freshFrom;
    for (const [seat, cancel] of this.#planned) {
      if (ready.some(({ player }) => player === seat) && thinksOn(seat)) continue;
      cancel();
      this.#planned.delete(seat);
    }
    for (const { player, level } of ready.filter(({ player }) => !this.#planned.has(player))) {
      const delay = typeof computerDelay === "function" ? computerDelay(view!) : computerDelay;
      const isHostAtWork = show!.notice?.code === "undone" || show!.notice?.code === "redone";
      this.#planned.set(
        player,
        setTimer(() => void this.#play(player, level), isHostAtWork ? delay * waitsForHost : delay),
      );
    }
  }

  async #play(seat: number, level: 1 | 2 | 3): Promise<void> {
    this.#planned.delete(seat);
    const { chooseMove, random, onError } = this.options;
    const { match, revision, variant } = this.#show!;
    const [view, from] = [viewOf(match!.game), { as: seat, revision }];
    try {
      const move = await chooseMove!(view, { level, random, seat });
      // Giving up is the host's, but a computer may be the last who could try.
      if (move && !(await this.send(move, move.type === "skipRound" ? { revision } : from))) return;
      if (!move && variant?.deadline?.(view)) return;
    } catch (error) {
      onError?.(variantError("chooseMove", error));
    }
    // A computer that cannot move must not hold up the others.
    if (hasTurn(view, seat) && (await this.send({ type: "passTurn" }, from)) && !variant?.deadline?.(view))
      await this.send({ type: "skipRound" }, { revision });
  }
}
