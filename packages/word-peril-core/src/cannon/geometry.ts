import { pictureMark } from "./items";

// Lengths are in heights of a letter. y runs down from the top, and the cannon stands at the bottom centre.

/** The size of the playing field. */
export interface Field {
  width: number;
  height: number;
}

/** A rectangle of the field, by its top left corner. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

const letterWidth = 0.62;
const lineHeight = 1.2;
const longestLine = 24;
const beamRadius = 0.25;
const gap = 0.15;

// Characters above U+2E7F, such as Chinese and emoji, are mostly twice as wide.
const columnsOf = (text: string): number =>
  [...text].reduce((sum, character) => sum + (character > "\u2e7f" ? 2 : 1), 0);

export const pictureSide = 4.5;

/** Whether a question stands under a picture. A picture that is an emoji is its own label. */
export const hasCaption = (label: string, picture: string): boolean =>
  picture.startsWith("#") && label !== pictureMark;

/** A label broken into lines, and the size of the box around them. */
export function measure(
  label: string,
  field: Field,
  picture?: string,
): { lines: string[]; width: number; height: number } {
  if (picture !== undefined && !hasCaption(label, picture))
    return { lines: [label], width: pictureSide, height: pictureSide };
  const lines: string[] = [];
  for (const word of label.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && columnsOf(joined) <= longestLine) lines[lines.length - 1] = joined;
    else lines.push(word);
  }
  const side = picture === undefined ? 0 : pictureSide;
  const width = Math.min(field.width, Math.max(side, Math.max(...lines.map(columnsOf)) * letterWidth + 1));
  const height = Math.min(field.height / (side ? 4 : 2), lines.length * lineHeight + 0.4);
  return { lines, width, height: side + height };
}

export function crowds(a: Box, b: Box): boolean {
  return (
    a.x < b.x + b.width + gap &&
    b.x < a.x + a.width + gap &&
    a.y < b.y + b.height + gap &&
    b.y < a.y + a.height + gap
  );
}

/** Radians from straight up, positive to the right, and never below the horizon. */
export function angleTo(x: number, y: number, field: Field): number {
  return Math.atan2(x - field.width / 2, Math.max(0, field.height - y));
}

/** How far along the beam it meets a box, if it does. */
export function beamDistance(angle: number, box: Box, field: Field): number | undefined {
  const span = (from: number, size: number, origin: number, direction: number): number[] =>
    [from - beamRadius, from + size + beamRadius]
      .map((edge) => (edge - origin) / (direction || 1e-12))
      .sort((a, b) => a - b);
  const [left, right] = span(box.x, box.width, field.width / 2, Math.sin(angle));
  const [bottom, top] = span(box.y, box.height, field.height, -Math.cos(angle));
  const enter = Math.max(0, left!, bottom!);
  return enter <= Math.min(right!, top!) ? enter : undefined;
}
