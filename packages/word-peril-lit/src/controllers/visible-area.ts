import type { ReactiveController, ReactiveElement } from "lit";

/**
 * A tablet's keyboard covers the page without resizing it. While the game has the focus, this shrinks its
 * frame to the part that can still be seen.
 */
export class VisibleAreaController implements ReactiveController {
  constructor(private readonly host: ReactiveElement) {
    host.addController(this);
  }

  hostConnected(): void {
    for (const type of ["resize", "scroll"]) window.visualViewport?.addEventListener(type, this);
  }

  hostDisconnected(): void {
    for (const type of ["resize", "scroll"]) window.visualViewport?.removeEventListener(type, this);
  }

  handleEvent(): void {
    const viewport = window.visualViewport!;
    const frame = this.host.shadowRoot?.querySelector<HTMLElement>(".frame");
    if (!frame) return;
    const box = this.host.getBoundingClientRect();
    const isCovered =
      viewport.scale < 1.05 && viewport.height < innerHeight - 100 && this.host.matches(":focus-within");
    const height = Math.min(box.height, viewport.height);
    const top = Math.min(box.height - height, Math.max(0, viewport.offsetTop - box.top));
    frame.style.inset = isCovered ? `${top}px 0 ${box.height - top - height}px` : "";
  }
}
