/** Word Cannon's items for each level: what falls, what may be typed, and a note for afterwards. */
export type Levels = Readonly<
  Record<1 | 2 | 3, readonly { shown: string; answers: readonly string[]; note: string }[]>
>;

export function byLevel<T>(
  file: Record<1 | 2 | 3, Record<string, T>>,
  toItem: (shown: string, value: T) => Levels[1][number],
): Levels {
  const items = (level: 1 | 2 | 3): Levels[1] =>
    Object.entries(file[level]).map(([shown, value]) => toItem(shown, value));
  return { 1: items(1), 2: items(2), 3: items(3) };
}
