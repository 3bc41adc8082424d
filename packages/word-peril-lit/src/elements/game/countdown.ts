import { css, html, nothing, type ReactiveController, type ReactiveElement } from "lit";
import type { Countdown, SessionSnapshot } from "word-peril-core";

/** Counts down a snapshot's deadline locally, so that it needs no updates from the session. */
export class CountdownController implements ReactiveController {
  #deadline: Countdown | undefined;
  #since = 0;
  #timer: number | undefined;
  #seconds = 0;

  constructor(
    private readonly host: ReactiveElement,
    private readonly snapshot: () => SessionSnapshot | undefined,
    /** Called once a second while the countdown runs. */
    private readonly tick?: (secondsLeft: number) => void,
  ) {
    host.addController(this);
  }

  get #left(): number {
    const { left, isRunning } = this.#deadline!;
    return Math.max(0, left - (isRunning ? performance.now() - this.#since : 0));
  }

  hostUpdate(): void {
    const { deadline } = this.snapshot() ?? {};
    const shown = deadline && !deadline.quiet && deadline.after >= 2000 ? deadline : undefined;
    // Compare by value: a remote screen gets a new copy of the same deadline with each change.
    if (JSON.stringify(shown) !== JSON.stringify(this.#deadline))
      [this.#deadline, this.#since] = [shown, performance.now()];
    this.hostDisconnected();
    if (shown?.isRunning && this.#left > 0)
      this.#timer = window.setTimeout(() => this.host.requestUpdate(), this.#left % 1000 || 1000);
    // Tick when the number changes, not on the timer: the game's clock may cause a render just before it.
    const seconds = shown ? Math.ceil(this.#left / 1000) : 0;
    if (shown?.isRunning && seconds === this.#seconds - 1) this.tick?.(seconds);
    this.#seconds = seconds;
  }

  hostDisconnected(): void {
    clearTimeout(this.#timer);
  }

  render(label: string): unknown {
    if (!this.#deadline) return nothing;
    const seconds = this.#seconds;
    return html`<div
      class="countdown"
      part="countdown"
      role="timer"
      aria-label=${label}
      ?data-low=${seconds <= 3}
      .style=${`--left:${Math.min(1, (seconds * 1000) / this.#deadline.after)}`}
    >
      ${seconds}
    </div>`;
  }
}

export const countdownStyles = css`
  .countdown {
    --ring: var(--_accent);
    flex: none;
    display: grid;
    place-content: center;
    width: 2.1em;
    height: 2.1em;
    border-radius: 50%;
    font-size: 1.4em;
    font-weight: 800;
    background:
      radial-gradient(closest-side, var(--_panel) 78%, transparent 80%),
      conic-gradient(var(--ring) calc(var(--left) * 1turn), var(--_line) 0);
  }
  .countdown[data-low] {
    --ring: var(--_danger);
  }
  .side .countdown {
    font-size: 3.4em;
  }
  @container stage (aspect-ratio < 1) {
    .side .countdown {
      font-size: 1.8em;
    }
  }
`;
