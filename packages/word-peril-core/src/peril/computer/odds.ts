import { byFrequency } from "../../text/frequency";
import type { BoardWord, Round } from "./read-board";

const pairCounts = new WeakMap<readonly string[], Map<string, number>>();
// Enough words to learn which letters go together, and few enough to count during one move.
const wordsSampled = 3000;
// How often a puzzle's word, such as a name, is one that the list lacks.
const unlisted = 0.3;

/** How often each two letters stand together, with a space for a word's edge. */
function pairsIn(words: readonly string[]): Map<string, number> {
  if (!pairCounts.has(words)) {
    const counts = new Map<string, number>();
    for (let index = 0; index < words.length; index += Math.ceil(words.length / wordsSampled)) {
      const word = ` ${words[index]!.toUpperCase()} `;
      for (let at = 1; at < word.length; at++) {
        const pair = word.slice(at - 1, at + 1);
        counts.set(pair, (counts.get(pair) ?? 0) + 1);
      }
    }
    pairCounts.set(words, counts);
  }
  return pairCounts.get(words)!;
}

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

/** The chance that each unused letter is somewhere on the board. */
export function oddsOfLetters(
  board: readonly BoardWord[],
  { alphabet, usedLetters }: Round,
  words: readonly string[],
): Map<string, number> {
  const letters = byFrequency(alphabet);
  const unused = letters.filter((letter) => !usedLetters.includes(letter));
  const shares = new Map(letters.map((letter, rank) => [letter, 0.12 * 0.885 ** rank]));
  const shareOf = (letter: string): number => shares.get(letter) ?? 0.12;
  const unusedShare = unused.reduce((sum, letter) => sum + shareOf(letter), 0);
  const pairs = pairsIn(words);
  const sum = (counts: number[]): number => counts.reduce((total, count) => total + count, 0);
  const weightOf = (befores: string[], afters: string[]): number =>
    sum(
      befores.map((before) =>
        sum(afters.map((after) => (pairs.get(before + after) ?? 0) + 200 * shareOf(before) * shareOf(after))),
      ),
    );
  const totals = unused.map((letter) => weightOf([letter], [...letters, " "]));
  const beside = new Map<string, number[]>();
  /** How well each unused letter goes with a neighbour, which is "" while that is hidden too. */
  const goesWith = (neighbour: string, side: "<" | ">"): number[] => {
    const others = neighbour ? [neighbour] : unused;
    if (!beside.has(neighbour + side))
      beside.set(
        neighbour + side,
        unused.map((letter) => (side === "<" ? weightOf(others, [letter]) : weightOf([letter], others))),
      );
    return beside.get(neighbour + side)!;
  };

  const absent = unused.map(() => 1);
  for (const { letters: tiles, candidates, listed } of board) {
    if (!tiles.includes(undefined)) continue;
    const absentIfUnlisted = unused.map(() => 1);
    const padded = [" ", ...tiles, " "];
    tiles.forEach((tile, at) => {
      if (tile) return;
      const [left, right] = [goesWith(padded[at] ?? "", "<"), goesWith(padded[at + 2] ?? "", ">")];
      const weights = totals.map((total, index) => (left[index]! * right[index]!) / total);
      const whole = sum(weights);
      weights.forEach((weight, index) => (absentIfUnlisted[index]! *= 1 - weight / whole));
    });
    // Weigh how likely the pattern is to be a listed word against its being any other letters.
    const ofList = candidates.length && ((1 - unlisted) * candidates.length) / listed;
    const ofChance =
      unlisted * tiles.reduce((chance, tile) => chance * (tile ? shareOf(tile) * 1.5 : unusedShare), 1);
    const trust = ofList / (ofList + ofChance);
    const counts = countWordsByLetter(candidates);
    unused.forEach((letter, index) => {
      const absentIfListed = 1 - counts[letter.charCodeAt(0)]! / (candidates.length || 1);
      absent[index]! *= trust * absentIfListed + (1 - trust) * absentIfUnlisted[index]!;
    });
  }
  return new Map(unused.map((letter, index) => [letter, 1 - absent[index]!]));
}
