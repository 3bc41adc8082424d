import type { SessionSnapshot } from "./protocol";

/** A snapshot for another screen. A refusal can quote what the host typed, so only undo and redo are told. */
export function audienceSnapshot(snapshot: SessionSnapshot): SessionSnapshot {
  return { ...snapshot, notice: snapshot.notice && "event" in snapshot.notice ? snapshot.notice : undefined };
}
