import { stateOf, type Game } from "./game";
import { type Box, type Field, hasCaption, pictureSide } from "./geometry";
import { identityOf } from "./items";
import { stepsPerSecond } from "./rules";
import { isSpoken, itemsLeft, type GameEvent, type State, type Word } from "./state";
import { nextKey } from "./typing";

/** An item that gave trouble. */
export interface Trouble {
  shown: string;
  answer: string;
  landed: number;
  /** The number of wrong answers that were meant for it. */
  missed: number;
  /** Those answers, as they were typed. */
  typed: readonly string[];
  /** How often its answer was right and the aim was not. */
  misaimed: number;
}

/** What to draw. Plain JSON, with no answer to a question that is still falling. */
export interface GameView {
  phase: "playing" | "paused" | "over";
  score: number;
  lives: number;
  seconds: number;
  field: Field;
  /** The barrel's angle, in radians from straight up, positive to the right. */
  angle: number;
  /** `x` and `y` are a box's top left corner. A covered word has a dot for each letter. */
  words: readonly (Box & {
    id: number;
    label: string;
    lines: readonly string[];
    picture?: string;
    /** How far down the lines start, if they stand under the picture. */
    captionTop?: number;
  })[];
  /** The latest few, oldest first. */
  events: readonly GameEvent[];
  shots: number;
  /** The share of answers that were right, from 0 to 1, whatever the aim. Missing until there is an answer. */
  accuracy?: number;
  /** The share of shots with a right answer that hit. */
  aim?: number;
  /** In a lesson: the share of keys that were right. */
  keysRight?: number;
  /** Typing speed, from the keys of answers that hit, at five keys to a word. */
  wordsPerMinute: number;
  /** Up to five letters, the most often mistyped first. */
  mistyped: readonly string[];
  /** In a practice: the items not yet hit. With none, it is won. */
  left?: number;
  /** In a lesson: the character to type next, or `Backspace` or `Enter`. */
  nextKey?: string;
  /** The covered word, for a voice to say. With no voice, send `glimpse`. */
  dictation?: { id: number; text: string; language: string };
  /** Once the game is over: each item that gave trouble. */
  troubles?: readonly Trouble[];
  /** Once the game is over: the wrong answers that could not be put down to one item. */
  strays?: readonly string[];
  /** Once the game is over: the items of a list that were never answered and never landed. */
  unreached?: readonly string[];
}

const shareOf = (right: number, wrong: number): number | undefined =>
  right + wrong > 0 ? right / (right + wrong) : undefined;

function drawn(word: Word, { steps, showsUntil }: State): GameView["words"][number] {
  const { id, label, lines, x, y, width, height } = word;
  const cover = (text: string): string =>
    isSpoken(word) && steps >= showsUntil ? text.replace(/\S/gu, "•") : text;
  return {
    id,
    label: cover(label),
    lines: lines.map(cover),
    x,
    y,
    width,
    height,
    ...(word.item.picture && { picture: word.item.picture }),
    ...(word.item.picture && hasCaption(label, word.item.picture) && { captionTop: pictureSide }),
  };
}

function findings({ tallies, strays, setup: { items } }: State): Partial<GameView> {
  const reached = new Set(tallies.map(({ item }) => identityOf(item)));
  return {
    troubles: tallies
      .filter(({ landed, typed, misaimed }) => landed + typed.length + misaimed > 0)
      .map(({ item, landed, typed, misaimed }) => ({
        shown: item.shown,
        answer: item.answers[0]!,
        landed,
        missed: typed.length,
        typed: [...typed],
        misaimed,
      })),
    strays: [...strays],
    unreached:
      typeof items === "function"
        ? []
        : items.filter((item) => !reached.has(identityOf(item))).map(({ shown }) => shown),
  };
}

/** What the player may see of a game. */
export function viewGame(game: Game): GameView {
  const state = stateOf(game);
  const { phase, score, lives, steps, setup, angle, words, events, shots, keysInHits, mistyped, tallies } =
    state;
  const seconds = steps / stepsPerSecond;
  const spoken = words.find(isSpoken);
  return {
    phase,
    score,
    lives,
    seconds,
    field: { ...setup.field },
    angle,
    words: words.map((word) => drawn(word, state)),
    events: events.map((event) => ({ ...event })),
    shots,
    accuracy: shareOf(
      state.answered,
      tallies.reduce((sum, { typed }) => sum + typed.length, state.strays.length),
    ),
    aim: shareOf(
      score,
      tallies.reduce((sum, { misaimed }) => sum + misaimed, 0),
    ),
    wordsPerMinute: seconds > 0 ? keysInHits / 5 / (seconds / 60) : 0,
    mistyped: Object.keys(mistyped)
      .sort((a, b) => mistyped[b]! - mistyped[a]!)
      .slice(0, 5),
    ...(setup.practice && { left: itemsLeft(state) }),
    ...(setup.lesson && { nextKey: nextKey(state), keysRight: shareOf(state.keys.right, state.keys.wrong) }),
    ...(spoken && { dictation: { id: spoken.id, text: spoken.label, language: spoken.item.spokenIn! } }),
    ...(phase === "over" && findings(state)),
  };
}
