// A game together with who plays it and on what.
import * as v from "valibot";
import { invalidSetup } from "../history/error";
import { diceFor } from "../random";
import { whole } from "../schemas";
import { cleanName } from "../text/name";
import { answerKey, isToSpell } from "./answers";
import { type Choices, modes } from "./choices";
import { shuffled } from "./deck";
import { createGame, type Game, type Setup } from "./game";
import { comparable, type Item, type Level, type Source } from "./items";
import { type Layout, layouts } from "./keyboards";
import { lessonItems } from "./lessons";
import { sums } from "./sums";

/** A teacher's list. Its high scores are kept under its id. */
export interface OwnList {
  id: string;
  name: string;
  items: readonly Item[];
  /** The `data:` address of each item's `picture`. */
  pictures?: Readonly<Record<string, string>>;
  /** The tag of its language, for Listen and spell. The default is `en`. */
  language?: string;
  /** How many of its entries cannot be played. */
  leftOut?: number;
  /** The list may take over high scores that are stored for the `own` mode without a list id. */
  isHeir?: boolean;
}

/** The items of a built-in mode, as `word-peril-words` has them. */
export type ItemsByLevel = Readonly<Record<Level, readonly Item[]>>;

/** Who played what. */
export interface Heading {
  name: string;
  /** `tricky` is a practice of the pupil's own tricky words. */
  mode: Choices["mode"] | "tricky";
  level: Level;
  /** The list's name, in the `own` mode. */
  list?: string;
  listId?: string;
  /** The number of items in the list, the lesson or the practice. */
  size?: number;
  lesson?: number;
  layout?: Layout;
  isPractice: boolean;
}

export const headingEntries = {
  name: v.string(),
  mode: v.picklist([...modes, "tricky"]),
  level: v.picklist([1, 2, 3]),
  list: v.optional(v.string()),
  listId: v.optional(v.string()),
  size: v.optional(whole),
  lesson: v.optional(whole),
  layout: v.optional(v.picklist(layouts)),
  isPractice: v.boolean(),
};

export interface Round {
  id: string;
  heading: Heading;
  game: Game;
}

interface Start extends Partial<Pick<Setup, "seed" | "rules" | "field">> {
  list?: OwnList;
  items?: ItemsByLevel;
  tricky?: readonly Item[];
}

// Sums and questions take thought, so they fall more slowly.
const paces: Partial<Record<Heading["mode"], number>> = { maths: 0.8, trivia: 0.5 };
const paceOfPairs = 0.6;
const wordsInDictation = 20;
// More than any game gets through, and few enough to save after every shot.
const mostItems = 2000;
const mostAnswers = 50;

const isWord = ({ shown, answers }: Item): boolean =>
  isToSpell({ label: shown, answers: answers.map(answerKey) });

/** A pupil cannot tell apart two items that look the same, so each takes the other's answers too. */
export function withEitherAnswer(items: readonly Item[]): Item[] {
  const lookOf = ({ shown, picture }: Item): string => `${comparable(shown)}\n${picture}`;
  const answers = new Map<string, string[]>();
  for (const item of items) {
    if (!answers.has(lookOf(item))) answers.set(lookOf(item), []);
    const known = answers.get(lookOf(item))!;
    if (known.length < mostAnswers) known.push(...item.answers);
  }
  return items.map((item) => ({
    ...item,
    answers: [...new Set([...item.answers, ...answers.get(lookOf(item))!])],
  }));
}

function itemsFor({ mode, level, listen, lesson, layout }: Choices, { list, items, seed }: Start): Source {
  const dice = diceFor(`${seed}:items`, 0);
  if (mode === "maths") return sums(level);
  if (mode === "lessons") return lessonItems(lesson, layout, Object.values(items ?? {}).flat(), dice);
  const all = mode === "own" ? list && withEitherAnswer(list.items) : items?.[level];
  if (!all)
    throw invalidSetup(
      mode === "own"
        ? "There is no list. Send setList first."
        : `The ${mode} mode needs items by level, as in { ${level}: items }.`,
    );
  const most = listen && mode === "words" ? wordsInDictation : mostItems;
  const some = all.length > most ? shuffled(all, dice).slice(0, most) : all;
  if (!listen || mode === "trivia") return some;
  const spokenIn = (mode === "own" && list?.language) || "en";
  return some.map((item) => (isWord(item) ? { ...item, spokenIn } : item));
}

export function startRound(id: string, choices: Choices, start: Start): Round {
  const { level, lesson, layout } = choices;
  const { list, tricky, seed = id, rules, field } = start;
  const mode = tricky ? "tricky" : choices.mode;
  const items = tricky ?? itemsFor(choices, { ...start, seed });
  const listed = typeof items === "function" ? [] : items;
  const isSpoken = listed.some(({ spokenIn }) => spokenIn);
  const isPractice =
    isSpoken ||
    mode === "tricky" ||
    mode === "lessons" ||
    (mode === "own" && (choices.practice || choices.listen));
  // Spoken words fall one at a time, so aim for the pupil and let them keep their hands on the
  // keys.
  const aimAssist = isSpoken || choices.aimAssist;
  const pace = paces[mode] ?? (listed.every(isWord) ? 1 : paceOfPairs);
  return {
    id,
    heading: {
      name: cleanName(choices.name),
      mode,
      level,
      isPractice,
      ...(isPractice && { size: listed.length }),
      ...(mode === "own" && { list: list!.name, listId: list!.id, size: list!.items.length }),
      ...(mode === "lessons" && { lesson, layout, level: 1 }),
    },
    game: createGame({
      items,
      seed,
      field,
      aimAssist,
      level: mode === "lessons" ? 1 : level,
      practice: isPractice,
      lesson: mode === "lessons",
      rules: { pace, ...rules },
    }),
  };
}
