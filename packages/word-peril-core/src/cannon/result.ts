import { type Result, resultItem, type ResultItem } from "../results/result";
import { stateOf } from "./game";
import { identityOf, type Item, pictureMark } from "./items";
import type { Round } from "./round";
import { stepsPerSecond } from "./rules";
import { itemsLeft } from "./state";

/** An item's clue and answer for a result. A word that is its own answer has no clue. */
export const namedItem = ({ shown, answers: [answer] }: Item): Pick<ResultItem, "clue" | "answer"> => ({
  clue: shown === answer || shown === pictureMark ? undefined : shown,
  answer: answer!,
});

/** The result of a round so far. It uses the same tallies as the round's report. */
export function resultOf({ id, heading, game }: Round, player: string, time: number): Result {
  const state = stateOf(game);
  const { tallies, setup, score, steps, lives } = state;
  const tallied = new Map(tallies.map((tally) => [identityOf(tally.item), tally]));
  // For a built-in list, report only the items that came up: nobody is meant to finish one.
  const items = heading.size === undefined ? tallies.map(({ item }) => item) : (setup.items as Item[]);
  return {
    version: 1,
    id,
    game: "cannon",
    list: { id: heading.listId ?? heading.mode, title: heading.list ?? heading.mode },
    player: { id: player, name: heading.name },
    time,
    seconds: Math.round(steps / stepsPerSecond),
    score,
    isFinished: setup.practice ? itemsLeft(state) === 0 : lives === 0,
    items: items.map((item) => {
      const { hits = 0, misaimed = 0, landed = 0, typed = [] } = tallied.get(identityOf(item)) ?? {};
      // A right answer with the wrong aim still shows that the word is known.
      const attempt = {
        isAnswered: hits + misaimed > 0,
        wrong: typed,
        hasSlipped: landed > 0 && misaimed === 0,
        isAbsent: landed === 0,
      };
      return resultItem(namedItem(item), attempt);
    }),
  };
}
