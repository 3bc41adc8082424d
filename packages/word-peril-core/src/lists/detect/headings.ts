import { headingTests, isCapitals } from "../grid/headings";
import type { Line } from "../grid/lines";
import { isCommonCategory, standsOut } from "../grid/likeness";

type Way = keyof typeof headingTests;

/**
 * How to recognise headings that have no mark such as "#", or undefined if there seem to be none.
 */
export function findHeadings(lines: Line[]): Way | undefined {
  const isApart = standsOut(lines);
  const hasFollower = (index: number): boolean => lines[index + 1]?.startsBlock === false;
  const leaders = lines.filter((line, index) => headingTests.first(line, lines[index + 1]));
  const rest = lines.filter(({ startsBlock }) => !startsBlock);
  const leadersAre = (test: (line: Line) => boolean): boolean => leaders.length > 1 && leaders.every(test);
  const onlyLeadersAre = (test: (line: Line) => boolean): boolean =>
    leadersAre(test) && rest.filter(test).length < rest.length / 3;
  const areSetApart = (way: Way, least: number, isTelling: (line: Line) => boolean = () => true): boolean => {
    const test = (line: Line): boolean => headingTests[way](line, undefined);
    const apart = lines.filter(test);
    return (
      apart.length >= least &&
      (apart[0] === lines[0] || apart[0] === lines[1]) &&
      apart.length < lines.length &&
      apart.every(isTelling) &&
      lines.every(
        (line, index) => index === 0 || !test(line) || (index + 1 < lines.length && !test(lines[index + 1]!)),
      )
    );
  };
  if (areSetApart("unindented", lines.length > 2 && lines[1]!.isItem ? 1 : 2)) return "unindented";
  if (
    onlyLeadersAre((line) => isCapitals(line) || isCommonCategory(line.text)) ||
    onlyLeadersAre(({ text }) => /^\p{Lu}/u.test(text))
  )
    return "first";
  if (areSetApart("usual", 2, isApart)) return "usual";
  if (areSetApart("capitals", 2)) return "capitals";
  if (onlyLeadersAre(({ text }) => !text.includes(" "))) return "first";
  // As a last resort, accept short categories or plurals that each start a block of several lines.
  const areLists = lines.every(
    (line, index) => !line.startsBlock || index === 0 || (hasFollower(index) && hasFollower(index + 1)),
  );
  const isTelling =
    leaders.some(({ text }) => isCommonCategory(text)) ||
    leadersAre(({ text }) => /^\p{Lu}\S*s$/u.test(text));
  return areLists && isTelling && leadersAre(({ text }) => text.split(" ", 4).length < 4)
    ? "first"
    : undefined;
}
