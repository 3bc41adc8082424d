// Where a game's puzzles come from: its set, shuffled or in order, or a list that is fixed beforehand, as a day's is.
import type { Puzzle } from "../../board/playable";
import { dayAt, dayOf } from "../../daily/days";
import { flawOfDate, nothingForDay, scheduleOf } from "../../daily/schedule";
import { dailyStatus, newTry, type Tries, tryOn } from "../../daily/tries";
import type { Note } from "../../text/note";
import type { Puzzleset } from "../puzzleset/puzzleset";
import { keyOf } from "../../text/key";
import { dailyPuzzles, keysOf, roundsLeft } from "./answers";
import { isUntouched, type Match, phaseOf, roundsPlayed, viewOf } from "./match";
import type { SessionSnapshot } from "./protocol";
import { pinsOf } from "./running-order";
import { playableSet, settingsOf, type Show, visitorOf } from "./state";

export interface PuzzleSource {
  /** `total` and `left` count rounds, not puzzles. */
  total: number;
  left: number;
  /** The next puzzle of a fixed list. Without this, it is drawn from the record of played puzzles. */
  next?(): Puzzle | undefined;
}

const scheduled = ({ puzzles }: Puzzleset, day: number, perDay: number): Puzzle[] =>
  scheduleOf(dailyPuzzles(puzzles))(day, perDay);

export function sourceOf(show: Show): PuzzleSource {
  const [{ match }, set, { daily, rounds }] = [show, playableSet(show), settingsOf(show)];
  if (!set) return { total: 0, left: 0 };
  const [drawn, begun, all] = [match?.drawn ?? [], match ? roundsPlayed(match) : 0, roundsLeft(set, [])];
  if (!daily && !match?.ofDay) {
    const used = new Set(show.played);
    // A pinned puzzle plays even if a rehearsal has used it, but a set that is used up starts no game.
    if (match || roundsLeft(set, used) > 0)
      for (const key of keysOf([...pinsOf(show).values()])) used.delete(key);
    for (const key of keysOf(drawn)) used.add(key);
    return { total: all, left: roundsLeft(set, used) + Math.max(0, drawn.length - begun) };
  }
  const total = match?.ofDay ? new Set(keysOf(match.ofDay)).size : Math.min(rounds, all);
  const next = (): Puzzle | undefined =>
    (match!.ofDay ?? scheduled(set, match!.day!, rounds)).find(
      ({ text }) => !keysOf(drawn).includes(keyOf(text)),
    );
  return { total, left: total - begun, next };
}

/** Whether there are puzzles to start a game. With no host, a used-up set is reset and played again. */
export const canStart = (show: Show): boolean =>
  sourceOf(show)[settingsOf(show).hostless ? "total" : "left"] > 0;

/** The day and puzzles for a daily game, or why that day cannot be played. `date` defaults to today. */
export function dayToPlay(
  show: Show,
  set: Puzzleset,
  date: string | undefined,
  now: number,
): Pick<Match, "day" | "ofDay" | "isLate"> | Note {
  const today = dayAt(now);
  const flaw = date === undefined ? undefined : flawOfDate(date, today);
  if (flaw) return flaw;
  const day = date === undefined ? today : dayOf(date);
  const ofDay =
    tryOn(show.tries, day, visitorOf(show))?.puzzles ?? scheduled(set, day, settingsOf(show).rounds);
  return ofDay.length > 0 ? { day, ofDay, isLate: day < today } : nothingForDay(day);
}

/** The day's first try, to store from its first move on. It is solved if humans solved every puzzle. */
export function tryToKeep(show: Show): Tries | undefined {
  const { match } = show;
  if (match?.day === undefined || isUntouched(match)) return undefined;
  const { id, day, ofDay, isLate = false, computers, game } = match;
  const solved = viewOf(game).outcomes?.filter(
    ({ solvedBy }) => solvedBy !== undefined && !computers.some(({ player }) => player === solvedBy),
  );
  const isSolved =
    phaseOf(match) === "over" ? solved!.length >= Math.min(match.rounds, sourceOf(show).total) : undefined;
  return newTry(show.tries, day, { id, isLate, puzzles: ofDay && [...ofDay], isSolved }, visitorOf(show));
}

export const dailyStatusOf = (show: Show, now: number): Required<Pick<SessionSnapshot, "streak" | "daily">> =>
  dailyStatus(
    show.tries,
    { day: show.match?.day ?? dayAt(now), id: show.match?.id },
    dayAt(now),
    visitorOf(show),
  );
