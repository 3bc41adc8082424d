import { whatToTell } from "word-peril-core";
import { controlText, type Scene } from "./scene";
import { tell } from "./tell";

/** What the variant says comes next, if it does. */
export const variantPrompt = (scene: Scene): string | undefined =>
  scene.look?.prompt ?? controlText(scene, "prompt");

export function whatHappened({
  snapshot: { notice, view, clock, finalMove, spin },
  strings,
  controls,
}: Scene): string {
  const nameOf = (player = 0): string => view?.players[player]?.name ?? "";

  switch (notice?.code) {
    case "undone":
    case "redone":
      return strings[notice.code](notice.event, nameOf(notice.event.player));
    case "resumed":
      return strings.resumed(clock?.paused ?? false);
    case "refused":
      return strings.refused(notice.error, notice.message, notice.note);
    case "played-reset":
      return strings.playedReset;
    case "reset-undone":
      return strings.resetUndone;
    default: {
      const events = view && !controls.quiet && !spin?.isTurning ? whatToTell(view) : [];
      const ending = finalMove && !view!.step ? [finalMove] : [];
      return [...ending, ...events].map((event) => tell(event, view!.players, strings)).join(" ");
    }
  }
}

/** What just happened and what comes next. It is also what a screen reader announces. */
export function promptText(scene: Scene): string {
  const { snapshot, strings, filling } = scene;
  const {
    screen,
    notice,
    view,
    set,
    best,
    nameProblem,
    finalMove,
    spin,
    computerSeats,
    settings: { hostless, forVisitors, computers },
  } = snapshot;
  const current = view?.players[view.currentPlayer]?.name ?? "";
  const then = (next: string): string => `${whatHappened(scene)} ${next}`.trim();
  switch (screen) {
    case "loading":
      return strings.loading;
    case "setup":
      if (snapshot.variantProblem) return "";
      return then(
        set?.left === 0 && !hostless
          ? strings.resetOrLoad
          : forVisitors
            ? strings.readyPrompt
            : strings.setupPrompt,
      );
    case "players":
      if (nameProblem?.code === "same-name") return strings.sameName(nameProblem.name);
      if (nameProblem?.code === "too-many") return strings.tooManyPlayers(nameProblem.count, snapshot.seats);
      if (nameProblem)
        return computers.length > 0 ? strings.needsRival : `${strings.needsName} ${strings.playersPrompt}`;
      return notice?.code === "refused" ? whatHappened(scene) : strings.playersPrompt;
    case "scores":
      return then(
        `${variantPrompt(scene) ?? ""} ${set?.left === 0 ? strings.setUsedUp : snapshot.isTimeShort ? strings.timeShort : scene.controls.quiet ? "" : scene.controls.opener === false ? strings.pressNext : strings.opens(current)}`.trim(),
      );
    case "round":
      if (filling !== undefined) return strings.solvePrompt;
      if (computerSeats?.includes(view!.currentPlayer) && !spin?.isTurning && scene.controls.pass !== false)
        return then(strings.thinking(current));
      return then(variantPrompt(scene) ?? (hostless ? strings.yourTurn : strings.turn)(current));
    case "results":
      return [
        // A game that ends by itself skips the score screen, so tell how the last round ended here.
        finalMove && (hostless || snapshot.settings.rounds) && tell(finalMove, view!.players, strings),
        best && best.score > 0 && strings.personalBest(best.score, best.isNew),
        hostless
          ? snapshot.daily?.date === snapshot.daily?.today
            ? strings.playAgainPrompt
            : strings.todayWaits
          : strings.resultsPrompt,
      ]
        .filter(Boolean)
        .join(" ");
  }
}

/** Extra text for screen readers, giving what other people can see on the screen. */
export function spokenExtra({ snapshot: { screen, view, set, finalPuzzle }, strings }: Scene): string {
  if (screen === "setup" && set) return `${set.title}. ${strings.available(set.left, set.total)}`;
  if (screen === "results" && view)
    return `${finalPuzzle ? strings.itWas(finalPuzzle.text) : ""} ${strings.winners(view.leaders.map((player) => view.players[player]!.name))}`;
  if (view?.round && view.last?.type === "roundStarted") return `${strings.clue}: ${view.round.clue}`;
  return view?.lastPuzzle ? strings.itWas(view.lastPuzzle.text) : "";
}

/** The prompt without the host's keys. */
export function audiencePrompt(scene: Scene): string {
  const { view } = scene.snapshot;
  return view?.phase === "round" ? promptText(scene) : `${whatHappened(scene)} ${variantPrompt(scene) ?? ""}`;
}
