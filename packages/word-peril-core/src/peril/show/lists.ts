// How a show gets its set: from the embedding program, the host's files, a saved list or a hand-out.
import type { Board } from "../../board/board";
import { dateOf, dayAt } from "../../daily/days";
import { flawOfDate } from "../../daily/schedule";
import { errorOf } from "../../history/error";
import { isUnsure } from "../../lists/diagnostics";
import { keptWhere, withoutLocked } from "../../session/choices";
import { diagnosticsOf, hasError, type ListCommand, type ListStatus } from "../../session/list-source";
import type { World } from "../../session/program";
import { isText } from "../../type-guards";
import type { SetSource } from "../puzzleset/from-shelf";
import { keptNames, withKeptShow } from "./kept-show";
import { type LoadedSet, takeSet } from "./loaded-set";
import type { EffectOf, MessageOf, Next } from "./messages";
import { checkSettings, choose, type KeptShow, type SettingsChange } from "./settings";
import { playableSet, settingsOf, type Show, withSettings } from "./state";

/** A variant's narrower rows are applied later, so that the set also serves the next game. */
function boardOf(show: Show): Board {
  const { rows, columns } = settingsOf(show).rules.board;
  return { rows, columns };
}

export const loadSet = (
  show: Show,
  source: SetSource,
  more?: Partial<EffectOf<"loadSet">>,
): EffectOf<"loadSet"> => ({
  type: "loadSet",
  source,
  board: boardOf(show),
  ...more,
  untitled: more?.untitled ?? "My list",
});

/** Makes `set` the host's choice. With no `set`, goes back to the default set. */
export const withChosen = (
  show: Show,
  set?: LoadedSet,
  from?: Pick<Show, "source" | "diagnostics">,
  kept?: KeptShow,
): Show =>
  withKeptShow(
    show,
    {
      ...show,
      set: set ?? show.defaultSet,
      isChosen: set !== undefined,
      source: undefined,
      diagnostics: undefined,
      cleared: undefined,
      readFor: undefined,
      screen: "setup",
      ...from,
    },
    kept,
  );

/** Switches to the default set, unless a game is running or the host has chosen another. */
export function withDefaultSet(show: Show): Show {
  if (!show.defaultSet || (show.set && (show.match || show.isChosen))) return show;
  return {
    ...show,
    set: show.defaultSet,
    isChosen: false,
    cleared: show.set === show.defaultSet ? show.cleared : undefined,
  };
}

export function offerSet(show: Show, defaultSet: LoadedSet, isFallback = false): Show {
  if (isFallback) return withDefaultSet({ ...show, defaultSet });
  const isChosen = show.isChosen && (show.defaultId ?? defaultSet.id) === defaultSet.id;
  return withDefaultSet({ ...show, defaultSet, defaultId: defaultSet.id, isChosen });
}

export const withoutDayError = (show: Show): Show =>
  show.diagnostics?.[0]?.code === "no-daily-puzzle" ? { ...show, diagnostics: undefined } : show;

export function openHandout(
  show: Show,
  { handout, player = "Player 1" }: Extract<ListCommand, { type: "openHandout" }>,
): Next {
  // Reopening a host's packed page must not replace a list that the host has since chosen in it.
  if (show.match || (show.isChosen && !isText(handout) && !handout?.settings?.hostless))
    return { state: show.settings.chosen.forVisitors ? { ...show, isLocked: true } : show };
  return { state: show, waitFor: loadSet(show, { handout }, { player }) };
}

const handedOut = [
  "rules",
  "minutes",
  "turnSeconds",
  "rounds",
  "order",
  "hostless",
  "computers",
  "variantName",
];

/** Applies a hand-out's settings. One with no host is locked and starts at once, for a pupil. */
function withHandoutSettings(
  show: Show,
  given: SettingsChange,
  player: string,
  isKnown: boolean,
  world: World,
): Show {
  const { defaults, chosen } = show.settings;
  const settings = given.hostless
    ? {
        defaults,
        chosen: {
          players: [player],
          ...keptWhere(chosen, (name) => (keptNames as readonly string[]).includes(name)),
          ...(isKnown && withoutLocked(chosen)),
          ...given,
          forVisitors: true,
          autoStart: true,
        },
      }
    : choose(show.settings, isKnown ? {} : given);
  return withSettings(
    { ...show, isHandout: true, isLocked: show.isLocked || given.hostless === true },
    settings,
    world,
  );
}

export function setLoaded(before: Show, { request, found }: MessageOf<"setLoaded">, world: World): Show {
  const { puzzleset, diagnostics, source, settings = {}, isGone, show: kept } = found;
  const chosen = puzzleset && withChosen(before, takeSet(puzzleset), { diagnostics, source }, kept);
  if (request.known !== undefined) {
    // This was a check for edits. Keep the stored copy if the list is unchanged or storage failed.
    if (chosen) return { ...chosen, screen: before.screen };
    return source || isGone
      ? { ...withChosen(before), diagnostics: isGone ? undefined : diagnostics }
      : before;
  }
  // With no set, the previous one stays and the diagnostics say why.
  if (!chosen) return { ...before, diagnostics, screen: "setup" };
  if ("files" in request.source && source && isUnsure(diagnostics))
    return { ...chosen, notice: { code: "unsure-list", id: source.id } };
  if (!("handout" in request.source)) return chosen;
  let show: Show = { ...chosen, screen: isText(request.source.handout) ? "players" : "setup" };
  const error = errorOf(() => {
    const given = checkSettings(keptWhere(settings, (name) => handedOut.includes(name)));
    show = withHandoutSettings(show, given, request.player!, before.source?.id === source?.id, world);
  });
  return error ? { ...before, diagnostics: diagnosticsOf(error), screen: "setup" } : show;
}

export function requestDefault(
  show: Show,
  list: EffectOf<"loadDefault">["list"],
  date: string,
  isAwaited?: boolean,
): Next {
  // A daily game has no fallback set, because players would take its puzzle for the day's.
  const mayFallBack = !show.set && !settingsOf(show).daily;
  const request = {
    type: "loadDefault",
    isSlow: true,
    list,
    date,
    board: boardOf(show),
    mayFallBack,
    isAwaited,
  } as const;
  const state = {
    ...show,
    defaultList: { request, diagnostics: [], ofDay: typeof list === "function" ? list : undefined },
  };
  return isAwaited ? { state, waitFor: request } : { state, effects: [request] };
}

/** The date whose list to fetch. An unplayable date gives today's, and is refused when the game starts. */
export const dateToLoad = (date: string | undefined, now: number): string =>
  date === undefined || flawOfDate(date, dayAt(now)) ? dateOf(dayAt(now)) : date;

/** Fetches a day's own list, where the program has one for each day and it is not loaded. */
export function requestDayList(show: Show, date: string | undefined, now: number): Next | undefined {
  const [{ ofDay, date: loaded }, wanted] = [show.defaultList, dateToLoad(date, now)];
  return ofDay && wanted !== loaded ? requestDefault(show, ofDay, wanted, true) : undefined;
}

/** Records how loading the default list went. Call it after the loaded set has been offered to `show`. */
export function withDefaultStatus(
  show: Show,
  { request, set, diagnostics: said }: MessageOf<"defaultLoaded">,
): Show {
  const playable = set && !show.isChosen && !show.match ? playableSet(show) : undefined;
  const cause = `None of the set's puzzles can be played. ${playable?.diagnostics[0]?.message ?? ""}`.trim();
  const diagnostics =
    playable?.puzzles.length === 0
      ? [{ severity: "error", code: "no-puzzles", message: cause } as const]
      : said;
  const hasFailed = hasError(diagnostics);
  return {
    ...show,
    defaultList: { diagnostics, ofDay: show.defaultList.ofDay, date: hasFailed ? undefined : request.date },
    diagnostics: hasFailed ? undefined : show.diagnostics,
  };
}

/** Once the host has chosen a set, the default list's status is hidden unless it has an error. */
export function listStatusOf({ isChosen, source, diagnostics, defaultList }: Show): ListStatus {
  return {
    isLoading: defaultList.request !== undefined && !isChosen,
    diagnostics:
      diagnostics ?? (isChosen && !hasError(defaultList.diagnostics) ? [] : defaultList.diagnostics),
    id: isChosen ? source?.id : undefined,
  };
}
