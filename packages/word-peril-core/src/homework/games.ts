// How each of the three games plays some items of an assignment.
import { type Board, isBoard } from "../board/board";
import { itemOf, readPlayedEntries } from "../cannon/own-list";
import { namedItem } from "../cannon/result";
import { withEitherAnswer } from "../cannon/round";
import type { Session as CannonSession } from "../cannon/session/protocol";
import { createSession as createCannon } from "../cannon/session/session";
import type { ListEntry } from "../lists/entries";
import { writeExact } from "../lists/exact";
import { loadPuzzleset } from "../peril/puzzleset/load";
import type { Puzzle } from "../board/playable";
import type { SessionOptions } from "../peril/show/options";
import { createSession as createPeril, type Session as PerilSession } from "../peril/show/session";
import { checkSettings } from "../peril/show/settings";
import { isAnswered, type ResultItem } from "../results/result";
import { pictureId } from "../text/pictures";
import { loadWordList } from "../wordguess/read-word-list";
import { ruleLimits } from "../wordguess/rules";
import type { Session as WordguessSession } from "../wordguess/session/protocol";
import { createSession as createWordguess } from "../wordguess/session/session";
import { asWritten, type WordList } from "../wordguess/word-list";
import type { Assignment } from "./assignment";

/** The session of the game that a pupil is playing. */
export type HomeworkGame = PerilSession | WordguessSession | CannonSession;

/** What the games are given besides the assignment. */
export interface GameOptions extends Pick<
  SessionOptions,
  "findVariant" | "spinTime" | "now" | "setTimer" | "random"
> {
  /** Fixes the order of the words, as in a test. */
  seed?: string;
}

type Named = Pick<ResultItem, "clue" | "answer">;

interface Adapter<Session> {
  /** The clue and answer under which the game reports an item. Undefined if the game cannot play it. */
  nameOf(item: ListEntry, assignment: Assignment): Named | undefined;
  start(items: readonly ListEntry[], assignment: Assignment, pupil: string, options: GameOptions): Session;
  /** Whether the game has finished the item at this index of its result. */
  isDone(session: Session, item: ResultItem, place: number): boolean;
  /** The pupil has left through the game's own buttons. */
  isLeft(session: Session): boolean;
}

// Each item is read alone, so that whether it plays does not depend on those that are left to play with it.
const alone = (item: ListEntry, { language = "en" }: Assignment): string => writeExact([item], language);

function boardOf({ settings: { rules } }: Assignment): Board | undefined {
  const { board } = (rules ?? {}) as { board?: unknown };
  return isBoard(board) ? board : undefined;
}

function puzzleOf(item: ListEntry, assignment: Assignment): Puzzle | undefined {
  const loaded = loadPuzzleset(alone(item, assignment), { board: boardOf(assignment) });
  return loaded.ok ? loaded.puzzleset.puzzles[0] : undefined;
}

const peril: Adapter<PerilSession> = {
  nameOf(item, assignment) {
    const puzzle = puzzleOf(item, assignment);
    // A set plays each answer once, whatever its clues.
    return puzzle && { answer: puzzle.text };
  },
  start(items, assignment, pupil, options) {
    const { rules, order, variantName } = assignment.settings;
    const puzzles = items.map((item) => puzzleOf(item, assignment)!);
    return createPeril({
      ...options,
      ...checkSettings({ rules, order, variantName }),
      ...{ hostless: true, forVisitors: true, autoStart: true, locked: true },
      puzzleset: { title: assignment.title, puzzles },
      players: [pupil],
      rounds: puzzles.length,
    });
  },
  isDone(session, _, place) {
    const { outcomes, roundNumber, round } = session.getSnapshot().view!;
    return place < (outcomes?.length ?? roundNumber - Number(round !== undefined));
  },
  isLeft: (session) => session.getSnapshot().view?.phase === "over",
};

const wordOf = (item: ListEntry, assignment: Assignment): WordList =>
  loadWordList(alone(item, assignment)).words;

const wordguess: Adapter<WordguessSession> = {
  nameOf(item, assignment) {
    const words = wordOf(item, assignment);
    const [word] = words.answers;
    return word && word.length <= ruleLimits.maxLength ? { answer: asWritten(word, words) } : undefined;
  },
  start(items, assignment, _, { now, setTimer, seed }) {
    const lists = items.map((item) => wordOf(item, assignment));
    const joined = (part: "written" | "pictures"): Record<string, string> =>
      Object.assign({}, ...lists.map((list) => list[part]));
    const answers = [...new Set(lists.flatMap((list) => list.answers))];
    return createWordguess({
      ...{ now, setTimer, seed, anyGuess: true, minLength: 1, maxLength: ruleLimits.maxLength },
      words: { ...lists[0]!, answers, written: joined("written"), pictures: joined("pictures") },
      numWords: answers.length,
      hard: assignment.settings.hard === true,
    });
  },
  isDone(session, _, place) {
    const { wordNumber, result } = session.getSnapshot().view;
    return place < wordNumber - Number(!result);
  },
  isLeft: (session) => session.getSnapshot().view.phase === "over",
};

const fallingOf = (item: ListEntry, assignment: Assignment): ListEntry[] =>
  readPlayedEntries(alone(item, assignment), {}).entries;

const cannon: Adapter<CannonSession> = {
  nameOf: (item, assignment) => fallingOf(item, assignment).map((entry) => namedItem(itemOf(entry)))[0],
  start(items, assignment, name, { now, setTimer, seed }) {
    const { id, title, language, settings } = assignment;
    const all = withEitherAnswer(assignment.items.flatMap((item) => fallingOf(item, assignment).map(itemOf)));
    const session = createCannon({
      ...{ now, setTimer, locked: true },
      defaults: {
        // Homework is about the words, so nobody loses a life or has to aim.
        ...{ mode: "own", practice: true, aimAssist: true, name },
        level: ([1, 2, 3] as const).find((level) => level === settings.level) ?? 1,
        listen: settings.listen === true,
      },
    });
    const pictures = Object.fromEntries(
      items.flatMap(({ picture }) => (picture ? [[pictureId(picture), picture]] : [])),
    );
    const falling = items.map((item) => all[assignment.items.indexOf(item)]!);
    session.send({ type: "setList", list: { id, name: title, language, pictures, items: falling } });
    session.send({ type: "start", seed });
    return session;
  },
  // An item falls until it is hit.
  isDone: (_, { outcome }) => isAnswered(outcome),
  isLeft(session) {
    const { screen, view, gameNumber } = session.getSnapshot();
    return screen !== "game" || view?.phase === "over" || gameNumber !== 1;
  },
};

export const adapterOf = ({ game }: Assignment): Adapter<HomeworkGame> =>
  ({ peril, wordguess, cannon })[game] as Adapter<HomeworkGame>;
