import type { Diagnostic } from "../lists/diagnostics";
import { parseList } from "../lists/read-list";
import type { Handout, ListFile } from "../session/list-source";
import { draftId } from "../shelf/drafts";
import { type ShelfPlace, SiteShelf } from "../shelf/site-shelf";
import type { Choices } from "./choices";
import { itemOf, type PlayedEntries, readPlayedEntries } from "./own-list";
import type { OwnList } from "./round";

// Word Cannon's use of the shelf and the reader, which a page fetches together.

export interface FoundList {
  list?: OwnList;
  diagnostics: readonly Diagnostic[];
}

const foundList = (
  { entries, diagnostics, ...more }: PlayedEntries,
  label: Omit<OwnList, "items">,
): FoundList => ({
  list: entries.length > 0 ? { ...label, ...more, items: entries.map(itemOf) } : undefined,
  diagnostics,
});

export function listOfFile(id: string, file: ListFile): FoundList {
  if ("failure" in file) return { diagnostics: [file.failure] };
  const parsed = parseList(file.bytes, { name: file.name });

  const name = parsed.reading?.title ?? file.name.replace(/\.\w{1,5}$/, "");
  return foundList(readPlayedEntries(parsed, {}), { id, name, isHeir: true });
}

/** With no id, it is the list that was typed here before there was a shelf. */
export async function listOnShelf(place: ShelfPlace, given: string): Promise<FoundList> {
  const id = given || draftId(`cannon:${place.storageKey}`);
  const found = await (await SiteShelf.open(place)).lists.toPlay(id);
  if (!found) return { diagnostics: [] };
  return foundList(readPlayedEntries(found.text, found.options), {
    id,
    name: found.name,
    isHeir: id.startsWith(draftId("cannon:")),
  });
}

export async function choicesOfHandout(
  place: ShelfPlace,
  handout: string | Handout,
): Promise<Partial<Choices>> {
  const { list, settings } = await (await SiteShelf.open(place)).addHandout(handout);
  const level = ([1, 2, 3] as const).find((each) => each === settings.level);
  return {
    mode: "own",
    listId: list.id,
    level,
    practice: settings.practice === true,
    listen: settings.listen === true,
    aimAssist: settings.aimAssist === true || undefined,
  };
}
