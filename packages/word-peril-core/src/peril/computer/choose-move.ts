import { invalidSetup, wrongPhase } from "../../history/error";
import { isObject, isWhole } from "../../type-guards";
import type { Action } from "../game/events";
import { solveMark } from "../game/solve";
import type { GameView } from "../game/view";
import type { WheelData } from "../variants/wheel";
import { byFrequency } from "./frequency";
import { fillBoard, readBoard, type BoardWord } from "./read-board";

/** How well a computer plays, and what with. */
export interface ComputerOptions {
  level: 1 | 2 | 3;
  /** The words that it knows. Give the same list each time: it is indexed on first use. */
  words: readonly string[];
  random: () => number;
}

type Round = NonNullable<GameView["round"]>;

// How often it thinks of words, and how far down the usual letters it strays when it does not.
const levels = {
  1: { thinks: 0.05, strays: 6 },
  2: { thinks: 0.22, strays: 3 },
  3: { thinks: 1, strays: 1 },
};
const noWords: readonly string[] = [];
// Where nobody can buy the last vowels, a round could otherwise go on for ever.
const solvesBeforeGivingUp = 16;

/** How many of the words have each letter, by its character code. Every alphabet ends below U+0500. */
function countWordsByLetter(words: readonly string[]): Uint32Array {
  const counts = new Uint32Array(0x500);
  const lastSeenIn = new Int32Array(0x500).fill(-1);
  words.forEach((word, index) => {
    for (let at = 0; at < word.length; at++) {
      const code = word.charCodeAt(at);
      if (lastSeenIn[code] !== index) counts[code]!++;
      lastSeenIn[code] = index;
    }
  });
  return counts;
}

/** The likeliest of some letters to be on the board, which are given most usual first. */
function likeliest(
  letters: readonly string[],
  board: readonly BoardWord[],
): { letter: string; chance: number } {
  const unfinished = board.filter((word) => word.letters.includes(undefined));
  const counts = unfinished.map(({ candidates }) => countWordsByLetter(candidates));
  const chances = letters.map((letter, rank) => {
    const absent = unfinished.reduce((product, { candidates, letters: tiles }, index) => {
      const usual = 1 - (1 - 0.25 / (rank + 2)) ** tiles.filter((tile) => !tile).length;
      const having = counts[index]![letter.charCodeAt(0)]!;
      // The list may lack the word, so the usual letters keep a small say.
      return product * (1 - (having + usual * 0.1) / (candidates.length + 0.1));
    }, 1);
    return 1 - absent;
  });
  const chance = Math.max(...chances);
  return { letter: letters[chances.indexOf(chance)]!, chance };
}

/** A solve that has not been tried: of known words where it can be, and else of any of these letters. */
function untriedSolve(
  round: Round,
  board: readonly BoardWord[],
  letters: readonly string[],
  random: () => number,
): Action | undefined {
  const any = <T>(items: readonly T[]): T | undefined =>
    items[Math.floor(random() * items.length) % items.length];
  for (let attempt = 0; attempt < 20; attempt++) {
    const hidden = board.flatMap((word) => {
      const fitting = word.candidates.filter((each) =>
        word.letters.every((tile, at) => tile ?? letters.includes(each[at]!)),
      );
      const guess = attempt < 10 ? any(fitting) : undefined;
      return word.letters.flatMap((tile, at) => (tile ? [] : (guess?.[at] ?? any(letters) ?? "")));
    });
    const text = fillBoard(round, hidden);
    if (!round.wrongSolves?.includes(solveMark(text))) return { type: "solve", text };
  }
  return undefined;
}

/** A computer player's move in the running round. It sees only the view, so it cannot cheat. */
export function chooseMove(
  view: GameView,
  { level, words, random }: ComputerOptions,
): Action | { type: "spin" } {
  const { round, currentPlayer } = view;
  if (!round) throw wrongPhase("A computer moves only in a round.");
  if (!isWhole(level, 1, 3)) throw invalidSetup("level must be 1, 2 or 3.");
  const { thinks, strays } = levels[level];
  const wheel = isObject(view.data) && view.data.variant === "wheel" ? (view.data as WheelData) : undefined;
  const isThinking = random() < thinks || wheel?.onlyVowels;
  const board = readBoard(round, isThinking ? words : noWords);
  const unused = byFrequency(round.alphabet).filter((letter) => !round.usedLetters.includes(letter));
  const vowels = unused.filter((letter) => round.alphabet.vowels.includes(letter));
  const consonants = unused.filter((letter) => !vowels.includes(letter));
  const guess = (letters: string[]): Action => ({
    type: "guessLetter",
    letter: isThinking
      ? likeliest(letters, board).letter
      : letters[Math.floor(random() ** 2 * strays) % letters.length]!,
  });

  const hidden = board.flatMap(({ letters, candidates }) =>
    letters.flatMap((tile, at) => (tile ? [] : (candidates[0]?.[at] ?? ""))),
  );
  const solve = fillBoard(round, hidden);
  const tileCount = board.flatMap(({ letters }) => letters).length;
  const isSure =
    hidden.length === 0 ||
    (hidden.length * 2 < tileCount &&
      board.every(
        ({ candidates, isPart, letters }) =>
          candidates.length === 1 && !(isPart && letters.includes(undefined)),
      ) &&
      !round.wrongSolves?.includes(solveMark(solve)));
  const worthNaming = isSure ? consonants.filter((letter) => hidden.includes(letter)) : consonants;

  if (!wheel) {
    // Consonants earn points, so they come before a solve. A vowel is free, and safer than one.
    if (hidden.length === 0 || (isSure && worthNaming.length === 0 && hidden.length < 3))
      return { type: "solve", text: solve };
    return guess(isSure && worthNaming.length > 0 ? worthNaming : unused);
  }
  if (typeof wheel.wedge === "number" && consonants.length > 0) return guess(consonants);
  const winnings = wheel.winnings[currentPlayer]!;
  if (isSure && (worthNaming.length === 0 || winnings >= wheel.leastWin))
    return { type: "solve", text: solve };
  const canBuy = winnings >= wheel.vowelCost && vowels.length > 0;
  if (canBuy && (wheel.onlyVowels || (!isSure && likeliest(vowels, board).chance > 0.6)))
    return guess(vowels);
  if (!wheel.onlyVowels) return { type: "spin" };
  const canAnyoneBuy = wheel.winnings.some((won) => won >= wheel.vowelCost);
  const attempt =
    (round.wrongSolves?.length ?? 0) < solvesBeforeGivingUp && untriedSolve(round, board, vowels, random);
  return attempt || { type: canAnyoneBuy ? "passTurn" : "skipRound" };
}
