import { tidy } from "./capitalise";

/** Tidy text without an emoji's invisible characters, which keyboards do not all type alike. */
export const visibleText = (text: string): string => tidy(text).replace(/\p{DI}/gu, "");

/** A key for comparing texts that ignores case, including Turkish İ and the accents of Greek. */
export function keyOf(text: string): string {
  const key = visibleText(text).toUpperCase();
  return /[İͰ-Ͽ]|\u0307/.test(key) ? key.toLocaleUpperCase("el").normalize().replaceAll("İ", "I") : key;
}
