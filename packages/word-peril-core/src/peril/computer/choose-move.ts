import { invalidSetup, wrongPhase } from "../../history/error";
import { byFrequency } from "../../text/frequency";
import { isObject, isWhole } from "../../type-guards";
import type { Action } from "../game/events";
import { solveMark } from "../game/solve";
import { fillBoard } from "../game/typing";
import type { GameView } from "../game/view";
import type { BonusData } from "../variants/bonus";
import type { RaceData } from "../variants/race";
import type { TossUpData } from "../variants/toss-up";
import type { WheelData } from "../variants/wheel-data";
import { oddsOfLetters } from "./odds";
import { type BoardWord, readBoard, type Round } from "./read-board";

/** How well a computer plays, and what with. */
export interface ComputerOptions {
  level: 1 | 2 | 3;
  /** The words that it knows. Give the same list each time: it is indexed on first use. */
  words?: readonly string[];
  random: () => number;
  /** Whom it plays for. The default is the player at play. */
  seat?: number;
}

// How often it thinks of words, and how far down the usual letters it strays when it does not.
const levels = {
  1: { thinks: 0.05, strays: 4 },
  2: { thinks: 0.22, strays: 2 },
  3: { thinks: 1, strays: 1 },
};
// Where tiles show by themselves, it speaks up once it knows the answer and no more than this share is hidden.
const dares = { 1: 0.1, 2: 0.3, 3: 0.55 };
const noWords: readonly string[] = [];
// Where nobody can buy the last vowels, a round could otherwise go on for ever.
const solvesBeforeGivingUp = 16;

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

type Move = Action | { type: "spin" } | { type: "buzz" };

/** In a toss-up, a bonus round or a race. */
function againstTheClock(
  round: Round,
  data: TossUpData | BonusData | RaceData,
  { level, words = noWords, random, seat }: ComputerOptions,
): Move | undefined {
  const board = readBoard(round, words);
  const unused = byFrequency(round.alphabet).filter((letter) => !round.usedLetters.includes(letter));
  if (data.variant === "bonus" && data.consonants + data.vowels > 0) {
    const kind = round.alphabet[data.consonants > 0 ? "consonants" : "vowels"];
    const letters = unused.filter((letter) => kind.includes(letter) && !data.picks.includes(letter));
    return {
      type: "guessLetter",
      letter: letters[Math.floor(random() * levels[level].strays) % letters.length]!,
    };
  }
  const isSure = board.every(({ candidates }) => candidates.length === 1);
  if (data.variant === "bonus")
    return random() < Math.sqrt(levels[level].thinks)
      ? untriedSolve(round, board, unused, random)
      : undefined;
  if (data.variant === "toss-up" && data.buzzer === seat) return untriedSolve(round, board, unused, random);
  const letters = board.flatMap((word) => word.letters);
  const hidden = letters.filter((letter) => !letter).length / letters.length;
  // A race never shows its last quarter.
  if (!isSure || hidden > dares[level] + (data.variant === "race" ? 0.25 : 0)) return undefined;
  return data.variant === "race" ? untriedSolve(round, board, unused, random) : { type: "buzz" };
}

/** A computer player's move in the running round. It sees only the view, so it cannot cheat. Out of turn, or against the clock, it may have none yet. */
export function chooseMove(
  view: GameView,
  { level, words = noWords, random, seat = view.currentPlayer }: ComputerOptions,
): Move | undefined {
  const { round, currentPlayer } = view;
  if (!round) throw wrongPhase("A computer moves only in a round.");
  if (!isWhole(level, 1, 3)) throw invalidSetup("level must be 1, 2 or 3.");
  if (isObject(view.data) && ["toss-up", "bonus", "race"].includes(view.data.variant as string))
    return againstTheClock(round, view.data as TossUpData | BonusData | RaceData, {
      level,
      words,
      random,
      seat,
    });
  if (seat !== currentPlayer) return undefined;
  const { thinks, strays } = levels[level];
  const wheel = isObject(view.data) && view.data.variant === "wheel" ? (view.data as WheelData) : undefined;
  const isThinking = random() < thinks || wheel?.onlyVowels;
  const board = readBoard(round, isThinking ? words : noWords);
  const unused = byFrequency(round.alphabet).filter((letter) => !round.usedLetters.includes(letter));
  const vowels = unused.filter((letter) => round.alphabet.vowels.includes(letter));
  const consonants = unused.filter((letter) => !vowels.includes(letter));
  const odds = oddsOfLetters(board, round, isThinking ? words : noWords);
  const likeliest = (letters: string[]): string =>
    letters.reduce((best, each) => (odds.get(each)! > odds.get(best)! ? each : best));
  const guess = (letters: string[]): Action => ({
    type: "guessLetter",
    letter: isThinking ? likeliest(letters) : letters[Math.floor(random() ** 2 * strays) % letters.length]!,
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
  if (canBuy && (wheel.onlyVowels || (!isSure && odds.get(likeliest(vowels))! > 0.6))) return guess(vowels);
  if (!wheel.onlyVowels) return { type: "spin" };
  const canAnyoneBuy = wheel.winnings.some((won) => won >= wheel.vowelCost);
  const attempt =
    (round.wrongSolves?.length ?? 0) < solvesBeforeGivingUp && untriedSolve(round, board, vowels, random);
  return attempt || { type: canAnyoneBuy ? "passTurn" : "skipRound" };
}
