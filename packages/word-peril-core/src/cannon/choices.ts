import type { ChoiceChecks } from "../storage/choices";
import { isBoolean, isText, isWhole } from "../type-guards";
import type { Level } from "./items";

/** What a player picks before a game. */
export interface Choices {
  mode: "words" | "maths" | "trivia" | "own";
  level: Level;
  name: string;
  aimAssist: boolean;
  sound: boolean;
  /** Plays an own list until every item is hit. */
  practice: boolean;
  /** The id of the own list. */
  listId: string;
}

export const defaultChoices: Choices = {
  mode: "words",
  level: 1,
  name: "",
  aimAssist: false,
  sound: true,
  practice: false,
  listId: "",
};

export const choiceChecks: ChoiceChecks<Choices> = {
  mode: (value) => ["words", "maths", "trivia", "own"].includes(value as string),
  level: (value) => isWhole(value, 1, 3),
  name: isText,
  aimAssist: isBoolean,
  sound: isBoolean,
  practice: isBoolean,
  listId: isText,
};
