import * as v from "valibot";
import { texts, whole } from "../schemas";
import { stateOf } from "./game";
import { starsFor } from "./lessons";
import { type Heading, headingEntries, type Round } from "./round";
import { type GameView, type Trouble, viewGame } from "./view";

/** What a teacher wants to know of a game that has ended. */
export interface Report
  extends
    Heading,
    Pick<GameView, "score" | "seconds" | "wordsPerMinute" | "accuracy" | "aim" | "keysRight" | "mistyped"> {
  id: string;
  /** When it ended, in milliseconds since 1970. */
  time: number;
  /** Every item of a practice was hit. */
  isWon: boolean;
  /** The pupil ended it early. */
  isStopped: boolean;
  /** For Listen and spell: `seen` if any word had to be shown because there was no voice. */
  listen?: "heard" | "seen";
  /** The stars earned in a lesson. One or more is a pass. */
  stars?: number;
  /** Each item that gave trouble. */
  items: readonly Trouble[];
  /** The wrong answers that could not be put down to one item. */
  strays: readonly string[];
  /** How many items of a list or a practice were never reached, and the first 200 of them. */
  unreachedCount: number;
  unreached: readonly string[];
}

const mostUnreached = 200;
const share = v.optional(v.number());

export const reportSchema: v.GenericSchema<unknown, Report> = v.object({
  ...headingEntries,
  id: v.string(),
  time: v.number(),
  score: whole,
  seconds: v.number(),
  wordsPerMinute: v.number(),
  accuracy: share,
  aim: share,
  keysRight: share,
  mistyped: texts,
  isWon: v.boolean(),
  isStopped: v.boolean(),
  listen: v.optional(v.picklist(["heard", "seen"])),
  stars: v.optional(whole),
  items: v.array(
    v.object({
      shown: v.string(),
      answer: v.string(),
      landed: whole,
      missed: whole,
      typed: texts,
      misaimed: whole,
    }),
  ),
  strays: texts,
  unreachedCount: whole,
  unreached: texts,
});

export function reportOf({ id, heading, game }: Round, time: number): Report {
  const view = viewGame(game);
  const { score, seconds, wordsPerMinute, accuracy, aim, keysRight, mistyped, left, lives } = view;
  const { setup, hasGlimpsed } = stateOf(game);
  const items = typeof setup.items === "function" ? [] : setup.items;
  const unreached = heading.size === undefined ? [] : view.unreached!;
  return {
    ...heading,
    id,
    time,
    ...{ score, seconds, wordsPerMinute, accuracy, aim, keysRight, mistyped },
    isWon: left === 0,
    isStopped: left !== 0 && lives > 0,
    ...(items.some(({ spokenIn }) => spokenIn) && { listen: hasGlimpsed ? "seen" : "heard" }),
    ...(setup.lesson && { stars: starsFor(view) }),
    items: view.troubles!,
    strays: view.strays!,
    // A game holds only a sample of a very long list, so count the rest as unreached too.
    unreachedCount: unreached.length + (heading.size ?? items.length) - items.length,
    unreached: unreached.slice(0, mostUnreached),
  };
}
