import type { GameError } from "../../history/error";
import type { SetTimer } from "../../timers";
import { viewGame } from "../game/view";
import { phaseOf } from "./match";
import type { SessionOptions } from "./options";
import type { SessionCommand } from "./protocol";
import type { Show } from "./state";

// After undo or redo the host may want to step further.
const waitsForHost = 4;

/** Makes the computer players' moves, each after a pause. */
export class ComputerSeats {
  #planned: { revision: number; cancel(): void } | undefined;

  constructor(
    private readonly options: Pick<SessionOptions, "chooseMove" | "computerDelay"> & {
      random(): number;
      setTimer: SetTimer;
    },
    private readonly send: (command: SessionCommand, revision: number) => Promise<GameError | undefined>,
  ) {}

  /** Plans the next move of this show, or with none stops. */
  follow(show: Show | undefined): void {
    if (show?.revision === this.#planned?.revision) return;
    this.#planned?.cancel();
    this.#planned = undefined;
    const { chooseMove, computerDelay = 1500, random, setTimer } = this.options;
    if (!show?.match?.computers.length || phaseOf(show.match) !== "round" || !chooseMove) return;
    const { match, revision, notice } = show;
    const view = viewGame(match.game);
    const seat = match.computers.find(({ player }) => player === view.currentPlayer);
    if (!seat) return;
    const play = async (): Promise<void> => {
      const isRefused = await (async () =>
        this.send(
          (await chooseMove(view, { level: seat.level, random })) as SessionCommand,
          revision,
        ))().catch(() => true);
      // A computer that cannot move must not hold up the others.
      if (isRefused) await this.send({ type: "passTurn" }, revision);
    };
    const delay = typeof computerDelay === "function" ? computerDelay(view) : computerDelay;
    const isHostAtWork = notice?.code === "undone" || notice?.code === "redone";
    this.#planned = {
      revision,
      cancel: setTimer(() => void play(), isHostAtWork ? delay * waitsForHost : delay),
    };
  }
}
