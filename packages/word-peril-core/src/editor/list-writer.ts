import type { Shelf } from "../shelf/contract";
import type { ShelfList } from "../shelf/shelf-list";

// Deleting fewer characters than this counts as a correction, which needs no version.
const longDeletion = 20;

/** How many characters of the old text are not in the new one. */
function countRemoved(old: string, text: string): number {
  let [start, end] = [0, 0];
  const most = Math.min(old.length, text.length);
  while (start < most && old[start] === text[start]) start++;
  while (end < most - start && old.at(-1 - end) === text.at(-1 - end)) end++;
  return old.length - start - end;
}

/** Saves every edit, and keeps a version of whatever an edit takes away. While one write runs, typing is joined into the next. */
export class ListWriter {
  done: Promise<void> = Promise.resolve();
  readonly #waiting: { list: ShelfList; isTyping: boolean }[] = [];
  /** The list as it was before the current run of one-character deletions. */
  #fullest: ShelfList | undefined;
  readonly #kept = new WeakSet<ShelfList>();
  #isFirst = true;

  constructor(
    private readonly shelf: Shelf,
    private readonly written: () => Promise<void>,
  ) {}

  /** Makes the next edit save the list's present text as a version. */
  begin(): void {
    this.#isFirst = true;
    this.#fullest = undefined;
  }

  write(old: ShelfList, list: ShelfList): void {
    const removed = countRemoved(old.text, list.text);
    // Ordinary typing deletes at most one character, or replaces one when an accent is added.
    const isSmall = removed === 0 || (removed === 1 && list.text.length <= old.text.length);
    const isCorrection =
      removed < longDeletion && removed * 4 < old.text.length && !old.text.includes(list.text);
    const isNewText = old.text !== list.text;
    this.#fullest = removed === 1 && isSmall ? (this.#fullest ?? old) : undefined;
    const isLong =
      this.#fullest && (!list.text || this.#fullest.text.length - list.text.length >= longDeletion);
    if (isLong && !this.#kept.has(this.#fullest!)) {
      this.#kept.add(this.#fullest!);
      this.#queue(this.#fullest!, true);
      this.#queue(list, false);
    } else this.#queue(list, !isNewText || ((isSmall || isCorrection) && !this.#isFirst));
    this.#isFirst &&= !isNewText;
  }

  /** In a table, undo brings back what an edit takes away. So only the first edit since `begin` keeps a version. */
  writeRows(list: ShelfList): void {
    this.#queue(list, !this.#isFirst);
    this.#isFirst = false;
  }

  #queue(list: ShelfList, isTyping: boolean): void {
    const last = this.#waiting.at(-1);
    if (isTyping && last?.list.id === list.id) return void (last.list = list);
    this.#waiting.push({ list, isTyping });
    this.done = this.done.then(async () => {
      const next = this.#waiting.shift()!;
      await this.shelf.save(next.list, next);
      if (this.#waiting.length === 0) await this.written();
    });
  }
}
