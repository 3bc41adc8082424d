import { tidy } from "./capitalise";

/** The same in every case and language: Turkish dots its capital İ and Greek drops its accents. */
export function keyOf(text: string): string {
  const key = tidy(text).toUpperCase();
  return /[İͰ-Ͽ]|\u0307/.test(key) ? key.toLocaleUpperCase("el").normalize().replaceAll("İ", "I") : key;
}
