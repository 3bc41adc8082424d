/** Counts a global pattern's matches without keeping them, so that a limit costs little to check. */
export function matchesMoreThan(most: number, pattern: RegExp, text: string): boolean {
  let count = 0;
  if (text.length > most) while (count <= most && pattern.test(text)) count++;
  return count > most;
}

export function hasMoreLinesThan(most: number, text: string): boolean {
  return matchesMoreThan(most, /[^\s,;][^\r\n]*/g, text);
}
