import type { SessionSnapshot } from "./protocol";

/** A snapshot for another screen. It has nothing that quotes or hints at a puzzle, and no spin's result while the wheel turns. */
export function audienceSnapshot(snapshot: SessionSnapshot): SessionSnapshot {
  const { set, notice, spin, listStatus } = snapshot;
  const view = spin?.before ?? snapshot.view;
  return {
    ...snapshot,
    settings: snapshot.settings.runningOrder
      ? { ...snapshot.settings, runningOrder: undefined }
      : snapshot.settings,
    view: view?.round?.wrongSolves ? { ...view, round: { ...view.round, wrongSolves: undefined } } : view,
    ...(spin?.isTurning && {
      spin: { ...spin, before: undefined, to: undefined, time: undefined },
      steps: undefined,
      deadline: undefined,
    }),
    set: set && { ...set, diagnostics: undefined },
    listStatus: { isLoading: listStatus.isLoading, diagnostics: [] },
    notice: notice && "event" in notice ? notice : undefined,
  };
}
