import { type Look, paletteOf } from "word-peril-core";
import { isOwnPicture } from "../../stage/clue-picture";

export function stylesOf(look: Look): string {
  if (!look.colours && !look.background) return "";
  const { veil, ...palette } = paletteOf(look);
  const colours = Object.entries(palette).map(([name, colour]) => `--word-peril-${name}: ${colour};`);
  const picture = isOwnPicture(look.background)
    ? `--_picture: linear-gradient(${veil}, ${veil}), url(${look.background}) center / cover;`
    : "";
  return `:host { ${colours.join(" ")} ${picture} } .stage { color-scheme: ${palette.text === "#ffffff" ? "dark" : "light"} }`;
}
