import type { Scene } from "./scene";

function whatHappened({ snapshot: { notice, view, clock }, strings }: Scene): string {
  const nameOf = (player = 0): string => view?.players[player]?.name ?? "";
  switch (notice?.code) {
    case "undone":
    case "redone":
      return strings[notice.code](notice.event, nameOf(notice.event.player));
    case "resumed":
      return strings.resumed(clock?.paused ?? false);
    case "refused":
      return strings.refused(notice.error, notice.message);
    case "played-reset":
      return strings.playedReset;
    case "reset-undone":
      return strings.resetUndone;
    default:
      return view?.last ? strings.happened(view.last, nameOf(view.last.player)) : "";
  }
}

/** What just happened and what comes next. It is also what a screen reader announces. */
export function promptText(scene: Scene): string {
  const { snapshot, strings } = scene;
  const { screen, notice, view, set } = snapshot;
  const current = view?.players[view.currentPlayer]?.name ?? "";
  const then = (next: string): string => `${whatHappened(scene)} ${next}`.trim();
  switch (screen) {
    case "loading":
      return strings.loading;
    case "setup":
      return then(set?.left === 0 ? strings.resetOrLoad : strings.setupPrompt);
    case "players":
      return notice?.code === "refused" && notice.error === "invalid-setup"
        ? strings.needsName
        : strings.playersPrompt;
    case "scores":
      if (notice?.code === "time-short") return strings.timeShort;
      if (notice?.code === "set-used-up") return strings.setUsedUp;
      return then(set?.left === 0 ? strings.setUsedUp : strings.opens(current));
    case "round":
      return then(strings.turn(current));
    case "results":
      return strings.resultsPrompt;
  }
}

/** The prompt without the host's keys. */
export function audiencePrompt(scene: Scene): string {
  const { view } = scene.snapshot;
  return view?.phase === "round" ? promptText(scene) : whatHappened(scene);
}

/** What only a screen reader needs to be told with the prompt: the rest of the room can see it. */
export function spokenExtra({ snapshot: { screen, view, set }, strings }: Scene): string {
  if (screen === "setup" && set) return `${set.title}. ${strings.available(set.left, set.total)}`;
  if (screen === "results" && view)
    return strings.winners(view.leaders.map((player) => view.players[player]!.name));
  if (view?.round && view.last?.type === "roundStarted") return `${strings.clue}: ${view.round.clue}`;
  return view?.lastPuzzle ? strings.itWas(view.lastPuzzle.text) : "";
}
