/** Two presses within this many milliseconds are one gesture. */
export const doublePressTime = 400;
// Extra pixels around the button, because a second tap never lands on quite the same spot.
const reach = 12;

/** Covers a button's place for a moment, so that a second tap reaches neither it nor what has replaced it. */
export function shieldButton(event: MouseEvent): void {
  const button = (event.target as Element).closest("button:not([data-repeats])");
  // `detail` is 0 for a click that came from a key or a script.
  if (!button || event.detail === 0) return;
  cover(button, doublePressTime);
}

/** Briefly blocks taps on a row of buttons that another player's move is about to change. */
export function shieldAll(row: Element | null): void {
  if (row?.querySelector("button")) cover(row, 2 * doublePressTime);
}

function cover(part: Element, milliseconds: number): void {
  const frame = part.closest<HTMLElement>(".frame")!;
  const shield = frame.querySelector<HTMLElement>(".shield")!;
  const [box, origin] = [part.getBoundingClientRect(), frame.getBoundingClientRect()];
  // The page may have scaled the element.
  const pixels = (length: number): string => `${(length * frame.offsetWidth) / origin.width}px`;
  Object.assign(shield.style, {
    left: pixels(box.left - origin.left - reach),
    top: pixels(box.top - origin.top - reach),
    width: pixels(box.width + 2 * reach),
    height: pixels(box.height + 2 * reach),
  });
  shield.animate({ visibility: ["visible", "visible"] }, milliseconds);
}
