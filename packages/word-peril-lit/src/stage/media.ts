const queries = new Map<string, MediaQueryList>();

/** A query is kept, since it stays up to date and making one in every frame is slow. */
function matches(query: string): boolean {
  if (!queries.has(query)) queries.set(query, matchMedia(query));
  return queries.get(query)!.matches;
}

export const isTouchScreen = (): boolean => matches("(pointer: coarse)");

export const prefersStillness = (): boolean => matches("(prefers-reduced-motion: reduce)");
