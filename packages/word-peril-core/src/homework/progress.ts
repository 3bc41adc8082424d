// How far one pupil has come with an assignment, over any number of sittings.
import { isAnswered, type Outcome, type Result, resultItem, type ResultItem } from "../results/result";
import { tidy } from "../text/capitalise";
import { keyOf } from "../text/key";
import type { Assignment } from "./assignment";

export interface Progress {
  /** Its items are the assignment's, in the same order. */
  result: Result;
  /** The indexes of the items that are still to play. */
  open: readonly number[];
}

/** The results of one run of the game, for the items that were open when it began. */
export interface Sitting {
  items: readonly { place: number; item: ResultItem; isDone: boolean }[];
  score: number;
}

/** An item's clue and answer as the teacher wrote them, so that results match across games. */
export const writtenItem = ({
  clue,
  question,
  text,
}: Assignment["items"][number]): Pick<ResultItem, "clue" | "answer"> => ({
  clue: tidy(question ?? clue) || undefined,
  answer: tidy(text),
});

export function newProgress(
  { id: list, title, game, items }: Assignment,
  name: string,
  id: string,
  time: number,
): Progress {
  return {
    open: [...items.keys()],
    result: {
      ...{ version: 1, id, game, time, seconds: 0, score: 0, isFinished: false },
      list: { id: list, title },
      player: { id: keyOf(name), name },
      items: items.map((item) =>
        resultItem(writtenItem(item), { isAnswered: false, wrong: [], isAbsent: true }),
      ),
    },
  };
}

/** Merges an item's results. An earlier mistake still counts, so that reloading cannot erase it. */
function joinItems(earlier: ResultItem, later: ResultItem): ResultItem {
  const both = [earlier.outcome, later.outcome];
  // A platform keeps that an answer was wrong, but not what it was.
  const untyped = both.includes("wrong") ? [""] : [];
  return resultItem(earlier, {
    isAnswered: isAnswered(later.outcome),
    wrong: [...earlier.typed, ...later.typed, ...untyped],
    hasSlipped: earlier.outcome !== "absent" || later.outcome === "retried",
    isAbsent: both.every((outcome) => outcome === "absent"),
  });
}

/** Adds a sitting to `start`, the progress when it began. `last` is the latest progress. */
export function withSitting(start: Progress, last: Progress, sitting: Sitting): Progress {
  const items = [...start.result.items];
  for (const { place, item } of sitting.items) items[place] = joinItems(items[place]!, item);
  const done = new Set(sitting.items.flatMap(({ place, isDone }) => (isDone ? place : [])));
  const open = start.open.filter((place) => !done.has(place));
  // An item that is left half done starts again, so its points so far must not count.
  const score = open.length < last.open.length ? start.result.score + sitting.score : last.result.score;
  return { open, result: { ...last.result, items, score, isFinished: open.length === 0 } };
}

/** From 0 to 100. An answer after a slip is worth half, except in Wordguess, which is played by guessing. */
export function percentOf({ game, items }: Result): number {
  const worth: Partial<Record<Outcome, number>> = { right: 1, retried: game === "wordguess" ? 1 : 0.5 };
  return Math.round(
    (100 * items.reduce((sum, { outcome }) => sum + (worth[outcome] ?? 0), 0)) / items.length,
  );
}
