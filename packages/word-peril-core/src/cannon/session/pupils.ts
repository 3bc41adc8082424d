// What is kept for each pupil, for all the games of a site.
import { comparable, identityOf, type Item } from "../items";
import { courseOf, type Layout } from "../keyboards";
import { lessonCount } from "../lessons";
import type { Report } from "../report";
import type { Heading } from "../round";
import type { Tally } from "../state";

/** High scores, by `scoreKey`. */
export type Scores = Readonly<Record<string, number>>;

/** A game that has not ended, as `saveGame` wrote it. `place` is its session's `storageKey`. */
interface Unfinished {
  id: string;
  place: string;
  heading: Heading;
  game: string;
}

export interface Pupil {
  name: string;
  /** Reports and unfinished games are both kept newest first. */
  reports: readonly Report[];
  unfinished: readonly Unfinished[];
  /** The most stars earned in each lesson, by layout. */
  stars: Partial<Record<Layout, readonly number[]>>;
  /** Items that the pupil has missed. `hitIn` counts the games in which one was hit since then. */
  tricky: readonly { item: Item; hitIn: number }[];
  scores: Scores;
}

/**
 * A change to a pupil's record. It must be safe to apply twice, because a write that reports
 * failure may still have been stored.
 */
export type PupilChange =
  | { type: "pause"; round: Unfinished }
  /** Replaces the game with its report in one write, so that a full storage cannot lose both. */
  | { type: "finish"; id: string; report?: Report; tallies: readonly Tally[] }
  /**
   * Removes a report from the unnamed player once it has been given a name, and resets their stars
   * and tricky words to these.
   */
  | ({ type: "unsign"; id: string } & Pick<Pupil, "stars" | "tricky">)
  | { type: "join"; other: Partial<Pupil> };

export const newPupil: Pupil = { name: "", reports: [], unfinished: [], stars: {}, tricky: [], scores: {} };

/** The id comes from the name, so that two tabs agree on it even when storage is failing. */
export const pupilId = (name: string): string => `p-${encodeURIComponent(comparable(name))}`;

export const scoreKey = ({ mode, level, list }: { mode: string; level: number; list?: string }): string =>
  `${mode}${list ? `/${list}` : ""}:${level}`;

const [reportsKept, trickyKept, gamesToClear] = [20, 100, 2];

export function bestOf(scores: Scores, others: Scores): Scores {
  const best = { ...scores };
  for (const [key, score] of Object.entries(others)) best[key] = Math.max(best[key] ?? 0, score);
  return best;
}

function bestStars(stars: Pupil["stars"], others: Pupil["stars"]): Pupil["stars"] {
  const best = Object.entries(others).map(([layout, earned]) => [
    layout,
    Array.from({ length: lessonCount }, (_, at) =>
      Math.max(stars[layout as Layout]?.[at] ?? 0, earned[at] ?? 0),
    ),
  ]);
  return { ...stars, ...Object.fromEntries(best) };
}

function trickyAfter(tricky: Pupil["tricky"], tallies: readonly Tally[]): Pupil["tricky"] {
  const entries = new Map(tricky.map((each) => [identityOf(each.item), each]));
  for (const { item: played, hits, landed, typed } of tallies) {
    // Tricky words are played without their list's pictures, so show the answer instead.
    const item = played.picture?.startsWith("#")
      ? { shown: played.answers[0]!, answers: played.answers }
      : played;
    const known = entries.get(identityOf(item));
    if (landed + typed.length > 0) entries.set(identityOf(item), { item, hitIn: 0 });
    else if (known && hits > 0) entries.set(identityOf(item), { ...known, hitIn: known.hitIn + 1 });
  }
  return [...entries.values()].filter(({ hitIn }) => hitIn < gamesToClear).slice(-trickyKept);
}

const without = <Each extends { id: string }>(
  all: readonly Each[],
  ...gone: readonly { id: string }[]
): Each[] => all.filter(({ id }) => !gone.some((each) => each.id === id));

function finish(old: Pupil, { id, report, tallies }: Extract<PupilChange, { type: "finish" }>): Pupil {
  const pupil = { ...old, unfinished: without(old.unfinished, { id }) };
  if (!report || old.reports.some((each) => each.id === id)) return pupil;
  const { name, mode, layout, lesson = 1, stars = 0 } = report;
  return {
    ...pupil,
    name,
    reports: [report, ...old.reports].slice(0, reportsKept),
    stars: bestStars(
      old.stars,
      layout ? { [courseOf(layout)]: [...Array<number>(lesson - 1).fill(0), stars] } : {},
    ),
    // A lesson's groups of letters are not words to learn.
    tricky: mode === "lessons" ? old.tricky : trickyAfter(old.tricky, tallies),
  };
}

function join(pupil: Pupil, given: Partial<Pupil>): Pupil {
  const other = { ...newPupil, ...given };
  const reports = [...pupil.reports, ...without(other.reports, ...pupil.reports)].sort(
    (a, b) => b.time - a.time,
  );
  const tricky = new Map([...other.tricky, ...pupil.tricky].map((each) => [identityOf(each.item), each]));
  return {
    name: pupil.name || other.name,
    reports: reports.slice(0, reportsKept),
    unfinished: [...pupil.unfinished, ...without(other.unfinished, ...pupil.unfinished, ...reports)],
    stars: bestStars(pupil.stars, other.stars),
    tricky: [...tricky.values()].slice(-trickyKept),
    scores: bestOf(pupil.scores, other.scores),
  };
}

export function changed(pupil: Pupil, change: PupilChange): Pupil {
  switch (change.type) {
    case "pause":
      // Another tab may have finished the same game.
      return {
        ...pupil,
        unfinished: without([change.round, ...without(pupil.unfinished, change.round)], ...pupil.reports),
      };
    case "finish":
      return finish(pupil, change);
    case "unsign":
      return {
        ...pupil,
        stars: change.stars,
        tricky: change.tricky,
        reports: without(pupil.reports, change),
      };
    case "join":
      return join(pupil, change.other);
  }
}
