// The part of the settings that belongs to a list, and goes wherever the list does.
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

/** Writes a change of those settings to the list that is chosen. */
export function keepWithList(before: Show, show: Show): Effect[] {
  const [old, { chosen }] = [before.settings.chosen, show.settings];
  if (old === chosen || !show.isChosen || !show.source || !before.isStoreRead || show.isLocked) return [];
  const hasChanged = [...keptNames, ...(chosen.runningOrder ? (["variantName"] as const) : [])].some(
    (name) => old[name] !== chosen[name],
  );
  return hasChanged ? [{ type: "keepShow", id: show.source.id, show: keptShowOf(show) }] : [];
}

/**
 * `show` has just been given another set, or its own afresh. A list brings its own show and takes it away again.
 * What was set up with no list stays for the first that has none, but for the pins.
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
  // It may have come in a stranger's link. A damaged one is left out, and the list still plays.
  errorOf(() => {
    const { eventTitle, look, prizes, variantName, runningOrder: order } = given;
    // A programme that was fitted to the last list is fitted to this one.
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
