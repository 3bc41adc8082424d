// How `$dates` and `$pictures` name a puzzle: by its text, or as `CLUE: TEXT` where that alone is not enough.
import { keyOf } from "../text/key";
import type { ListEntry } from "./entries";

export const keyWithClue = ({ clue, text }: Pick<ListEntry, "clue" | "text">): string =>
  `${keyOf(clue)}: ${keyOf(text)}`;
