// What makes a show a daily one.
import type { Puzzle } from "../../board/playable";
import { dayAt, dayOf } from "../../daily/days";
import { flawOfDate, nothingForDay, scheduleOf } from "../../daily/schedule";
import type { Note } from "../../text/note";

import type { Puzzleset } from "../puzzleset/puzzleset";
import { placesIn } from "./answers";
import { depthOf, type Match, phaseOf, viewOf } from "./match";
import type { Surroundings } from "./options";
import type { SessionSnapshot } from "./protocol";
import type { Show } from "./state";

/** Nothing has happened but the start of its first round. */
export const isUntouched = (match: Match): boolean => depthOf(match.game) <= 1 && phaseOf(match) !== "over";

/** Another day's game could begin, and nothing would be lost. */
export const isBetweenGames = ({ match }: Show): boolean =>
  !match || phaseOf(match) === "over" || isUntouched(match);

/** Whom the program names. Each has their own game, first tries and streak. */
export const visitorOf = ({ settings }: Pick<Show, "settings">): string =>
  settings.defaults.players?.join() ?? "";

export function scheduled({ puzzles }: Puzzleset, day: number, perDay: number): Puzzle[] {
  // An answer that stands under two clues gives one round.
  return scheduleOf([...placesIn(puzzles).values()].map(([place]) => puzzles[place!]!))(day, perDay);
}

/** A game's part in a day, or why that day cannot be played. With no `date`, it is today. */
export function dayToPlay(
  show: Show,
  set: Puzzleset,
  { date, rounds }: { date: string | undefined; rounds: number },
  { tries, now }: Surroundings,
): Pick<Match, "day" | "ofDay" | "isLate"> | Note {
  const today = dayAt(now());
  const flaw = date === undefined ? undefined : flawOfDate(date, today);
  if (flaw) return flaw;
  const day = date === undefined ? today : dayOf(date);
  const ofDay = tries?.of(day, visitorOf(show))?.puzzles ?? scheduled(set, day, rounds);
  return ofDay.length > 0 ? { day, ofDay, isLate: day < today } : nothingForDay(day);
}

/** Keeps a day's first try from its first move. It is solved when people have solved all its puzzles. */
export function keepTry(show: Show, { tries }: Surroundings): Promise<unknown> | undefined {
  const { match } = show;
  if (match?.day === undefined || isUntouched(match)) return undefined;
  const { id, day, ofDay, isLate = false, computers, game } = match;
  const solved = viewOf(game).outcomes?.filter(
    ({ solvedBy }) => solvedBy !== undefined && !computers.some(({ player }) => player === solvedBy),
  );
  const isSolved =
    phaseOf(match) === "over"
      ? solved!.length >= Math.min(match.rounds, ofDay?.length ?? Infinity)
      : undefined;
  return tries?.keep(day, { id, isLate, puzzles: ofDay && [...ofDay], isSolved }, visitorOf(show));
}

export function dailyStatusOf(
  show: Show,
  { tries, now }: Surroundings,
): Pick<SessionSnapshot, "streak" | "daily"> | undefined {
  const today = dayAt(now());
  return tries?.status({ day: show.match?.day ?? today, id: show.match?.id }, today, visitorOf(show));
}
