/** Why an action, a set-up or a save was refused. */
export type GameErrorCode =
  | "invalid-setup"
  | "invalid-action"
  | "wrong-phase"
  | "unknown-letter"
  | "empty-solve"
  | "unplayable-puzzle"
  | "invalid-save"
  | "newer-save";

/** Thrown for an illegal action, set-up or save. Tell them apart by `code`. */
export class GameError extends Error {
  override readonly name = "GameError";

  constructor(
    readonly code: GameErrorCode,
    message: string,
  ) {
    super(message);
  }
}
