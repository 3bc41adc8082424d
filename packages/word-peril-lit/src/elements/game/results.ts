import { type Game, gameLog, type SessionSnapshot, shareGrid, standings } from "word-peril-core";
import type { PerilStrings } from "../../locales/en";
import { copyText, printTables, saveCsv, type Table } from "../../stage/output";
import type { EndedGame, ResultsOutput } from "./ended-game";
import { told } from "./dialogs/log";
import { picturesOf, type VariantReport } from "./pictures";

function resultTitle({ title, time, isPractice }: EndedGame, strings: PerilStrings): string {
  return `${title || strings.name}, ${strings.date(time, false)}${isPractice ? ` (${strings.replay})` : ""}`;
}

/** The result as text to paste into a message. It reveals no answers. */
function resultText(result: EndedGame, strings: PerilStrings): string {
  const places = standings(result.view);
  const lines =
    places.length === 1
      ? [strings.finalScore(places[0]!.score), ...(result.game ? [shareGrid(result.game)] : [])]
      : places.map(({ place, name, score }) => `${place}. ${name}: ${score}`);
  return [resultTitle(result, strings), ...lines].join("\n");
}

function resultTables({ view, game }: EndedGame, strings: PerilStrings): [places: Table, log: Table] {
  return [
    [
      [strings.place, strings.playerName, strings.score],
      ...standings(view).map(({ place, name, score }) => [place, name, score]),
    ],
    [
      [strings.round, strings.event, ...view.players.map(({ name }) => name)],
      ...(game ? gameLog(game) : [])
        .filter((entry) => told(entry, strings))
        .map((entry) => [entry.round, told(entry, strings), ...entry.players.map(({ score }) => score)]),
    ],
  ];
}

const isTable = (rows: unknown): boolean => Array.isArray(rows) && rows.every(Array.isArray);

/** The variant's own report, if it has one. If that fails, the report says why. */
export async function reportOf(
  game: Game | undefined,
  shown: Partial<SessionSnapshot> | undefined,
  strings: PerilStrings,
): Promise<VariantReport | undefined> {
  const picture = game && (await picturesOf(shown)).findLast(({ report }) => report);
  if (!picture) return undefined;
  try {
    const report = await picture.report!(game, strings);
    if (!Array.isArray(report?.tables) || ![...report.tables, report.csv ?? []].every(isTable))
      throw new TypeError("Each of its tables must be a list of rows, and each row a list of cells.");
    return report;
  } catch (error) {
    return {
      tables: [[[`The report of the variant "${shown?.variant}" failed: ${(error as Error)?.message}`]]],
    };
  }
}

/** Sends a result to paper, a file or the clipboard. For the clipboard it gives the text, and whether it got there. */
export async function output(
  to: ResultsOutput,
  result: EndedGame,
  strings: PerilStrings,
  root: ParentNode,
): Promise<{ text: string; isCopied: boolean } | void> {
  const [title, [places, log]] = [resultTitle(result, strings), resultTables(result, strings)];
  if (to === "printResults") return printTables(root, title, places);
  if (to === "saveCsv")
    return saveCsv(title, (await reportOf(result.game, result, strings))?.csv ?? [...places, [], ...log]);
  const text = resultText(result, strings);
  return { text, isCopied: await copyText(text) };
}
