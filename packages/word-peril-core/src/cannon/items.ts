import * as v from "valibot";
import type { Dice } from "../random";
import { visibleText } from "../text/key";
import { isListOf, isObject, isText } from "../type-guards";

/** Something that falls, what may be typed for it, and a note to show once it is hit. */
export interface Item {
  shown: string;
  answers: readonly string[];
  note?: string;
  /** Falls in place of `shown`: emoji, or a key of the snapshot's `pictures`. */
  picture?: string;
  /** A language tag. With it, the item is spoken in that language and falls covered. */
  spokenIn?: string;
}

/** A mode: a list of items, or a function that makes one with the game's seeded dice. */
export type Source = readonly Item[] | ((dice: Dice) => Item);

export type Level = 1 | 2 | 3;

export function isItem(value: unknown): value is Item {
  return (
    isObject(value) &&
    isText(value.shown) &&
    isListOf(value.answers, isText) &&
    [value.note, value.spokenIn, value.picture].every((text) => text === undefined || isText(text)) &&
    value.answers.some((answer) => answer.trim() !== "")
  );
}

/** Text as it is compared. Tidying also undoes a tablet's curly apostrophes. */
export function comparable(text: string): string {
  return visibleText(text).toLowerCase();
}

export const itemSchema = /* @__PURE__ */ v.custom<Item>(isItem);

/** A key that identifies an item by its content, so that it still matches after a save. */
export const identityOf = ({ shown, answers }: Item): string => `${shown}\n${answers[0]}`;

/** The `shown` of a picture that has no clue. */
export const pictureMark = "🖼";
