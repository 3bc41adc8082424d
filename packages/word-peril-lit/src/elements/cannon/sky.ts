import type { ReactiveController, ReactiveElement } from "lit";
import type { Action, Session } from "word-peril-core/cannon";
import { Painter } from "./painter";

/** Paints the running game, and advances its time on each frame and just before each input. */
export class SkyController implements ReactiveController {
  #canvas: HTMLCanvasElement | null = null;
  #painter: Painter | undefined;
  #frame = 0;
  #time: number | undefined;

  constructor(private readonly host: ReactiveElement & { session: Session }) {
    host.addController(this);
  }

  send(action: Action): void {
    this.#catchUp();
    this.host.session.send(action);
  }

  aim(event: PointerEvent): void {
    const point = this.#painter?.pointOf(event, this.host.session.getSnapshot().view!.field);
    if (point && Number.isFinite(point.x + point.y)) this.send({ type: "aim", ...point });
  }

  hostUpdated(): void {
    const canvas = this.host.isConnected ? this.host.shadowRoot!.querySelector("canvas") : null;
    if (canvas !== this.#canvas) {
      this.#stop();
      this.#canvas = canvas;
      const fit = (): void => {
        // A hidden canvas has no size, so do not resize the field to it.
        if (canvas!.clientHeight > 0) this.send({ type: "resize", field: this.#painter!.fittingField() });
        this.#paint();
      };
      this.#painter = canvas ? new Painter(canvas, fit) : undefined;
    }
    this.#painter?.readTheme();
    this.#paint();
  }

  hostDisconnected(): void {
    if (this.#canvas) this.send({ type: "pause" });
    this.#stop();
  }

  #stop(): void {
    cancelAnimationFrame(this.#frame);
    this.#painter?.stop();
    this.#canvas = null;
    this.#painter = this.#time = undefined;
  }

  #catchUp(): void {
    const [then, now] = [this.#time, performance.now()];
    if (then === undefined) return;
    this.#time = now;
    this.host.session.send({ type: "advance", milliseconds: Math.max(0, now - then) });
  }

  #paint(): void {
    const view = this.#painter && this.host.session.getSnapshot().view;
    cancelAnimationFrame(this.#frame);
    if (view) this.#painter!.paint(view, this.host.session.getSnapshot().pictures);
    if (view?.phase !== "playing") return (this.#time = undefined);
    this.#time ??= performance.now();
    this.#frame = requestAnimationFrame(() => {
      this.#catchUp();
      this.#paint();
    });
  }
}
