/**
 * A tablet's keyboard covers the page without resizing it. While the game has the focus, this shrinks its
 * frame to the part that can still be seen. Returns the function that stops it.
 */
export function fitToVisibleArea(element: HTMLElement): () => void {
  const viewport = window.visualViewport;
  const fit = (): void => {
    const frame = element.shadowRoot?.querySelector<HTMLElement>(".frame");
    if (!frame || !viewport) return;
    const box = element.getBoundingClientRect();
    const isCovered =
      viewport.scale < 1.05 && viewport.height < innerHeight - 100 && element.matches(":focus-within");
    const height = Math.min(box.height, viewport.height);
    const top = Math.min(box.height - height, Math.max(0, viewport.offsetTop - box.top));
    frame.style.inset = isCovered ? `${top}px 0 ${box.height - top - height}px` : "";
  };
  for (const type of ["resize", "scroll"]) viewport?.addEventListener(type, fit);
  return () => {
    for (const type of ["resize", "scroll"]) viewport?.removeEventListener(type, fit);
  };
}
