import type { Diagnostic } from "../../lists/diagnostics";
import { parseList } from "../../lists/read-list";
import type { ListFile, ShelfSource } from "../../session/list-source";
import { draftId } from "../../shelf/drafts";
import { type ShelfPlace, SiteShelf } from "../../shelf/site-shelf";
import { pictureId } from "../../text/pictures";
import type { Choices } from "../choices";
import { itemOf, type PlayedEntries, readPlayedEntries } from "../own-list";
import type { OwnList } from "../round";

// The parts of Word Cannon that need the shelf and the list reader. They are loaded on demand.

export interface FoundList {
  list?: OwnList;
  diagnostics: readonly Diagnostic[];
  handedOut?: Partial<Choices>;
}

const foundList = (
  { entries, diagnostics, ...more }: PlayedEntries,
  label: Omit<OwnList, "items">,
): FoundList => ({
  list:
    entries.length > 0
      ? {
          ...label,
          ...more,
          items: entries.map(itemOf),
          pictures: Object.fromEntries(
            entries.flatMap(({ picture }) => (picture ? [[pictureId(picture), picture]] : [])),
          ),
        }
      : undefined,
  diagnostics,
});

export function listOfFile(id: string, file: ListFile): FoundList {
  if ("failure" in file) return { diagnostics: [file.failure] };
  const parsed = parseList(file.bytes, { name: file.name });

  const name = parsed.reading?.title ?? file.name.replace(/\.\w{1,5}$/, "");
  return foundList(readPlayedEntries(parsed, {}), { id, name, isHeir: true });
}

/**
 * Loads a list from the shelf. An empty id means this game's draft. A handout also sets choices.
 */
export async function listOnShelf(place: ShelfPlace, source: ShelfSource): Promise<FoundList> {
  const isDraft = "id" in source && !source.id;
  const { list, settings } = await SiteShelf.find(
    place,
    isDraft ? { id: draftId(`cannon:${place.storageKey}`) } : source,
  );
  if (!list) return { diagnostics: [] };
  const { id, name, text, options } = list;
  const level = ([1, 2, 3] as const).find((each) => each === settings.level);
  return {
    ...foundList(readPlayedEntries(text, options), { id, name, isHeir: id.startsWith(draftId("cannon:")) }),
    ...("handout" in source && {
      handedOut: {
        mode: "own",
        listId: id,
        practice: settings.practice === true,
        listen: settings.listen === true,
        ...(level && { level }),
        ...(settings.aimAssist === true && { aimAssist: true }),
      },
    }),
  };
}
