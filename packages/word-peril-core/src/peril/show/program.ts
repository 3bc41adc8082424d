// A show as a pure program: what each message does to it, what it still lacks, and which timers it needs.
import { dayAt, nextLookAt } from "../../daily/days";
import { mergeTries } from "../../daily/tries";
import { hasError } from "../../session/list-source";
import type { Program, RuntimeMessage, Timer, World } from "../../session/program";
import { keysOf } from "./answers";
import { elapsedAt, runClock } from "./clock";
import { perform, refusalNotice } from "./commands";
import { playThought, think, turnsOf } from "./computers";
import { countdownOf, withWait } from "./deadlines";
import { hasClock, isClockHeld } from "./holds";
import { keepWithList } from "./kept-show";
import { listStatusOf, loadSet, setLoaded, withDefaultStatus } from "./lists";
import { phaseOf, roundsPlayed } from "./match";
import type { Effect, Message, MessageOf, Next } from "./messages";
import type { SessionCommand, SessionSnapshot } from "./protocol";
import { canStart, dailyStatusOf, tryToKeep } from "./puzzle-source";
import { resultOf } from "./ending";
import { resume, withProgramsSet } from "./resume";
import { isToStart, snapshotOf } from "./snapshot";
import { wantedVariant } from "./running-order";
import { playableSet, settingsOf, type Show, withSettings } from "./state";
import { spinBetween } from "./suspense";

const secondsBetweenClockWrites = 5;

function recordsRead(before: Show, { facts, isWhole, drawn, cleared }: MessageOf<"recordsRead">): Next {
  const { match } = before;
  const show: Show = {
    ...before,
    ...facts,
    tries: facts.tries ? mergeTries(facts.tries, before.tries) : before.tries,
    ...(drawn && { match: { ...match!, drawn: [...match!.drawn, drawn] } }),
    ...(cleared && !match && { cleared: [...(before.cleared ?? []), ...cleared] }),
  };
  if (!isWhole) return { state: show };
  const set = playableSet(show);
  // The game may have been saved while saving its played puzzles failed, so mark them again.
  const isUnmarked =
    set &&
    match &&
    !match.ofDay &&
    match.day === undefined &&
    keysOf(match.drawn).some((key) => !show.played.has(key));
  return {
    state: {
      ...show,
      readFor: { set },
      screen: show.screen === "players" && canStart(show) ? "players" : "setup",
    },
    effects: isUnmarked ? [{ type: "markPlayed", set, puzzles: match.drawn }] : [],
  };
}

/** Starts the game if the `autoStart` setting is on. If the list failed, it stays on the error instead. */
function autoStart(show: Show): Next {
  const { isLoading, diagnostics } = listStatusOf(show);
  if (!isToStart(show) || !show.set || isLoading || hasError(diagnostics) || show.isClosed)
    return { state: show };
  const command = { type: show.match ? "nextRound" : "startGame" } as const;
  return { state: show, next: [{ type: "command", command, sender: { isAutomatic: true } }] };
}

function handle(show: Show, message: Message | RuntimeMessage, world: World): Next {
  switch (message.type) {
    case "command":
      // Do not report the refusal of an automatic command to the caller whose command triggered it.
      return { ...perform(show, message, world), ...(message.sender.isAutomatic && { refusal: undefined }) };
    case "open":
      return {
        state: show,
        waitFor: { type: "findShows" },
        next: show.screen === "loading" ? [{ type: "autoStart" }] : [],
      };
    case "autoStart":
      return autoStart(show);
    case "firstRound":
      return show.match ? autoStart(show) : { state: show };
    case "showsFound":
      return resume(show, message, world);
    case "variantFound": {
      const {
        request: { name, settings, isProgram },
        variant,
        error,
      } = message;
      if (!error)
        return {
          state: {
            ...(settings ? withSettings(show, settings, world) : show),
            variant,
            missingVariant: undefined,
          },
        };
      // If a person chose the missing variant, drop the choice. If the program or a stored show asked for it,
      // keep the setting, so that a different game does not start in its place.
      const asked = settings && isProgram ? withSettings(show, settings, world) : show;
      const missingVariant = settings && !isProgram ? show.missingVariant : { name, problem: error.message };
      return {
        state: { ...asked, notice: refusalNotice(error), missingVariant },
        refusal: settings && error,
      };
    }
    case "setLoaded":
      return { state: { ...setLoaded(show, message, world), isListStale: false } };
    case "defaultLoaded": {
      const { request, set = message.fallback } = message;
      if (request !== show.defaultList.request) return { state: show };
      const offered = set ? withProgramsSet(show, set, !message.set, world) : show;
      return {
        state: withDefaultStatus(offered, message),
        next: request.isAwaited ? [] : [{ type: "autoStart" }],
      };
    }
    case "recordsRead":
      return recordsRead(show, message);
    case "timeUp": {
      const { wait } = show;
      if (wait?.key !== message.key || wait.clock.since === undefined) return { state: show };
      const command = wait.deadline.move as SessionCommand;
      const next = perform(
        { ...show, wait: { ...wait, isSpent: true } },
        { type: "command", command, sender: { isTimed: true } },
        world,
      );
      const { refusal } = next;
      return refusal ? { ...next, effects: [{ type: "reportMove", source: "deadline", refusal }] } : next;
    }
    case "computerDue":
      return think(show, message.seat);
    case "thought":
      return playThought(show, message, world);
    case "spinOver":
      return { state: { ...show, spin: show.spin && { ...show.spin, isTurning: false, before: undefined } } };
    case "tick": {
      const isDue =
        isCountingDown(show) ||
        Math.round(elapsedAt(show.clock, world.now) / 1000) % secondsBetweenClockWrites === 0;
      return { state: { ...show }, effects: isDue && isRunning(show) ? [{ type: "saveClock" }] : [] };
    }
    case "watched":
      return { state: { ...show, isWatched: message.isWatched } };
    case "closing":
      return { state: { ...show, isClosed: true, spin: undefined } };
  }
}

/** What follows from a change of game: its revision, a spin, the day's try and the result. */
function afterChange(before: Show, show: Show, now: number): Next {
  const [old, { match }] = [before.match, show];
  if (match?.game === old?.game) return { state: show };
  const isSameMatch = match && match.id === old?.id;
  const isMove = isSameMatch && show.movedFrom !== undefined;
  const revision = Math.max(show.revision, before.revision + 1);
  const isSameRound =
    show.restart !== before.restart || (isMove && roundsPlayed(match) === roundsPlayed(old));
  const hasEnded = isSameMatch && phaseOf(match) === "over" && phaseOf(old) !== "over";
  const added = tryToKeep(show);
  const state = {
    ...show,
    revision,
    matchSince: isSameMatch ? show.matchSince : now,
    freshFrom: isSameRound ? show.freshFrom : revision,
    spin: isMove ? spinBetween(old.game, match.game, show, now) : undefined,
    ...(added && { tries: { ...show.tries, ...added } }),
    ...(hasEnded && { match: { ...match, endedAt: now } }),
  };
  const effects: Effect[] = added ? [{ type: "saveTry", added }] : [];
  const isPractice = hasEnded && match.day !== undefined && dailyStatusOf(state, now).daily.isPractice;
  if (hasEnded) effects.push({ type: "saveResults", change: resultOf(state, now, isPractice) });
  return { state, effects };
}

/** What must be read or fetched before the next message: the list, then the variant, then the records. */
function whatIsLacking(show: Show): Effect | undefined {
  const { match, source, set, variant } = show;
  if (show.isListStale && source && show.isChosen && !match)
    return loadSet(show, { id: source.id }, { untitled: set?.title, known: source.fingerprint });
  const name = wantedVariant(show.settings, show);
  if (!match && name !== (variant?.name ?? "") && name !== show.missingVariant?.name)
    return { type: "findVariant", name };
  const playable = playableSet(show);
  return show.readFor && show.readFor.set === playable
    ? undefined
    : { type: "readRecords", set: playable, isDaily: settingsOf(show).daily };
}

const isCountingDown = ({ wait }: Show): boolean => wait?.clock.since !== undefined && !wait.deadline.quiet;
export const isRunning = ({ clock, wait }: Show): boolean => (clock.since ?? wait?.clock.since) !== undefined;

const storedParts = (show: Show): unknown[] => [
  ...[
    show.screen,
    show.settings,
    show.set,
    show.isChosen,
    show.source,
    show.match,
    show.earlier,
    show.counted,
  ],
  ...[show.holds.includes("host"), show.isTouched],
];

export const program: Program<Show, Message, Effect, SessionSnapshot> = {
  update(before, message, world) {
    const step = handle(before, message, world);
    if (step.state === before) return step;
    const changed = afterChange(before, step.state, world.now);
    const waiting = withWait(before, changed.state, world.now);
    const state: Show = {
      ...waiting,
      turns: turnsOf(before, waiting, world.now),
      clock: runClock(
        waiting.clock,
        hasClock(waiting) && !isClockHeld(waiting) && !waiting.isClosed,
        world.now,
      ),
    };
    const effects = [...(step.effects ?? []), ...(changed.effects ?? [])];
    effects.push(...keepWithList(before, state));
    const old = storedParts(before);
    if (state.isTouched && storedParts(state).some((part, index) => part !== old[index]))
      effects.push({ type: "save" });
    else if (isRunning(before) && (state.clock !== before.clock || state.wait?.clock !== before.wait?.clock))
      effects.push({ type: "saveClock" });
    return { ...step, state, effects, waitFor: step.waitFor ?? whatIsLacking(state) };
  },

  timers(show, now) {
    const { isWatched, clock, wait, spin, turns = [], revision, match } = show;
    const timers: Timer<Message>[] = turns.flatMap(({ seat, at, isAsked }) =>
      isAsked ? [] : { key: `computer ${seat} ${at}`, at, message: { type: "computerDue", seat } },
    );
    if (wait?.clock.since !== undefined) {
      const at = now + countdownOf(show, now)!.left;
      timers.push({
        key: `deadline ${wait.key} ${wait.clock.since}`,
        at,
        message: { type: "timeUp", key: wait.key },
      });
    }
    if (spin?.isTurning)
      timers.push({ key: `spin ${revision}`, at: spin.endsAt, message: { type: "spinOver" } });
    const ticking = clock.since === undefined ? isCountingDown(show) && wait!.clock : clock;
    if (isWatched && ticking)
      timers.push({
        key: `tick ${ticking.since}`,
        at: now + 1000 - (elapsedAt(ticking, now) % 1000),
        message: { type: "tick" },
      });
    if (isWatched && match?.day !== undefined)
      timers.push({ key: "day", at: nextLookAt(now), message: { type: "tick" } });
    return timers;
  },

  snapshot: snapshotOf,

  moment(show, now) {
    const { left = 0, isRunning } = countdownOf(show, now) ?? {};
    return `${Math.floor(elapsedAt(show.clock, now) / 1000)} ${Math.ceil(left / 1000)} ${isRunning} ${show.match?.day && dayAt(now)}`;
  },
};
