import { visitorOf } from "./day";
import type { LoadedSet } from "./loaded-set";
import type { Surroundings } from "./options";
import { choose, replaceDefaults } from "./settings";
import type { FoundShow } from "./show-formats";
import type { Show } from "./state";

/** A running game keeps its own set, and so does a host who chose one. */
export function withDefaultSet(show: Show): Show {
  if (!show.defaultSet || (show.set && (show.match || show.isChosen))) return show;
  return { ...show, set: show.defaultSet, isChosen: false };
}

export function offerSet(show: Show, defaultSet: LoadedSet, isFallback = false): Show {
  if (isFallback) return withDefaultSet({ ...show, defaultSet });
  const isChosen = show.isChosen && (show.defaultId ?? defaultSet.id) === defaultSet.id;
  return withDefaultSet({ ...show, defaultSet, defaultId: defaultSet.id, isChosen });
}

/**
 * Joins stored shows to the one in memory, which may have gone on while they could not be read. The newest
 * game that can be played comes back, unless one is running. Every other waits.
 */
export async function resumeShow(
  show: Show,
  found: readonly FoundShow[],
  { findVariant, now, keepClockRunning }: Surroundings,
): Promise<Show> {
  const newest = found.at(-1)!;
  const settings = choose(
    replaceDefaults(newest.saved.settings, show.settings.defaults),
    show.settings.chosen,
  );
  // Moves that were never written had revisions too, and time has run faster than they did.
  const revision = Math.max(show.revision + 1, newest.saved.revision + 1, Math.floor(now()));
  const games = found.filter(({ saved }) => saved.match);
  if (show.match) return { ...show, settings, revision, earlier: newest.saved.isChosen ? found : games };

  const variants = await Promise.all(
    games.map(({ saved }) => findVariant(saved.match!.variantName).catch(() => null)),
  );
  const isOwn = ({ saved }: FoundShow): boolean =>
    !saved.match!.hostless || !visitorOf(show) || !visitorOf(saved) || visitorOf(saved) === visitorOf(show);
  const index = variants.findLastIndex((variant, at) => variant !== null && isOwn(games[at]!));
  const { saved, set } = games[index] ?? newest;
  const match = games[index]?.saved.match;
  const earlier = (match ? found : games).filter(
    (each) => each !== games[index] && (each.saved.match || each.saved.isChosen),
  );
  const notice: Show["notice"] = match
    ? { code: "resumed" }
    : games.some(isOwn)
      ? { code: "other-variant" }
      : undefined;
  if (show.isChosen && !match) return { ...show, settings, revision, earlier, notice };
  const resumed: Show = {
    ...show,
    ...(match && {
      match,
      variant: variants[index]!,
      clock: { elapsed: saved.elapsed },
      isPaused: keepClockRunning ? saved.isPaused : match.drawn.length > 0,
      isHeld: saved.isHeld,
      isHalted: !keepClockRunning,
    }),
    settings,
    revision,
    earlier,
    notice,
    set,
    source: saved.source,
    defaultId: saved.defaultId,
    screen: show.screen === "players" ? show.screen : saved.screen,
    isChosen: saved.isChosen && set !== undefined,
    cleared: undefined,
  };
  return show.defaultSet ? offerSet(resumed, show.defaultSet, show.defaultId === undefined) : resumed;
}
