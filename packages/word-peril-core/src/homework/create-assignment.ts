import * as v from "valibot";
import { Refusal } from "../lists/diagnostics";
import { writeExact } from "../lists/exact";
import { readList } from "../lists/read-list";
import { freshSeed } from "../random";
import { itemKey } from "../results/class-record";
import { badLink, unpackLink } from "../shelf/link";
import { tidy } from "../text/capitalise";
import { note } from "../text/note";
import { isText } from "../type-guards";
import { type Assignment, assignmentSchema, longestTitle, mostItems } from "./assignment";
import { adapterOf } from "./games";

/** The index of each playable item, by the `itemKey` that the item has in the game's results. */
export function placesOf(assignment: Assignment): Map<string, number> {
  const places = new Map<string, number>();
  for (const [place, item] of assignment.items.entries()) {
    const name = adapterOf(assignment).nameOf(item, assignment);
    if (name && !places.has(itemKey(name))) places.set(itemKey(name), place);
  }
  return places;
}

/** The assignment with only those items that its game plays, each once. */
export function playablePart(assignment: Assignment): Assignment {
  const items = [...placesOf(assignment).values()].map((place) => assignment.items[place]!);
  if (items.length === 0) throw new Refusal(note("no-homework", "This game can play none of the list."));
  return { ...assignment, items };
}

/** Makes homework of the items that its game can play. It throws an error that has a `note` if there are none, or more than 500. */
export function createAssignment(
  given: Pick<Assignment, "title" | "game" | "items"> & Partial<Omit<Assignment, "version" | "id">>,
): Assignment {
  if (given.items.length > mostItems)
    throw new Refusal(
      note(
        "long-homework",
        "Homework may have {most} words, and this list has {count}. Make a shorter one.",
        {
          most: mostItems,
          count: given.items.length,
        },
      ),
    );
  const { settings = {}, teaches = false } = given;
  const title = tidy(given.title).slice(0, longestTitle);
  const language = given.language ?? readList(writeExact(given.items)).detected?.language;
  const assignment = playablePart({
    ...given,
    language,
    version: 1,
    id: freshSeed(),
    title,
    settings,
    teaches,
  });
  const { success, output } = v.safeParse(assignmentSchema, assignment);
  if (!success)
    throw new Refusal(note("long-homework/text", "A clue or an answer is too long for homework."));
  return output;
}

/** Checks an assignment from outside, or what `writeAssignment` wrote. It rejects with an error that has a `note`. */
export async function readAssignment(given: unknown): Promise<Assignment> {
  try {
    return playablePart(v.parse(assignmentSchema, isText(given) ? await unpackLink(given) : given));
  } catch {
    throw isText(given)
      ? badLink()
      : new Refusal(note("bad-homework", "This homework is damaged, or from a newer version."));
  }
}
