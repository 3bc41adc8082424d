import { gameLog, shareGrid, standings, viewGame, type Game, type Session } from "word-peril-core";
import type { Table } from "../../stage/output";
import type { Strings } from "../later-strings";
import { told } from "./log";

/** A game that has ended. */
export interface Result {
  title: string;
  time: number;
  game: Game;
}

export function currentResult(session: Session): Result {
  const { settings, set, day } = session.getSnapshot();
  // A daily game is named after its own day, even if it ended after midnight.
  const time = day === undefined ? Date.now() : new Date(1970, 0, 1 + day).getTime();
  return { title: settings.eventTitle || (set?.title ?? ""), time, game: session.getGame()! };
}

export function resultTitle({ title, time }: Result, strings: Strings): string {
  return `${title || strings.name}, ${strings.date(time, false)}`;
}

/** To paste into a message. It gives no answer away. */
export function resultText(result: Result, strings: Strings): string {
  const places = standings(viewGame(result.game));
  const lines =
    places.length === 1
      ? [strings.finalScore(places[0]!.score), shareGrid(result.game)]
      : places.map(({ place, name, score }) => `${place}. ${name}: ${score}`);
  return [resultTitle(result, strings), ...lines].join("\n");
}

export function resultTables({ game }: Result, strings: Strings): [places: Table, log: Table] {
  const view = viewGame(game);
  return [
    [
      [strings.place, strings.playerName, strings.score],
      ...standings(view).map(({ place, name, score }) => [place, name, score]),
    ],
    [
      [strings.round, strings.event, ...view.players.map(({ name }) => name)],
      ...gameLog(game)
        .filter((entry) => told(entry, strings))
        .map((entry) => [entry.round, told(entry, strings), ...entry.players.map(({ score }) => score)]),
    ],
  ];
}
