import type { Diagnostic } from "../../lists/diagnostics";
import { type ChoiceLayers, choicesOf, type Remembered } from "../../session/choices";
import type { ShelfSource } from "../../session/list-source";
import type { Step } from "../../session/program";
import type { Choices } from "../choices";
import { courseOf } from "../keyboards";
import { type Lesson, lessonsOf } from "../lessons";
import type { Report } from "../report";
import type { ItemsByLevel, OwnList, Round } from "../round";
import type { FoundList } from "./from-shelf";
import type { Page, SessionCommand, SessionOptions, SessionSnapshot } from "./protocol";
import { newPupil, type Pupil, type PupilChange, pupilId, type Scores } from "./pupils";

export interface State {
  readonly given: Pick<SessionOptions, "setup" | "locked"> & { storageKey: string };
  readonly choices: ChoiceLayers<Choices>;
  /** The first read of storage has finished, whether or not it succeeded. */
  readonly isOpen: boolean;
  readonly screen: SessionSnapshot["screen"];
  readonly page: Page;
  /**
   * The pupils read or changed since the name last changed. Keeping these few apart from `stored`
   * makes a change cheap however large the class is.
   */
  readonly pupils: Readonly<Record<string, Pupil>>;
  /** All known pupils, as they were when the name last changed. `pupils` overrides this. */
  readonly stored: State["pupils"];
  readonly names: readonly string[];
  readonly sharedScores: Scores;
  /** The load that is in progress. The answer to any earlier request is ignored. */
  readonly request?: Request;
  readonly list?: OwnList;
  /** The `listId` that the list was loaded for, or null once the program has set the list itself. */
  readonly loadedId?: string | null;
  readonly diagnostics: readonly Diagnostic[];
  /** The running game, or the last one. */
  readonly round?: Round;
  /** The round was set aside: it is still shown, but takes no actions. */
  readonly isSetAside?: boolean;
  readonly report?: Report;
  readonly gameNumber?: number;
  readonly scoreToBeat: number;
  /**
   * The unnamed player's progress before the last report, to restore if that report gets a name.
   */
  readonly unsigned?: Pick<Pupil, "stars" | "tricky">;
  /** A name has been chosen in this session, so it is not the last pupil's. */
  readonly isNamedHere?: boolean;
  /** The round was found unfinished when the session opened, and nobody has resumed it. */
  readonly isFound?: boolean;
  /** A link has opened, and nobody has resumed the game that it found, which may be another pupil's. */
  readonly isFromLink?: boolean;
}

/** What must be read or fetched before going on. */
export interface Request {
  type: "load";
  isSlow: true;
  list?: ShelfSource | { file: string };
  /** For `play`: the pupil whose unfinished games are looked at, and the built-in items that are needed. */
  play?: { pupil: string; items?: "words" | "trivia" };
}

export type Effect =
  | Request
  | { type: "open" }
  | { type: "saveChoices"; change: Remembered<Choices> }
  | { type: "readPupil"; id: string }
  | { type: "changePupil"; id: string; change: PupilChange }
  | { type: "migrateSharedScores"; list: string };

export type Message =
  | { type: "command"; command: SessionCommand }
  | { type: "open" }
  | { type: "opened"; remembered: Remembered<Choices>; pupils: State["pupils"]; sharedScores: Scores }
  | { type: "read"; pupils?: State["pupils"]; sharedScores?: Scores }
  | {
      type: "loaded";
      request: Request;
      found?: FoundList;
      items?: ItemsByLevel;
      pupils?: State["pupils"];
      diagnostics?: readonly Diagnostic[];
    };

export type Next = Step<State, Message, Effect>;

export const pupilNamed = ({ pupils, stored }: State, name: string): Pupil =>
  pupils[pupilId(name)] ?? stored[pupilId(name)] ?? newPupil;

export function lessonsFor(state: State): Lesson[] {
  const { name, layout } = choicesOf(state.choices);
  return lessonsOf(layout, pupilNamed(state, name).stars[courseOf(layout)] ?? []);
}

/** The choices, with `lesson` resolved to the one that will be played. */
export function choicesFor(state: State): Choices {
  const chosen = choicesOf(state.choices);
  const furthest = lessonsFor(state).findLast(({ isOpen }) => isOpen)!.number;
  return { ...chosen, lesson: Math.min(chosen.lesson || furthest, furthest) };
}

export const isUnderWay = ({ round, report, isSetAside }: State): boolean =>
  round !== undefined && !report && !isSetAside;

/** Applies the changes in order, each to the result of the last, and collects their effects. */
export function inTurn(state: State, ...changes: (((state: State) => Next) | false | undefined)[]): Next {
  const effects: Effect[] = [];
  for (const change of changes) {
    const next = change ? change(state) : { state };
    state = next.state;
    effects.push(...(next.effects ?? []));
  }
  return { state, effects };
}
