import type { Bullet, SheetPlan } from "../plan";

// A word processor pastes its bullets as symbols, some from a symbol font, and a tab after each.
const kinds: Record<Bullet, string> = {
  symbol: String.raw`[•◦▪▫■□●○‣⁃➢➤►✓✔☐\uf020-\uf0ff][ \t\xa0]*|[o§]\t`,
  dash: String.raw`[-*+–—·][ \t\xa0]+(?:\[[ x]\] )?`,
  number: String.raw`(?:\(?\d{1,6}\)|\d{1,6}\.)[ \t\xa0]+|\d{1,4}[.)](?=\p{L}{2})|\d{1,3}(?:\.\d{1,3}){1,3}\.\t`,
  bare: String.raw`\d{1,6}(?: {0,9}[-–:]|\.?[ºª])? +(?=\p{L})(?!.*\d)`,
  roman: String.raw`[IVXL]{1,7}[.)][ \t]+`,
  capital: String.raw`[A-Z][.)][ \t]+`,
  letter: String.raw`(?:\(?[a-z]\)|[a-z]\.)[ \t\xa0]+|[ivx]{2,5}[.)]\t`,
};

export const bulletKinds = Object.keys(kinds) as Bullet[];

export const bulletPattern = (some: readonly Bullet[], flags = "u"): RegExp =>
  new RegExp(String.raw`^[ \t]{0,40}(?:${some.map((kind) => kinds[kind]).join("|")})(?=\S)`, flags);

/**
 * Replaces each bullet or number with a space, so that its line still counts as an item. A
 * heading's bullet is removed with no space.
 */
export function dropBullets(
  text: string,
  { bullets, outline }: Pick<SheetPlan, "bullets" | "outline">,
): string {
  if (bullets.length === 0) return text;
  const heading = outline && bulletPattern([outline]);
  return text.replace(bulletPattern(bullets, "gmu"), (bullet) => (heading?.test(`${bullet}xx`) ? "" : " "));
}
