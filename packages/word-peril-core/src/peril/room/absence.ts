import type { SetTimer } from "../../storage/timers";
import type { RoomHostOptions } from "./contract";

const patience = 20_000;

/** In a game with no host, nobody waits for a phone that has gone: its turn passes. */
export class AbsentTurn {
  #waiting: { key: string; cancel(): void } | undefined;

  constructor(
    private readonly session: RoomHostOptions["session"],
    private readonly setTimer: SetTimer,
  ) {}

  follow(away: readonly number[]): void {
    const { view, settings, controls } = this.session.getSnapshot();
    const isAnyoneHere = view?.players.some(
      ({ active }, player) => active !== false && !away.includes(player),
    );
    const isStuck =
      settings.hostless &&
      view?.round &&
      isAnyoneHere &&
      away.includes(view.currentPlayer) &&
      controls?.letters !== false;
    const key = isStuck ? `${view.roundNumber} ${view.currentPlayer}` : undefined;
    if (key === this.#waiting?.key) return;
    this.#waiting?.cancel();
    this.#waiting =
      key === undefined ? undefined : { key, cancel: this.setTimer(() => void this.#pass(), patience) };
  }

  async #pass(): Promise<void> {
    const { revision } = this.session.getSnapshot();
    // A round of their own cannot be passed.
    if (await this.session.send({ type: "passTurn" }, { revision }))
      await this.session.send({ type: "skipRound" }, { revision });
  }
}

/** After this long, a race no longer waits for a phone. */
export const restsAfter = patience;
