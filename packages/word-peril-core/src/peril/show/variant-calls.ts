import { invalidAction, isGameError } from "../../history/error";
import { isObject, isText } from "../../type-guards";
import type { Variant } from "../game/variant";

export type AnyVariant = Variant<{ type: string }>;

/** What `onError` is given when a variant or `chooseMove` throws. Its `cause` is what was thrown. */
export interface VariantError extends Error {
  readonly code: "variant-failed";
}

export const variantError = (name: string, cause: unknown): VariantError =>
  Object.assign(
    new Error(`${name} failed: ${cause instanceof Error ? cause.message : String(cause)}`, { cause }),
    { code: "variant-failed" as const },
  );

/** The variant with its faults caught and reported, so that play goes on. */
export function guardVariant(variant: AnyVariant, report: (error: VariantError) => void): AnyVariant {
  let lastFault = "";
  function guarded<T>(member: string, call: () => T, fallback: () => T): T {
    try {
      return call();
    } catch (error) {
      if (member === "plan" && isGameError(error)) throw error;
      const fault = variantError(`The ${member} of the variant "${variant.name}"`, error);
      // What draws the screens is asked at every change, and for every seat.
      if (member === "plan" || fault.message !== lastFault) report(fault);
      lastFault = fault.message;
      return fallback();
    }
  }
  const isMove = (move: unknown): boolean => isObject(move) && isText(move.type);
  const { name, rules, rounds, seats, mayAct, deadline, controls } = variant;
  return {
    name,
    rules,
    rounds,
    seats,
    plan: (...all) =>
      guarded(
        "plan",
        () => variant.plan(...all),
        () => {
          throw invalidAction("The game's rules could not play that move.");
        },
      ),
    mayAct:
      mayAct &&
      ((...all) =>
        guarded(
          "mayAct",
          () => variant.mayAct!(...all),
          () => false,
        )),
    deadline:
      deadline &&
      ((view) =>
        guarded(
          "deadline",
          () => {
            const found = variant.deadline!(view);
            if (found && !(found.after >= 0 && found.after < 2 ** 31 && isMove(found.move)))
              throw new TypeError("It needs a key, a time and a move.");
            return found;
          },
          () => undefined,
        )),
    controls:
      controls &&
      ((...all) =>
        guarded(
          "controls",
          () => {
            const found = variant.controls!(...all) ?? {};
            if (found.buttons?.some(({ move }) => !isMove(move)))
              throw new TypeError("Each button needs a label and a move.");
            return found;
          },
          () => ({}),
        )),
  };
}
