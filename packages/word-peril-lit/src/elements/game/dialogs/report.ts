import { html } from "lit";
import { type Game, standings, viewGame } from "word-peril-core";
import { hardestPuzzles, raceReport, type RaceResult } from "word-peril-core/variants";
import type { PerilStrings } from "../../../locales/en";
import { type Button, panel, table } from "../../../stage/controls";
import type { Table } from "../../../stage/output";
import { currentResult } from "../results";
import type { HostScene } from "../scene";

/** A row for each player. With `isWhole`, each puzzle has a second column, for the wrong answers. */
function playerRows(game: Game, strings: PerilStrings, isWhole: boolean): Table {
  const report = raceReport(game);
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

const puzzleRows = (game: Game, strings: PerilStrings): Table => [
  [strings.answer, strings.solvedBy],
  ...raceReport(game)
    .sort((a, b) => a.solved - b.solved)
    .map(({ puzzle, solved }) => [puzzle.text, solved]),
];

export const reportTable = (game: Game, strings: PerilStrings): Table => [
  ...playerRows(game, strings, true),
  [],
  ...puzzleRows(game, strings),
];

export function reportPanel(scene: HostScene, close: Button[]): unknown {
  const { strings, session, dialogs, page } = scene;
  const game = session.getGame?.();
  if (!game) return undefined;
  const puzzles = hardestPuzzles(raceReport(game));
  const again = (): void => (dialogs.open(undefined), scene.send({ type: "playAgain", puzzles }));
  return panel(
    strings.report,
    html`<div class="race-report">
      ${table(puzzleRows(game, strings))}${table(playerRows(game, strings, false))}
    </div>`,
    [
      {
        name: "playHardest",
        label: strings.playHardest,
        disabled: puzzles.length === 0 || !scene.available.includes("playAgain"),
        press: again,
      },
      { name: "saveCsv", label: strings.saveCsv, press: () => page.output("saveCsv", currentResult(scene)) },
      ...close,
    ],
  );
}
