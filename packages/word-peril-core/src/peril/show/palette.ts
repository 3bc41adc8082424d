import type { Look } from "./settings";

type Colour = readonly number[];

const [black, white] = [
  [0, 0, 0],
  [255, 255, 255],
];
// WCAG AA asks for a contrast of 4.5. The extra 0.1 allows for rounding.
const readable = 4.6;
/** How much of a background picture shows through the stage's colour. */
const pictureShare = 0.25;

const colourOf = (hex: string): Colour => [1, 3, 5].map((at) => parseInt(hex.slice(at, at + 2), 16) || 0);
const hexOf = (colour: Colour): string =>
  `#${colour.map((part) => Math.round(part).toString(16).padStart(2, "0")).join("")}`;
const mix = (from: Colour, to: Colour, share: number): Colour =>
  from.map((part, at) => part + (to[at]! - part) * share);

function luminance(colour: Colour): number {
  const [red, green, blue] = colour.map((part) =>
    part <= 10.31 ? part / 3294.6 : ((part / 255 + 0.055) / 1.055) ** 2.4,
  );
  return 0.2126 * red! + 0.7152 * green! + 0.0722 * blue!;
}

function contrast(one: Colour, other: Colour): number {
  const [dark, light] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (light! + 0.05) / (dark! + 0.05);
}

/** Moves `from` towards `to` until `isEnough` accepts the colour. */
function nearest(from: Colour, to: Colour, isEnough: (colour: Colour) => boolean): Colour {
  for (let share = 0; share < 1; share += 0.02)
    if (isEnough(mix(from, to, share))) return mix(from, to, share);
  return to;
}

/**
 * A look's colours as the elements' CSS properties, without their `--word-peril-`. Each is moved towards black or
 * white just as far as it takes for all text to have WCAG AA contrast, also over any background picture.
 */
export function paletteOf({ colours = ["#070b24", "#ffd23f"], background }: Look): Record<string, string> {
  const [wanted, second] = colours.map(colourOf) as [Colour, Colour];
  const [text, opposite] =
    contrast(wanted, white) >= contrast(wanted, black) ? [white, black] : [black, white];
  // The background with the least contrast to the text.
  const worstOver = (stage: Colour): Colour => mix(stage, text, background ? pictureShare : 0.14);
  const stage = nearest(wanted, opposite, (colour) => contrast(worstOver(colour), text) >= readable + 1);
  const legible = (colour: Colour): Colour =>
    nearest(
      colour,
      text,
      (each) =>
        [opposite, worstOver(stage)].every((surface) => contrast(each, surface) >= readable) &&
        contrast(each, text) < contrast(stage, text),
    );
  const accent = legible(second);
  // The board is dark and its tiles are light in every look, as on television.
  const unused = text === white ? mix(stage, white, 0.12) : mix(stage, black, 0.65);
  const tile = nearest(second, white, (each) => contrast(each, black) >= 7 && contrast(each, unused) >= 2.5);
  const palette = {
    ...{
      stage,
      text,
      accent,
      tile,
      "on-accent": opposite,
      "on-tile": black,
      "shown-tile": white,
      "unused-tile": unused,
    },
    glow: mix(stage, text, 0.14),
    panel: text === white ? mix(stage, white, 0.1) : mix(stage, white, 0.6),
    muted: legible(mix(stage, text, 0.7)),
    danger: legible([230, 40, 60]),
    board: mix(stage, black, 0.8),
  };
  const named = Object.entries(palette).map(([name, colour]) => [name, hexOf(colour)]);
  return { ...Object.fromEntries(named), veil: hexOf([...stage, Math.ceil(255 * (1 - pictureShare))]) };
}
