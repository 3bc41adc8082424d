// Resumes a stored show, and restarts an auto-started game when the program's defaults arrive late.
import { dateOf, dayAt, isStillOpen } from "../../daily/days";
import { withoutLocked } from "../../session/choices";
import type { World } from "../../session/program";
import { applyAction } from "../game/game";
import { withHold } from "./holds";
import { offerSet, withoutDayError } from "./lists";
import type { LoadedSet } from "./loaded-set";
import { isUntouched, phaseOf } from "./match";
import type { MessageOf, Next } from "./messages";
import { closeGame, withoutMatch } from "./play";
import { resultOf } from "./ending";
import { choose, replaceDefaults, type SettingsLayers } from "./settings";
import type { FoundShow } from "./show-formats";
import { wantedVariant } from "./running-order";
import { settingsOf, type Show, toReadAgain, visitorOf, withSettings } from "./state";

/**
 * Merges stored shows into the one in memory, which may have changed while storage could not be read. The
 * newest playable game is resumed, unless a game is running. The others are kept in `earlier`.
 */
function joinShows(before: Show, { shows, variants }: MessageOf<"showsFound">, world: World): Show {
  const newest = shows.at(-1)!.saved;
  const isOverruled = before.given.locked && !newest.isHandout;
  const { defaults } = before.settings;
  // The program's look is not stored, so it counts as unchanged.
  const stored = replaceDefaults(
    { ...newest.settings, defaults: { ...newest.settings.defaults, look: defaults.look } },
    defaults,
  );
  const settings = choose(
    isOverruled ? { ...stored, chosen: withoutLocked(stored.chosen) } : stored,
    before.settings.chosen,
  );
  // Unsaved moves used revisions too. The time in milliseconds is higher than any of those.
  const revision = Math.max(before.revision + 1, newest.revision + 1, Math.floor(world.now));
  const roster = before.settings.chosen.players ? before.roster : newest.roster;
  const show = { ...withSettings({ ...before, roster }, settings, world), revision, movedFrom: undefined };
  const games = shows.filter(({ saved }) => saved.match);
  if (show.match) return { ...show, earlier: newest.isChosen ? shows : games };

  const isOwn = ({ saved }: FoundShow): boolean =>
    !saved.match!.hostless || !visitorOf(show) || !visitorOf(saved) || visitorOf(saved) === visitorOf(show);
  const index = shows.findLastIndex((each, at) => each.saved.match && variants[at] !== null && isOwn(each));
  const { saved, set } = shows.at(index)!;
  const match = shows[index]?.saved.match;
  const earlier = (match ? shows : games).filter(
    (each) => each !== shows[index] && (each.saved.match || each.saved.isChosen),
  );
  const notice: Show["notice"] = match
    ? { code: "resumed" }
    : games.some(isOwn)
      ? { code: "other-variant" }
      : undefined;
  if (show.isChosen && !match) return { ...show, earlier, notice };
  const holds = saved.isHeld ? withHold(show.holds, "host") : show.holds;
  const isChosen = saved.isChosen && set !== undefined && !isOverruled;
  const resumed: Show = {
    ...show,
    ...(match && {
      match,
      variant: variants[index]!,
      clock: { elapsed: saved.elapsed },
      pastWaits: saved.wait ? [saved.wait] : [],
      holds: show.given.keepClockRunning ? holds : withHold(holds, "restart"),
      freshFrom: saved.freshFrom ?? saved.revision,
      restart: { from: saved.revision, to: revision },
    }),
    earlier,
    notice,
    set: match || isChosen ? set : undefined,
    counted: saved.counted,
    source: saved.source,
    defaultId: saved.defaultId,
    isHandout: saved.isHandout,
    screen: show.screen === "players" ? show.screen : saved.screen,
    isChosen,
    cleared: undefined,
  };
  return show.defaultSet ? offerSet(resumed, show.defaultSet, show.defaultId === undefined) : resumed;
}

/** A visitor who comes back on another day gets that day's puzzles. What was played is kept as a result. */
function withoutOldDay(show: Show, world: World): Next {
  const [{ match }, { date }] = [show, settingsOf(show)];
  if (!match?.hostless || match.day === undefined) return { state: show };
  const isUnderWay = phaseOf(match) !== "over" && !isUntouched(match);
  const goesOn = isUnderWay && !date && (match.isLate || isStillOpen(match.day, world.now));
  if (goesOn || dateOf(match.day) === (date ?? dateOf(dayAt(world.now)))) return { state: show };
  const state = { ...withoutMatch(show, world), lastDay: undefined, notice: undefined };
  if (!isUnderWay) return { state };
  const ended = { ...show, match: { ...match, game: applyAction(match.game, { type: "endGame" }) } };
  return { state, effects: [{ type: "saveResults", change: resultOf(ended, world.now) }] };
}

export function resume(before: Show, found: MessageOf<"showsFound">, world: World): Next {
  const show = { ...toReadAgain(before), isStoreRead: before.isStoreRead || found.isStored === true };
  const { state, effects = [] } =
    found.shows.length > 0 ? withoutOldDay(joinShows(show, found, world), world) : { state: show };
  return { state, effects: found.isStored ? [{ type: "takeStored" }, ...effects] : effects };
}

/** A game that began by itself, and has had no move, begins again on a set that came late. */
export function withProgramsSet(
  before: Show,
  given: LoadedSet,
  isFallback: boolean | undefined,
  world: World,
): Show {
  const show = offerSet(withoutDayError(before), given, isFallback);
  const { match, set, isChosen } = show;
  if (!match || isChosen || set?.id === given.id || !isUntouched(match)) return show;
  const { autoStart, date } = settingsOf(show);
  return autoStart && (date || !match.isLate) ? withoutMatch(show, world) : show;
}

/**
 * Changes the settings, first loading any new variant. If the program changes the variant, an auto-started
 * game with no moves is closed.
 */
export function changeSettings(show: Show, settings: SettingsLayers, isProgram: boolean, world: World): Next {
  const name = wantedVariant(settings, show);
  if (!show.match && name !== (show.variant?.name ?? ""))
    return { state: show, waitFor: { type: "findVariant", name, settings, isProgram } };
  const changed = withSettings(show, settings, world);
  const isReplaced =
    isProgram &&
    name !== wantedVariant(show.settings, show) &&
    show.match &&
    isUntouched(show.match) &&
    settingsOf(show).autoStart;
  return isReplaced ? closeGame(changed, world) : { state: changed };
}
