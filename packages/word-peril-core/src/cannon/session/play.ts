// Playing a session's round, and keeping what comes of it: the game itself, its high score and its report.
import { errorOf, invalidAction } from "../../history/error";
import { withChoice } from "../../session/choices";
import { cleanName } from "../../text/name";
import type { Choices } from "../choices";
import { advance, applyAction, stateOf } from "../game";
import { type Report, reportOf } from "../report";
import type { Heading, Round } from "../round";
import { restoreGame, saveGame } from "../save";
import type { Action } from "../state";
import { sums } from "../sums";
import { type Contest, highScore } from "./high-scores";
import { changed, type PupilChange, pupilId, scoreKey } from "./pupils";
import { choicesFor, inTurn, isUnderWay, lessonsFor, type Next, pupilNamed, type State } from "./state";

type Change = (state: State) => Next;

const contestOf = ({ mode, level, name, listId }: Heading): Contest => ({ mode, level, name, list: listId });

const changePupil =
  (name: string, change: PupilChange): Change =>
  (state) => ({
    state: {
      ...state,
      pupils: { ...state.pupils, [pupilId(name)]: changed(pupilNamed(state, name), change) },
    },
    effects: [{ type: "changePupil", id: pupilId(name), change }],
  });

function keepGame(state: State): Next {
  const { id, heading, game } = state.round!;
  if (!heading.isPractice && stateOf(game).events.length === 0) return { state };
  const round = { id, heading, place: state.given.storageKey, game: saveGame(game) };
  return changePupil(heading.name, { type: "pause", round })(state);
}

function keepScore(state: State): Next {
  const { heading, game } = state.round!;
  const other = { scores: { [scoreKey(contestOf(heading))]: stateOf(game).score } };
  return heading.isPractice ? { state } : changePupil(heading.name, { type: "join", other })(state);
}

const keepReport =
  (report: Report): Change =>
  (state) => {
    const { tallies, strays } = stateOf(state.round!.game);
    const { stars, tricky } = pupilNamed(state, report.name);
    // Keep no report of a game in which nothing happened: it would push out a real one.
    const kept = tallies.length + strays.length > 0 ? report : undefined;
    return changePupil(report.name, { type: "finish", id: report.id, report: kept, tallies })({
      ...state,
      report,
      unsigned: { stars, tricky },
      names: kept?.name
        ? [kept.name, ...state.names.filter((name) => name !== pupilNamed(state, kept.name).name)]
        : state.names,
    });
  };

/**
 * Moves a finished round that had no name to a named pupil. After a lesson, the unnamed player's
 * stars move too.
 */
function sign(state: State, name: string): Next {
  const { round, report, unsigned } = state;
  const stars = report!.layout ? pupilNamed(state, "").stars : undefined;
  return inTurn(
    { ...state, round: { ...round!, heading: { ...round!.heading, name } } },
    keepScore,
    stars && changePupil(name, { type: "join", other: { stars } }),
    keepReport({ ...report!, name }),
    changePupil("", { type: "unsign", id: report!.id, ...unsigned!, ...(stars && { stars: {} }) }),
  );
}

export const choose =
  (chosen: Partial<Choices>): Change =>
  (state) => {
    const old = choicesFor(state);
    const id = pupilId(chosen.name ?? old.name);
    const isOtherCourse = id !== pupilId(old.name) || (chosen.layout ?? old.layout) !== old.layout;
    const { choices, change } = withChoice(state.choices, { ...(isOtherCourse && { lesson: 0 }), ...chosen });
    const name = cleanName(chosen.name ?? "");
    return inTurn(
      {
        ...state,
        choices,
        ...(id !== pupilId(old.name) && { stored: { ...state.stored, ...state.pupils }, pupils: {} }),
      },
      (state) => ({
        state,
        effects: [
          { type: "saveChoices", change },
          ...(id in state.pupils || id in state.stored ? [] : [{ type: "readPupil", id } as const]),
        ],
      }),
      name !== "" && state.screen === "game" && state.report?.name === "" && ((state) => sign(state, name)),
    );
  };

export const act =
  (command: Action | { type: "advance"; milliseconds: number }, now: number): Change =>
  (state) => {
    if (!state.round || state.isSetAside) throw invalidAction("No game has started.");
    const old = state.round.game;
    const game = command?.type === "advance" ? advance(old, command.milliseconds) : applyAction(old, command);
    if (game === old || state.report) return { state };
    const [before, after, round] = [stateOf(old), stateOf(game), { ...state.round, game }];
    const report = after.phase === "over" ? reportOf(round, now) : undefined;
    return inTurn(
      { ...state, round },
      // Save the score at once, so that closing the page during a game loses nothing.
      after.score > before.score && keepScore,
      report
        ? keepReport(report)
        : (after.events !== before.events || after.phase !== before.phase) && keepGame,
      report?.stars ? choose({ lesson: Math.min(report.lesson! + 1, lessonsFor(state).length) }) : undefined,
    );
  };

export const ifUnderWay =
  (action: Action, now: number): Change =>
  (state) =>
    isUnderWay(state) ? act(action, now)(state) : { state };

/** Starts or resumes a round. Any round under way is stopped first, so that its report is kept. */
export const begin =
  (round: Round, now: number, isFound = false): Change =>
  (before) =>
    inTurn(before, ifUnderWay({ type: "stop" }, now), (state) => {
      const { heading } = round;
      const best = highScore(pupilNamed(state, heading.name), state.sharedScores, contestOf(heading));
      return keepGame({
        ...state,
        round,
        screen: "game",
        page: "welcome",
        report: undefined,
        isSetAside: false,
        isFound,
        gameNumber: (state.gameNumber ?? 0) + 1,
        scoreToBeat: heading.isPractice ? Infinity : best,
      });
    });

/** Pauses the round that is under way, and leaves it among the pupil's unfinished games. */
export const setAside =
  (now: number): Change =>
  (state) =>
    inTurn(state, ifUnderWay({ type: "pause" }, now), (state) => ({ state: { ...state, isSetAside: true } }));

/** The chosen pupil's newest unfinished game that `isWanted` accepts, restored and paused. */
export function leftGame(state: State, isWanted: (heading: Heading) => boolean): Round | undefined {
  for (const { id, place, heading, game: saved } of pupilNamed(state, choicesFor(state).name).unfinished) {
    let game;
    if (place !== state.given.storageKey || !isWanted(heading)) continue;
    if (errorOf(() => (game = restoreGame(saved, sums(heading.level))))) continue;
    // The text box starts empty, so clear the saved text. That needs the game to be running.
    const actions: Action[] = [{ type: "resume" }, { type: "type", text: "" }, { type: "pause" }];
    return { id, heading, game: actions.reduce(applyAction, game!) };
  }
  return undefined;
}
