import { gameEvents } from "../game/game";
import type { LoadedSet } from "./loaded-set";
import { choose, replaceDefaults } from "./settings";
import type { FoundShows } from "./show-store";
import type { Show } from "./state";

/** A running game keeps its own set, and so does a host who chose one. */
export function withDefaultSet(show: Show): Show {
  if (!show.defaultSet || (show.set && (show.game || show.isChosen))) return show;
  return { ...show, set: show.defaultSet, isChosen: false };
}

export function offerSet(show: Show, defaultSet: LoadedSet, isFallback = false): Show {
  if (isFallback) return withDefaultSet({ ...show, defaultSet });
  const isChosen = show.isChosen && (show.defaultId ?? defaultSet.id) === defaultSet.id;
  return withDefaultSet({ ...show, defaultSet, defaultId: defaultSet.id, isChosen });
}

/** Joins stored shows to the one in memory, which may have gone on while they could not be read. */
export function resumeShow(show: Show, found: FoundShows): Show {
  const earlier = found.slice(0, -1);
  const { saved, set } = found.at(-1)!;
  const { game, drawn, isChosen, defaultId, screen, elapsed } = saved;
  const settings = choose(replaceDefaults(saved.settings, show.settings.defaults), show.settings.chosen);
  if (show.game) return { ...show, settings, earlier: game || isChosen ? found : earlier };
  if (show.isChosen && !game) return { ...show, settings, earlier };
  const resumed: Show = {
    ...show,
    settings,
    earlier,
    game,
    drawn,
    set,
    defaultId,
    screen: show.screen === "players" ? show.screen : screen,
    isChosen: isChosen && set !== undefined,
    cleared: undefined,
    rounds: game ? gameEvents(game).filter(({ type }) => type === "roundStarted").length : 0,
    clock: { elapsed },
    isPaused: drawn.length > 0,
    notice: game && { code: "resumed" },
  };
  return show.defaultSet ? offerSet(resumed, show.defaultSet, show.defaultId === undefined) : resumed;
}
