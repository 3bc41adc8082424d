import type { Note } from "../text/note";

/** Why an action, a set-up or a save was refused. */
export type GameErrorCode =
  | "invalid-setup"
  | "invalid-action"
  | "wrong-phase"
  | "unknown-letter"
  | "empty-solve"
  | "unplayable-puzzle"
  | "invalid-save"
  | "newer-save"
  | "not-a-word"
  | "wrong-length"
  | "missing-letter"
  | "not-your-turn"
  | "not-allowed"
  | "stale";

/** Thrown for an illegal action, set-up or save. Tell them apart by `code`. */
export class GameError extends Error {
  override readonly name = "GameError";

  /** The message in a form that can be translated, if it was given as one. */
  declare readonly note?: Note;

  constructor(
    readonly code: GameErrorCode,
    message: string | Note,
  ) {
    super(typeof message === "object" ? message.message : message);
    if (typeof message === "object") this.note = message;
  }
}

/** Checks the name, not `instanceof`, because a variant may be bundled with its own copy of the class. */
export function isGameError(error: unknown): error is GameError {
  return (error as Error | undefined)?.name === "GameError";
}

/** The `GameError` that a call throws, if it throws one. */
export function errorOf(call: () => unknown): GameError | undefined {
  try {
    call();
    return undefined;
  } catch (error) {
    if (isGameError(error)) return error;
    throw error;
  }
}

export const invalidSetup = (message: string): GameError => new GameError("invalid-setup", message);
export const invalidAction = (message: string): GameError => new GameError("invalid-action", message);
export const wrongPhase = (message: string): GameError => new GameError("wrong-phase", message);
