import type { SessionSnapshot } from "./protocol";

/** A snapshot for another screen. Refusals and diagnostics can quote a puzzle, so they stay with the host. */
export function audienceSnapshot(snapshot: SessionSnapshot): SessionSnapshot {
  const { set, notice } = snapshot;
  return {
    ...snapshot,
    set: set && { ...set, diagnostics: undefined },
    notice: notice && "event" in notice ? notice : undefined,
  };
}
