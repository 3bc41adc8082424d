import * as v from "valibot";
import { whole } from "../schemas";
import type { ChoiceSchemas } from "../session/choices";
import type { Level } from "./items";
import { type Layout, layouts } from "./keyboards";
import { lessonCount } from "./lessons";

export const modes = ["words", "maths", "trivia", "own", "lessons"] as const;

/** What a player picks before a game. */
export interface Choices {
  mode: "words" | "maths" | "trivia" | "own" | "lessons";
  level: Level;
  name: string;
  aimAssist: boolean;
  sound: boolean;
  /** Plays an own list until every item is hit. */
  practice: boolean;
  /** Listen and spell: a practice in which the words are spoken and fall covered. For `words` and `own`. */
  listen: boolean;
  /** The name of the voice that reads them. The default is the one that suits the device's region. */
  voice?: string;
  layout: Layout;
  /** The lesson to play, from 1. For 0 or a locked lesson, the furthest open lesson is played. */
  lesson: number;
  /** The id of the list for the `own` mode. */
  listId: string;
}

export const defaultChoices: Choices = {
  mode: "words",
  level: 1,
  name: "",
  aimAssist: false,
  sound: true,
  practice: false,
  listen: false,
  layout: "qwerty",
  lesson: 0,
  listId: "",
};

export const choiceSchemas: ChoiceSchemas<Choices> = {
  mode: v.picklist(modes),
  level: v.picklist([1, 2, 3]),
  name: v.string(),
  aimAssist: v.boolean(),
  sound: v.boolean(),
  practice: v.boolean(),
  listen: v.boolean(),
  voice: v.string(),
  layout: v.picklist(layouts),
  lesson: v.pipe(whole, v.maxValue(lessonCount)),
  listId: v.string(),
};
