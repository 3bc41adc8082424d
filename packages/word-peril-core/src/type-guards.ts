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

/** A value that survives `JSON.stringify`. */
export type Json =
  null | boolean | number | string | readonly Json[] | { readonly [key: string]: Json | undefined };

/** The limit on depth also stops a cycle. */
export function isJson(value: unknown, depth = 32): value is Json {
  if (typeof value !== "object") return isText(value) || typeof value === "boolean" || Number.isFinite(value);
  if (value === null || depth === 0) return value === null;
  const isPart = (part: unknown): part is Json => isJson(part, depth - 1);
  const isPlain = Object.prototype.toString.call(value) === "[object Object]";
  return isListOf(isPlain ? Object.values(value).filter((part) => part !== undefined) : value, isPart);
}

export function copyOf<T>(json: T): T {
  return JSON.parse(JSON.stringify(json)) as T;
}
