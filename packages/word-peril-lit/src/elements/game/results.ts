import {
  type Game,
  gameLog,
  type GameView,
  type SessionSnapshot,
  shareGrid,
  standings,
} from "word-peril-core";
import type { PerilStrings } from "../../locales/en";
import type { Table } from "../../stage/output";
import { told } from "./dialogs/log";
import { picturesOf, type VariantReport } from "./pictures";

/** A game that has ended. */
export interface Result {
  title: string;
  time: number;
  isPractice?: boolean;
  view: GameView;
  variant?: string;
  /** Missing where the session keeps the game to itself. */
  game: Game | undefined;
}

export type ResultsOutput = "copy" | "printResults" | "saveCsv";

export function currentResult({
  snapshot: { settings, set, view, playedAt, daily, variant },
  session,
}: {
  snapshot: SessionSnapshot;
  session: { getGame?(): Game | undefined };
}): Result {
  return {
    title: settings.eventTitle || (set?.title ?? ""),
    time: playedAt!,
    isPractice: daily?.isPractice,
    view: view!,
    variant,
    game: session.getGame?.(),
  };
}

export function resultTitle({ title, time, isPractice }: Result, strings: PerilStrings): string {
  return `${title || strings.name}, ${strings.date(time, false)}${isPractice ? ` (${strings.replay})` : ""}`;
}

/** To paste into a message. It gives no answer away. */
export function resultText(result: Result, strings: PerilStrings): string {
  const places = standings(result.view);
  const lines =
    places.length === 1
      ? [strings.finalScore(places[0]!.score), ...(result.game ? [shareGrid(result.game)] : [])]
      : places.map(({ place, name, score }) => `${place}. ${name}: ${score}`);
  return [resultTitle(result, strings), ...lines].join("\n");
}

export function resultTables({ view, game }: Result, strings: PerilStrings): [places: Table, log: Table] {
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

/** The variant's own report, if it has one. */
export async function reportOf(
  game: Game | undefined,
  shown: Partial<SessionSnapshot> | undefined,
  strings: PerilStrings,
): Promise<VariantReport | undefined> {
  return game && (await picturesOf(shown)).findLast(({ report }) => report)?.report!(game, strings);
}
