import {
  advance,
  applyAction,
  viewGame,
  type Action,
  type Game,
  type GameView,
} from "word-peril-core/cannon";

/** Gives a game real time: a frame at a time while it is playing, and up to the moment of each input. */
export class Loop {
  view: GameView;
  #frame = 0;
  #time = performance.now();

  constructor(
    private game: Game,
    private readonly changed: (view: GameView, before: GameView) => void,
  ) {
    this.view = viewGame(game);
    this.#schedule();
  }

  send(action: Action): void {
    this.#catchUp();
    this.game = applyAction(this.game, action);
    // A pointer can move many times in a frame, and nothing shows until the next.
    if (action.type !== "aim" && action.type !== "type") this.#publish();
  }

  stop(): void {
    cancelAnimationFrame(this.#frame);
  }

  #catchUp(): void {
    const now = performance.now();
    this.game = advance(this.game, Math.max(0, now - this.#time));
    this.#time = now;
  }

  #publish(): void {
    const before = this.view;
    this.view = viewGame(this.game);
    this.#schedule();
    this.changed(this.view, before);
  }

  #schedule(): void {
    this.stop();
    if (this.view.phase !== "playing") return;
    this.#frame = requestAnimationFrame(() => {
      this.#catchUp();
      this.#publish();
    });
  }
}
