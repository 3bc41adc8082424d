import { note } from "../../text/note";
import { warnTitle, warnNoPuzzle, warnNoClue } from "../assumptions";
import type { Entry, Found, Warn } from "../entries";
import { isUsualClue, isQuestion, share } from "../likeness";
import { listLimits } from "../limits";
import { tooManyPuzzles } from "../past-limits";
import type { ListOptions } from "../options";
import { standsOut, type Line } from "./lines";

const columns = (clue: number): Partial<Found> => ({
  separator: "\n",
  clueColumn: clue + 1,
  puzzleColumn: 2 - clue,
});

/** The lines that look like clues, because they repeat, ask or are usual ones, if they fall on every other line. */
function alternateClues(lines: Line[]): Set<string> | undefined {
  const sample = lines.slice(0, 4000).map(({ text }) => text.toUpperCase());
  const isApart = standsOut(lines);
  const usual = new Set(
    lines
      .slice(0, 4000)
      .flatMap((line) => (isUsualClue(line.text) && isApart(line) ? line.text.toUpperCase() : [])),
  );
  const arePhrases =
    share(sample, (text) => text.includes(" ")) >= 0.25 || new Set(sample).size <= sample.length * 0.75;
  const counts = new Map<string, number>();
  for (const text of sample) counts.set(text, (counts.get(text) ?? 0) + 1);
  const kinds: [test: (text: string) => boolean, least: number][] = [
    // Among plain words, one that comes twice is a slip.
    [(text) => counts.get(text)! > (arePhrases ? 1 : 2) || usual.has(text), 0.25],
    [(text) => counts.get(text)! > 2, 0.25],
    [isQuestion, 0.4],
  ];
  for (const [test, least] of kinds) {
    const places = sample.flatMap((text, index) => (test(text) ? index : []));
    const evenGaps = places.filter(
      (place, index) => index > 0 && (place - places[index - 1]!) % 2 === 0,
    ).length;
    const isRegular =
      places.length >= Math.max(2, sample.length * least) && evenGaps >= (places.length - 1) * 0.8;
    if (isRegular && sample.length >= 4) return new Set(places.map((place) => sample[place]!));
  }
  return undefined;
}

/** A puzzle and its clue on alternate lines, in either order, if that is what they are. */
export function readAlternateLines(
  all: Line[],
  { separator, clueColumn, puzzleColumn }: ListOptions,
  warn: Warn,
): Found | undefined {
  const hasTitle = all.length % 2 === 1 && all[1]?.startsBlock === true && all[2]?.startsBlock === false;
  const lines = hasTitle ? all.slice(1) : all;
  const inPairs =
    lines.length >= 6 &&
    lines.length % 2 === 0 &&
    lines.every(({ startsBlock }, index) => startsBlock === (index % 2 === 0));
  const clues = alternateClues(lines);
  if (!clues && !inPairs && separator !== "\n") return undefined;
  if (lines.length > listLimits.puzzles * 2) throw tooManyPuzzles();
  const isClue = (index: number): boolean => clues?.has(lines[index]?.text.toUpperCase() ?? "") ?? false;
  const votes = [0, 1].map(
    (side) => lines.slice(0, 8).filter((_, index) => index % 2 === side && isClue(index)).length,
  );
  const guess = votes[0]! > votes[1]! ? 0 : 1;
  const clue = clueColumn ? Math.min(clueColumn, 2) - 1 : puzzleColumn ? Number(puzzleColumn === 1) : guess;
  if (hasTitle) warnTitle(all[0]!, warn);
  if (!clueColumn && !puzzleColumn)
    warn(
      clue
        ? note(
            "assumed-pairs/after",
            "The lines were read in pairs, each puzzle with its clue on the line after.",
          )
        : note(
            "assumed-pairs/before",
            "The lines were read in pairs, each puzzle with its clue on the line before.",
          ),
      lines[0]?.at ?? 1,
    );

  const entries: Entry[] = [];
  const isOutOfStep = (index: number): boolean => isClue(index + 1 - guess) && !isClue(index + guess);
  for (let index = 0; index < lines.length; index += 2) {
    // One missing line must not swap every pair after it.
    const slips = isOutOfStep(index) && (index + 3 >= lines.length || isOutOfStep(index + 2));
    const slipsNext =
      !isClue(index) && !isClue(index + 1) && (lines.length - index) % 2 === 1 && isOutOfStep(index + 2);
    if (index + 1 === lines.length || slips || slipsNext) {
      const { text, at } = lines[index]!;
      if (isClue(index)) warnNoPuzzle({ text, at }, warn);
      else {
        warnNoClue({ text, at }, warn);
        entries.push({ clue: "", text, at });
      }
      index--;
    } else {
      const { text, at } = lines[index + 1 - clue]!;
      entries.push({ clue: lines[index + clue]!.text, text, at });
    }
  }
  return { entries, title: hasTitle ? all[0]!.text : undefined, ...columns(clue) };
}
