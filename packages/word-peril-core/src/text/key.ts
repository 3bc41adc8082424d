import { tidy } from "./capitalise";

/** A key for comparing texts that ignores case, including Turkish İ and the accents of Greek. */
export function keyOf(text: string): string {
  const key = tidy(text).toUpperCase();
  return /[İͰ-Ͽ]|\u0307/.test(key) ? key.toLocaleUpperCase("el").normalize().replaceAll("İ", "I") : key;
}
