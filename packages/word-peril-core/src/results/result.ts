import { cleanName } from "../text/name";

export const outcomes = ["right", "retried", "wrong", "unanswered", "absent"] as const;

/** How one item went. `absent` means that the player was not there, or never reached it. */
export type Outcome = (typeof outcomes)[number];

/** One word or puzzle of a result. */
export interface ResultItem {
  clue?: string;
  answer: string;
  /** The first three wrong answers, each cut to 40 characters. */
  typed: readonly string[];
  outcome: Outcome;
}

/** How one player did in one game, whichever game it was. */
export interface Result {
  version: 1;
  /** Random. Of two results with one id, the later replaces the earlier. */
  id: string;
  game: "peril" | "wordguess" | "cannon";
  /** In homework, the assignment's id and title. */
  list: { id: string; title: string };
  player: { id: string; name: string };
  /** When it was made, in milliseconds since 1970. */
  time: number;
  seconds: number;
  score: number;
  isFinished: boolean;
  items: readonly ResultItem[];
}

export const [mostTyped, longestTyped] = [3, 40];

/** What a player did with an item. A slip is a wrong answer or a missed chance. */
interface Attempt {
  isAnswered: boolean;
  /** The wrong answers. One that was spoken aloud is an empty string. */
  wrong: readonly string[];
  hasSlipped?: boolean;
  isAbsent?: boolean;
}

/** The one rule by which every game's items get their outcomes. */
export function resultItem(
  { clue, answer }: Pick<ResultItem, "clue" | "answer">,
  { isAnswered, wrong, hasSlipped, isAbsent }: Attempt,
): ResultItem {
  const missed = wrong.length > 0 ? "wrong" : isAbsent ? "absent" : "unanswered";
  return {
    ...(clue && { clue }),
    answer,
    typed: wrong
      .map((text) => [...cleanName(text)].slice(0, longestTyped).join(""))
      .filter(Boolean)
      .slice(0, mostTyped),
    outcome: !isAnswered ? missed : wrong.length > 0 || hasSlipped ? "retried" : "right",
  };
}

export const isAnswered = (outcome: Outcome): boolean => outcome === "right" || outcome === "retried";
