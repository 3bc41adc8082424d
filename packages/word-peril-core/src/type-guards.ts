// Checks for data that comes from outside: a save, a stored record, a caller without types.

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isWhole(value: unknown, least = 0, most = Infinity): value is number {
  return Number.isSafeInteger(value) && (value as number) >= least && (value as number) <= most;
}

export function isListOf<T>(value: unknown, isItem: (item: unknown) => item is T): value is T[] {
  // Spreading turns holes, which `every` skips, into undefined.
  return Array.isArray(value) && [...value].every((item) => isItem(item));
}
