import easy from "./easy-puzzles.json";
import mix from "./puzzles.json";
import { type PuzzleSet, setOf } from "./set-of";

/** The set that Word Peril starts with in English: family-friendly, model-written, and all fitting the wheel's board. */
export const builtInPuzzles: PuzzleSet = setOf(mix);

/** Short, everyday words for children, model-written. */
export const easyPuzzles: PuzzleSet = setOf(easy);
