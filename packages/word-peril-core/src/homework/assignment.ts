import * as v from "valibot";
import type { ListEntry } from "../lists/entries";
import { texts } from "../schemas";
import { packLink } from "../shelf/link";
import { isPicture } from "../text/pictures";

/** Homework: a list, a game and its settings, none of which a pupil can change. */
export interface Assignment {
  version: 1;
  id: string;
  /** The class record keeps results with one title together. */
  title: string;
  game: "peril" | "wordguess" | "cannon";
  /** The words and clues, as the teacher wrote them. */
  items: readonly ListEntry[];
  /** The alphabet of the items. */
  language?: string;
  /** The game's settings. Those for time limits and rivals are ignored. */
  settings: Record<string, unknown>;
  /** Whether the pupil first sees a study card for each word. */
  teaches: boolean;
  /** The teacher's class record, to which a pupil's link leads. */
  classPage?: string;
}

export const [mostItems, longestTitle] = [500, 100];

const text = v.pipe(v.string(), v.maxLength(1000));
const short = v.pipe(v.string(), v.maxLength(longestTitle));

export const assignmentSchema: v.GenericSchema<unknown, Assignment> = v.object({
  version: v.literal(1),
  id: short,
  title: short,
  game: v.picklist(["peril", "wordguess", "cannon"]),
  items: v.pipe(
    v.array(
      v.object({
        text,
        clue: text,
        role: v.optional(v.picklist(["heading", "meaning"])),
        question: v.optional(text),
        others: v.optional(texts),
        figure: v.optional(text),
        picture: v.optional(v.pipe(v.string(), v.check(isPicture))),
        language: v.optional(short),
      }),
    ),
    v.nonEmpty(),
    v.maxLength(mostItems),
  ),
  language: v.optional(short),
  settings: v.record(v.string(), v.unknown()),
  teaches: v.boolean(),
  classPage: v.optional(v.pipe(text, v.regex(/^https?:\/\/[^\s#]+$/))),
});

/** Encodes an assignment for a URL. Resolves to undefined if it is too long. */
export const writeAssignment = (assignment: Assignment): Promise<string | undefined> => packLink(assignment);
