import { type Game, standings, viewGame } from "word-peril-core";
import { hardestPuzzles, raceReport, type RaceResult } from "word-peril-core/variants";
import type { PerilStrings } from "../locales/en";
import type { Table } from "../stage/output";
import type { VariantReport } from "../elements/game/pictures";

type Report = ReturnType<typeof raceReport>;

/** A row for each player. With `isWhole`, each puzzle has a second column, for the wrong answers. */
function playerRows(game: Game, report: Report, strings: PerilStrings, isWhole: boolean): Table {
  const cells = ({ points, wrong, isAbsent }: RaceResult): Table[number] =>
    isWhole
      ? [points ?? (isAbsent ? strings.absent : ""), wrong.join(" / ")]
      : [
          `${points ?? (isAbsent ? strings.absent : wrong.length > 0 ? "" : "–")} ${"✗".repeat(wrong.length)}`,
        ];
  return [
    [
      strings.place,
      strings.playerName,
      strings.score,
      ...report.flatMap(({ puzzle }) => (isWhole ? [puzzle.text, strings.wrong] : puzzle.text)),
    ],
    ...standings(viewGame(game)).map(({ place, name, score, player }) => [
      place,
      name,
      score,
      ...report.flatMap(({ results }) => cells(results[player]!)),
    ]),
  ];
}

const puzzleRows = (report: Report, strings: PerilStrings): Table => [
  [strings.answer, strings.solvedBy],
  ...report.toSorted((a, b) => a.solved - b.solved).map(({ puzzle, solved }) => [puzzle.text, solved]),
];

export function reportOf(game: Game, strings: PerilStrings): VariantReport {
  const report = raceReport(game);
  const puzzles = puzzleRows(report, strings);
  return {
    tables: [puzzles, playerRows(game, report, strings, false)],
    csv: [...playerRows(game, report, strings, true), [], ...puzzles],
    hardest: hardestPuzzles(report),
  };
}
