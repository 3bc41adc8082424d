import type { Game, GameView, SessionSnapshot } from "word-peril-core";

/** A game that has ended. */
export interface EndedGame {
  title: string;
  time: number;
  isPractice?: boolean;
  view: GameView;
  variant?: string;
  /** Undefined if the session has no `getGame`. */
  game: Game | undefined;
}

export type ResultsOutput = "copy" | "printResults" | "saveCsv";

export function endedGame({
  snapshot: { settings, set, view, playedAt, daily, variant },
  session,
}: {
  snapshot: SessionSnapshot;
  session: { getGame?(): Game | undefined };
}): EndedGame {
  return {
    title: settings.eventTitle || (set?.title ?? ""),
    time: playedAt!,
    isPractice: daily?.isPractice,
    view: view!,
    variant,
    game: session.getGame?.(),
  };
}
