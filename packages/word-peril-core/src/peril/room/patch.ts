import type { Json } from "../../type-guards";

/**
 * A change to a JSON value. `[value]` replaces it, `[]` removes it, and an object patches the
 * members of an object or array.
 */
export type Patch = [Json?] | { [key: string]: Patch };

type Members = Record<string, Json | undefined>;
const hasMembers = (value: unknown): value is Members => typeof value === "object" && value !== null;

const own = (members: Members, key: string): Json | undefined =>
  Object.hasOwn(members, key) ? members[key] : undefined;

/** The patch that turns `old` into `now`, or undefined if they are equal. */
export function diff(old: unknown, now: unknown): Patch | undefined {
  if (old === now) return undefined;
  if (now === undefined) return [];
  const isShorter = Array.isArray(old) && Array.isArray(now) && now.length < old.length;
  if (!hasMembers(old) || !hasMembers(now) || Array.isArray(old) !== Array.isArray(now) || isShorter)
    return [now as Json];
  const changes = Object.keys({ ...old, ...now }).flatMap((key) => {
    const change = diff(own(old, key), own(now, key));
    return change ? [[key, change] as const] : [];
  });
  return changes.length > 0 ? Object.fromEntries(changes) : undefined;
}

/** Applies a patch. Parts that have not changed keep their object identity. */
export function patched(old: unknown, patch: Patch): unknown {
  if (Array.isArray(patch)) return patch[0];
  const members = Object.entries({ ...(old as Members), ...patch }).flatMap(([key, value]) => {
    const now = Object.hasOwn(patch, key) ? patched(own(old as Members, key), patch[key]!) : value;
    return now === undefined ? [] : [[key, now] as const];
  });
  return Array.isArray(old) ? members.map(([, value]) => value) : Object.fromEntries(members);
}
