import { quote } from "../../text/quote";
import { warnNoClue, warnReadAs } from "../assumptions";
import type { Entry, Found, Warn } from "../entries";
import { listLimits, tooManyPuzzles } from "../limits";
import { chooseColumns, isQuestion } from "../table/columns";
import { isUsualClue, type Line } from "./lines";

/** The first colon, unless it is in a time or an address. */
function splitAtColon({ text }: Line): [string, string] | undefined {
  const at = text.search(/(?<!\d):(?!\/\/)|:(?![\d/])/);
  return at > 0 && at < text.length - 1 ? [text.slice(0, at), text.slice(at + 1)] : undefined;
}

const columns = (clue: number): Partial<Found> => ({ clueColumn: clue + 1, puzzleColumn: 2 - clue });

/** `clue: puzzle` lines, if that is what most are. */
export function readColonLines(lines: Line[], warn: Warn, clueColumn?: number): Found | undefined {
  const hasTitle = lines.length > 2 && !splitAtColon(lines[0]!);
  const body = hasTitle ? lines.slice(1) : lines;
  const sample = body.slice(0, 2000).map(splitAtColon);
  const pairs = sample.filter((pair) => pair !== undefined);
  if (pairs.length === 0 || pairs.length < sample.length * 0.66) return undefined;
  if (hasTitle) warnReadAs("title", lines[0]!, warn);
  const guess = chooseColumns(pairs, [], clueColumn);
  const clue = guess.clue === 1 && !guess.isAssumed ? 1 : 0;
  if (guess.isAssumed && !pairs.some(([first]) => isUsualClue(first.trim()))) {
    warn(
      "assumed-columns",
      "What stands before each colon was read as the clue. To keep the lines whole, put a heading such as # Title above them.",
      body[0]!.at,
    );
  }
  if (body.length > listLimits.puzzles) throw tooManyPuzzles();
  const entries = body.map((line): Entry => {
    const pair = splitAtColon(line);
    if (!pair) warnNoClue(line, warn);
    return { clue: pair?.[clue] ?? "", text: pair?.[1 - clue] ?? line.text, at: line.at };
  });
  return { entries, title: hasTitle ? lines[0]!.text : undefined, ...columns(clue) };
}

/** The lines that look like clues, because they repeat, ask or are usual ones, if they fall on every other line. */
function alternateClues(lines: Line[]): Set<string> | undefined {
  const sample = lines.slice(0, 4000).map(({ text }) => text.toUpperCase());
  const counts = new Map<string, number>();
  for (const text of sample) counts.set(text, (counts.get(text) ?? 0) + 1);
  const kinds: [test: (text: string) => boolean, least: number][] = [
    [(text) => counts.get(text)! > 1 || isUsualClue(text), 0.25],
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
export function readAlternateLines(all: Line[], warn: Warn, clueColumn?: number): Found | undefined {
  const hasTitle = all.length % 2 === 1 && all[1]?.startsBlock === true && all[2]?.startsBlock === false;
  const lines = hasTitle ? all.slice(1) : all;
  const inPairs =
    lines.length >= 6 &&
    lines.length % 2 === 0 &&
    lines.every(({ startsBlock }, index) => startsBlock === (index % 2 === 0));
  const clues = alternateClues(lines);
  if (!clues && !inPairs) return undefined;
  if (lines.length > listLimits.puzzles * 2) throw tooManyPuzzles();
  const isClue = (index: number): boolean => clues?.has(lines[index]?.text.toUpperCase() ?? "") ?? false;
  const votes = [0, 1].map(
    (side) => lines.slice(0, 8).filter((_, index) => index % 2 === side && isClue(index)).length,
  );
  const guess = votes[0]! > votes[1]! ? 0 : 1;
  const clue = clueColumn === undefined ? guess : Math.min(clueColumn, 2) - 1;
  if (hasTitle) warnReadAs("title", all[0]!, warn);
  if (!clueColumn)
    warn(
      "assumed-pairs",
      `The lines were read in pairs, each puzzle with its clue on the line ${clue ? "after" : "before"}.`,
      lines[0]!.at,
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
      if (isClue(index))
        warn("missing-puzzle", `The clue ${quote(text)} has no puzzle, so it was left out.`, at);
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
