// What a computer player makes of a board. The standard game and the built-in variants choose their moves from it.
import { byFrequency } from "../../text/frequency";
import type { Action } from "../game/events";
import { solveMark } from "../game/solve";
import { fillBoard } from "../game/typing";
import type { ComputerMind } from "../game/variant";
import { oddsOfLetters } from "./odds";
import { type BoardWord, readBoard, type Round } from "./read-board";

/**
 * For each level: `thinks` is the chance that a move uses the word list. Otherwise it picks among
 * the `strays` commonest unused letters. `dares` is the largest share of hidden tiles at which it
 * will solve in `daresToSolve`.
 */
export const levels = {
  1: { thinks: 0.05, strays: 4, dares: 0.1 },
  2: { thinks: 0.22, strays: 2, dares: 0.3 },
  3: { thinks: 1, strays: 1, dares: 0.55 },
};
const noWords: readonly string[] = [];

export const unusedLetters = (round: Round): string[] =>
  byFrequency(round.alphabet).filter((letter) => !round.usedLetters.includes(letter));

/** A solve that has not been tried. It uses known words where it can, and else random `letters`. */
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

export const trySolve = (
  round: Round,
  { words = noWords, random }: ComputerMind,
  letters = unusedLetters(round),
): Action | undefined => untriedSolve(round, readBoard(round, words), letters, random);

/**
 * For rounds that reveal tiles by themselves: whether the computer knows the answer and few enough
 * tiles are hidden. `neverShown` is the share of tiles that the round never reveals.
 */
export function daresToSolve(
  round: Round,
  { level, words = noWords }: ComputerMind,
  neverShown = 0,
): boolean {
  const board = readBoard(round, words);
  const letters = board.flatMap((word) => word.letters);
  const hidden = letters.filter((letter) => !letter).length / letters.length;
  return (
    board.every(({ candidates }) => candidates.length === 1) && hidden <= levels[level].dares + neverShown
  );
}

export interface Thoughts {
  /** The unused letters, commonest first. */
  letters: string[];
  vowels: string[];
  consonants: string[];
  /** The letter that it expects in each hidden tile. */
  hidden: string[];
  isSure: boolean;
  /** The consonants that may earn something. */
  worthNaming: string[];
  solve: Action;
  /** The chance of the likeliest of these letters. */
  bestOdds(letters: string[]): number;
  guess(letters: string[]): Action;
}

export function thinkAbout(
  round: Round,
  { level, words = noWords, random }: ComputerMind,
  mustThink = false,
): Thoughts {
  const { thinks, strays } = levels[level];
  const isThinking = random() < thinks || mustThink;
  const board = readBoard(round, isThinking ? words : noWords);
  const letters = unusedLetters(round);
  const vowels = letters.filter((letter) => round.alphabet.vowels.includes(letter));
  const consonants = letters.filter((letter) => !vowels.includes(letter));
  const odds = oddsOfLetters(board, round, isThinking ? words : noWords);
  const likeliest = (among: string[]): string =>
    among.reduce((best, each) => (odds.get(each)! > odds.get(best)! ? each : best));
  const hidden = board.flatMap(({ letters, candidates }) =>
    letters.flatMap((tile, at) => (tile ? [] : (candidates[0]?.[at] ?? ""))),
  );
  const text = fillBoard(round, hidden);
  const tileCount = board.flatMap(({ letters }) => letters).length;
  const isSure =
    hidden.length === 0 ||
    (hidden.length * 2 < tileCount &&
      board.every(
        ({ candidates, isPart, letters }) =>
          candidates.length === 1 && !(isPart && letters.includes(undefined)),
      ) &&
      !round.wrongSolves?.includes(solveMark(text)));
  return {
    ...{ letters, vowels, consonants, hidden, isSure },
    worthNaming: isSure ? consonants.filter((letter) => hidden.includes(letter)) : consonants,
    solve: { type: "solve", text },
    bestOdds: (among) => odds.get(likeliest(among))!,
    guess: (among) => ({
      type: "guessLetter",
      letter: isThinking ? likeliest(among) : among[Math.floor(random() ** 2 * strays) % among.length]!,
    }),
  };
}

/**
 * A move in the standard game. Consonants earn points, so it guesses them before it solves. While
 * three or more tiles are hidden it guesses a letter, which is safer than a solve.
 */
export function standardMove(round: Round, mind: ComputerMind): Action {
  const { letters, hidden, isSure, worthNaming, solve, guess } = thinkAbout(round, mind);
  if (hidden.length === 0 || (isSure && worthNaming.length === 0 && hidden.length < 3)) return solve;
  return guess(isSure && worthNaming.length > 0 ? worthNaming : letters);
}
