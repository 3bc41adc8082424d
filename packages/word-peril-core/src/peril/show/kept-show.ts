// The settings that are saved with a word list, and are restored whenever that list is chosen.
import { errorOf } from "../../history/error";
import { keyOf } from "../../text/key";
import { placesIn } from "./answers";
import type { Effect } from "./messages";
import { checkSettings, choose, type KeptShow, type RunningPart, type SettingsChange } from "./settings";
import type { Show } from "./state";

export const keptNames = ["eventTitle", "look", "prizes", "runningOrder"] as const;

export const isOrder = (order: unknown): boolean =>
  Array.isArray(order) && order.every((part) => Array.isArray(part?.pinned ?? []) && part);

export const mapPins = (order: unknown, map: (pin: never) => unknown): unknown =>
  (order as RunningPart[] | undefined)?.map((part) => ({
    ...part,
    pinned: part.pinned?.map((pin) => map(pin as never) ?? null),
  }));

function keptShowOf({ settings: { chosen }, set }: Show): KeptShow {
  const { eventTitle, look, prizes, runningOrder, variantName } = chosen;
  const order = mapPins(runningOrder, (index: number) => set?.puzzles[index]?.text);
  return { eventTitle, look, prizes, runningOrder: order, variantName: runningOrder && variantName };
}

/** When one of those settings changes, saves them with the chosen list. */
export function keepWithList(before: Show, show: Show): Effect[] {
  const [old, { chosen }] = [before.settings.chosen, show.settings];
  if (old === chosen || !show.isChosen || !show.source || !before.isStoreRead || show.isLocked) return [];
  const hasChanged = [...keptNames, ...(chosen.runningOrder ? (["variantName"] as const) : [])].some(
    (name) => old[name] !== chosen[name],
  );
  return hasChanged ? [{ type: "keepShow", id: show.source.id, show: keptShowOf(show) }] : [];
}

/**
 * Applies the settings saved with a newly loaded list, and drops those of the previous list. Settings made
 * with no list carry over to a list that has none, except pins to puzzles that it lacks.
 */
export function withKeptShow(before: Show, show: Show, kept?: KeptShow): Show {
  const hadList = before.isChosen && before.source !== undefined;
  const given = kept ?? (hadList && before.source!.id !== show.source?.id ? {} : keptShowOf(before));
  const chosen: SettingsChange = { ...show.settings.chosen };
  if (keptNames.every((name) => chosen[name] === undefined && given[name] === undefined)) return show;
  for (const name of keptNames) delete chosen[name];
  let change: SettingsChange = {};
  const placeOf = (text: unknown): number | undefined =>
    typeof text === "string" && show.set ? placesIn(show.set.puzzles).get(keyOf(text))?.[0] : undefined;
  // The settings may come from a stranger's link. If they are invalid, the list plays without them.
  errorOf(() => {
    const { eventTitle, look, prizes, variantName, runningOrder: order } = given;
    // An empty running order means "fit it to the set", so a programme adapts to the new list.
    const fitted = before.settings.chosen.runningOrder && [];
    change = checkSettings({
      eventTitle,
      look,
      prizes,
      variantName,
      runningOrder: isOrder(order) ? mapPins(order, placeOf) : fitted,
    });
  });
  return { ...show, settings: choose({ ...show.settings, chosen }, change) };
}
