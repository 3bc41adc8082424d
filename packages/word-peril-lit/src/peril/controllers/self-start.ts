import type { ReactiveController, ReactiveElement } from "lit";
import type { Session } from "word-peril-core";
import { Inputs } from "../../controllers/inputs";

/** Starts each game of a page that has no host and has named its players. */
export class SelfStartController implements ReactiveController {
  /** Resolves once the last start has been made or refused. */
  done: Promise<unknown> | undefined;
  readonly #tried = new Inputs();

  /** `session` is undefined while the game must not start. */
  constructor(
    host: ReactiveElement,
    private readonly session: () => Session | undefined,
  ) {
    host.addController(this);
  }

  hostUpdated(): void {
    const session = this.session();
    if (!session) return;
    const { screen, set, busy, round, revision } = session.getSnapshot();
    if (
      screen === "loading" ||
      !set ||
      busy ||
      round ||
      screen === "results" ||
      !this.#tried.changedTo(session, revision, set.title)
    )
      return;
    // The first round follows in the update that the new game brings.
    this.done = session.send({ type: screen === "scores" ? "nextRound" : "startGame" });
  }
}
