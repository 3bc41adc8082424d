import { isTimeShort } from "./commands";
import { sharedNameField } from "./names";
import type { Scene } from "./scene";
import { isComputersTurn } from "./turn";

export function whatHappened({ snapshot: { notice, view, clock }, strings, look }: Scene): string {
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
      return look?.happened ?? (view?.last ? strings.happened(view.last, nameOf(view.last.player)) : "");
  }
}

/** What just happened and what comes next. It is also what a screen reader announces. */
export function promptText(scene: Scene, hasFiles = true): string {
  const { snapshot, strings, look, filling } = scene;
  const {
    screen,
    notice,
    view,
    set,
    best,
    settings: { hostless },
  } = snapshot;
  const current = view?.players[view.currentPlayer]?.name ?? "";
  const then = (next: string): string => `${whatHappened(scene)} ${next}`.trim();
  switch (screen) {
    case "loading":
      return strings.loading;
    case "setup":
      return then(
        set?.left === 0 && !hostless
          ? strings.resetOrLoad
          : hasFiles
            ? strings.setupPrompt
            : strings.readyPrompt,
      );
    case "players": {
      const shared = sharedNameField(snapshot);
      if (shared) return strings.sameName(shared);
      if (notice?.code !== "refused") return strings.playersPrompt;
      return snapshot.settings.players.join("").trim() ? whatHappened(scene) : strings.needsName;
    }
    case "scores":
      return then(
        set?.left === 0
          ? strings.setUsedUp
          : isTimeShort(snapshot)
            ? strings.timeShort
            : strings.opens(current),
      );
    case "round":
      if (filling !== undefined) return strings.solvePrompt;
      if (isComputersTurn(snapshot) && !look?.isSpinning) return then(strings.thinking(current));
      return then(look?.next ?? (hostless ? strings.yourTurn : strings.turn)(current));
    case "results":
      if (!hostless) return strings.resultsPrompt;
      return `${best && best.score > 0 ? strings.personalBest(best.score, best.isNew) : ""} ${strings.playAgainPrompt}`;
  }
}

/** What only a screen reader needs to be told with the prompt: the rest of the room can see it. */
export function spokenExtra({ snapshot: { screen, view, set, finalPuzzle }, strings }: Scene): string {
  if (screen === "setup" && set) return `${set.title}. ${strings.available(set.left, set.total)}`;
  if (screen === "results" && view)
    return `${finalPuzzle ? strings.itWas(finalPuzzle.text) : ""} ${strings.winners(view.leaders.map((player) => view.players[player]!.name))}`;
  if (view?.round && view.last?.type === "roundStarted") return `${strings.clue}: ${view.round.clue}`;
  return view?.lastPuzzle ? strings.itWas(view.lastPuzzle.text) : "";
}
