import { capitalise } from "./capitalise";
import type { Language } from "./languages";

const ligatures: Record<string, string> = { Æ: "AE", Ǽ: "AÉ", Œ: "OE", Ĳ: "IJ", ẞ: "SS" };
const struckLetters: Record<string, string> = { Ł: "L", Ø: "O", Đ: "D", Ð: "D", Ħ: "H", Ŧ: "T" };
// Latin, Greek and Cyrillic with no combining marks: each code unit is a grapheme.
const needsSegmenting = /[^ -˿Ͱ-҂Ҋ-ԯ]/;
let segmenter: Intl.Segmenter | undefined;

function isAscii(text: string): boolean {
  return !/[^ -~]/.test(text);
}

/** Splits capitalised text into tiles. It returns a string when each character is one tile. */
export function splitTiles(capitals: string, { letters }: Language): string | string[] {
  if (isAscii(capitals)) return capitals;
  const text = capitals.replace(/[ÆǼŒĲẞ]/g, (ligature) =>
    letters.includes(ligature) ? ligature : ligatures[ligature]!,
  );
  if (!needsSegmenting.test(text)) return text;
  // An older browser has no segmenter. A letter and its marks are all that a puzzle needs kept together.
  if (!Intl.Segmenter) return text.match(/ |\P{M}\p{M}*|\p{M}+/gu) ?? [];
  const graphemes = (segmenter ??= new Intl.Segmenter("en"));
  // Word by word, so that a stray combining mark cannot swallow the space before it.
  return text.split(/( )/).flatMap((word) => Array.from(graphemes.segment(word), ({ segment }) => segment));
}

export function hasLetter(text: string): boolean {
  return /\p{L}/u.test(text);
}

/** The letter that reveals a tile, such as E for É. Undefined if the alphabet has none. */
export function foldLetter(tile: string, { letters, code }: Language): string | undefined {
  if (tile.length === 1 && letters.includes(tile)) return tile;
  if (!hasLetter(tile)) return undefined;
  if (code === "tr" && tile === "Î") return "İ";
  // Romanian is often typed with Turkish cedillas in place of its commas.
  if (code === "ro" && "ŞŢ".includes(tile)) return tile === "Ş" ? "Ș" : "Ț";
  const bare = tile.normalize("NFKD").replace(/\p{M}/gu, "").toUpperCase();
  const letter = struckLetters[bare] ?? bare;
  return letter.length === 1 && letters.includes(letter) ? letter : undefined;
}

/** The letter tiles of capitalised text that are not in the alphabet as they stand. */
export function foreignTiles(capitals: string, language: Language): string[] {
  const { foreign } = language;
  if (!foreign.test(capitals)) return [];
  return [...splitTiles(capitals, language)].filter((tile) => foreign.test(tile) && hasLetter(tile));
}

/** The letter that typed text stands for, if any. Cached, because it runs on every guess. */
export function letterNamed(typed: string, language: Language): string | undefined {
  const known = language.named.get(typed);
  if (known) return known;
  const letter = foldLetter(capitalise(typed, language), language);
  if (letter && typed.length === 1) language.named.set(typed, letter);
  return letter;
}
