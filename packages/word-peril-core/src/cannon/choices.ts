import * as v from "valibot";
import type { ChoiceSchemas } from "../session/choices";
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

export const choiceSchemas: ChoiceSchemas<Choices> = {
  mode: v.picklist(["words", "maths", "trivia", "own"]),
  level: v.picklist([1, 2, 3]),
  name: v.string(),
  aimAssist: v.boolean(),
  sound: v.boolean(),
  practice: v.boolean(),
  listId: v.string(),
};
