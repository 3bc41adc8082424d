// The `chooseMove` of each built-in variant. Null waits for the board to change.
import type { Action, ComputerMind, GameView } from "../../index";
import { daresToSolve, levels, thinkAbout, trySolve, unusedLetters } from "../computer/thinking";
import type { BonusData, RaceData, TossUpData } from "./data";
import { pointsOf, type WheelData } from "./wheel-data";

// Without this limit, a round in which nobody can afford the last vowels could go on for ever.
const solvesBeforeGivingUp = 16;

function wheel(
  { round, data, currentPlayer }: GameView<WheelData>,
  seat: number,
  mind: ComputerMind,
): Action | { type: "spin" } | null {
  if (!round || !data || seat !== currentPlayer) return null;
  const { onlyVowels, vowelCost, leastWin, winnings } = data;
  const { vowels, consonants, isSure, worthNaming, solve, bestOdds, guess } = thinkAbout(
    round,
    mind,
    onlyVowels,
  );
  if (pointsOf(data.wedge) !== undefined && consonants.length > 0) return guess(consonants);
  if (isSure && (worthNaming.length === 0 || winnings[seat]! >= leastWin)) return solve;
  const canBuy = winnings[seat]! >= vowelCost && vowels.length > 0;
  if (canBuy && (onlyVowels || (!isSure && bestOdds(vowels) > 0.6))) return guess(vowels);
  if (!onlyVowels) return { type: "spin" };
  const attempt = (round.wrongSolves?.length ?? 0) < solvesBeforeGivingUp && trySolve(round, mind, vowels);
  return attempt || { type: winnings.some((won) => won >= vowelCost) ? "passTurn" : "skipRound" };
}

function tossUp(
  { round, data }: GameView<TossUpData>,
  seat: number,
  mind: ComputerMind,
): Action | { type: "buzz" } | null {
  if (round && data?.buzzer === seat) return trySolve(round, mind) ?? null;
  return round && daresToSolve(round, mind) ? { type: "buzz" } : null;
}

function bonus({ round, data }: GameView<BonusData>, _seat: number, mind: ComputerMind): Action | null {
  if (!round || !data) return null;
  const { thinks, strays } = levels[mind.level];
  if (data.consonants + data.vowels === 0)
    return (mind.random() < Math.sqrt(thinks) && trySolve(round, mind)) || null;
  const kind = round.alphabet[data.consonants > 0 ? "consonants" : "vowels"];
  const letters = unusedLetters(round).filter(
    (letter) => kind.includes(letter) && !data.picks.includes(letter),
  );
  return { type: "guessLetter", letter: letters[Math.floor(mind.random() * strays) % letters.length]! };
}

// By default a race keeps a quarter of the tiles hidden, so the computer must not wait for those.
const race = ({ round }: GameView<RaceData>, _seat: number, mind: ComputerMind): Action | null =>
  (round && daresToSolve(round, mind, 0.25) && trySolve(round, mind)) || null;

export const computerMoves = { wheel, "toss-up": tossUp, bonus, race };
