/**
 * An immutable stack that pushes and pops in constant time. It is a skew binary list, not a plain
 * linked one, so its depth is logarithmic: a chain of 20,000 objects overflows `structuredClone`,
 * `JSON.stringify` and most debuggers.
 */
export type Stack<T> = { readonly size: number; readonly tree: Tree<T>; readonly rest: Stack<T> } | null;

interface Tree<T> {
  readonly top: T;
  readonly newer: Tree<T> | null;
  readonly older: Tree<T> | null;
}

export function push<T>(stack: Stack<T>, top: T): Stack<T> {
  const second = stack?.rest;
  return second && second.size === stack.size
    ? { size: stack.size * 2 + 1, tree: { top, newer: stack.tree, older: second.tree }, rest: second.rest }
    : { size: 1, tree: { top, newer: null, older: null }, rest: stack };
}

export function pop<T>({ size, tree, rest }: NonNullable<Stack<T>>): Stack<T> {
  if (!tree.newer || !tree.older) return rest;
  return { size: size >> 1, tree: tree.newer, rest: { size: size >> 1, tree: tree.older, rest } };
}

export function topFirst<T>(stack: Stack<T>): T[] {
  const items: T[] = [];
  for (let rest = stack; rest; rest = pop(rest)) items.push(rest.tree.top);
  return items;
}
