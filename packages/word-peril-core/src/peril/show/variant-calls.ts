import { invalidAction, isGameError } from "../../history/error";
import { isNote, type Note } from "../../text/note";
import { isObject, isText } from "../../type-guards";
import { noSuchAction } from "../game/decide";
import type { Action } from "../game/events";
import { checkAction, createGame } from "../game/game";
import type { Controls, Deadline, Variant } from "../game/variant";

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

const isMove = (move: unknown): boolean => isObject(move) && isText(move.type);
const isWords = (text: unknown): boolean => (isText(text) ? text.trim() !== "" : isNote(text));
// The longest that a timer can wait.
const isTime = (time: number): boolean => time >= 0 && time < 2 ** 31;

const knownTypes = new Set<string>();
// Any game will do for learning whether an action is well formed.
const anyGame = /* @__PURE__ */ createGame({ players: ["-"] });

/** Checks the actions that a variant planned. `move` itself is skipped: its faults are the sender's. */
function checkedPlan(actions: readonly Action[], move: { type: string }): readonly Action[] {
  if (!Array.isArray(actions)) throw new TypeError("It must return a list of actions.");
  if (move.type === "startRound" && !actions.some((action) => /^(startRound|endGame)$/.test(action?.type)))
    throw new TypeError("Its actions for startRound must include that move.");
  for (const action of actions as Action[]) {
    if (action === move) continue;
    const mistake =
      (action?.type === "announce" || !knownTypes.has(action?.type)) && checkAction(anyGame, action);
    if (mistake && (action?.type === "announce" || mistake.message === noSuchAction(action).message))
      throw new TypeError(mistake.message);
    if (action.type === "setSecret" && "data" in action)
      throw new TypeError("setSecret takes a secret, not data.");
    knownTypes.add(action.type);
  }
  return actions;
}

function checkedDeadline(deadline: Deadline | undefined): Deadline | undefined {
  if (deadline && !(isTime(deadline.after) && isMove(deadline.move)))
    throw new TypeError("It needs a key, a time and a move.");
  return deadline;
}

function checkedControls(controls: Controls): Controls {
  if (controls.buttons?.some(({ label, move }) => !isWords(label) || !isMove(move)))
    throw new TypeError("Each button needs a label and a move.");
  if (controls.buttons?.some(({ key }) => key && !/^(\d|Space)$/.test(key)))
    throw new TypeError("A button's key must be a digit or Space.");
  if ([controls.title, controls.prompt].some((text) => text && !isText(text) && !isNote(text)))
    throw new TypeError("A title or a prompt must be text or a note.");
  return controls;
}

function checkedVerdict(verdict: boolean | Note | undefined): boolean | Note | undefined {
  if (verdict && verdict !== true && !isNote(verdict))
    throw new TypeError("It must return true, false, a note or nothing.");
  return verdict;
}

function checkedTime(time: number): number {
  if (typeof time !== "number" || !isTime(time)) throw new TypeError("It must return milliseconds, from 0.");
  return time;
}

/** Whether two names are the same but for their case and one letter. */
function areSpeltAlike(first: string, second: string): boolean {
  const [long = "", short = ""] = [first, second]
    .map((name) => name.toLowerCase())
    .sort((a, b) => b.length - a.length);
  const after = [...long].findIndex((letter, at) => letter !== short[at]) + 1;
  return long.slice(after) === short.slice(after - long.length + short.length);
}

/** Reports likely typos in a variant's member names. Other unknown members are allowed. */
function reportMisspelt(variant: AnyVariant, report: (error: VariantError) => void): void {
  for (const member of ["messages", "mayAct", "deadline", "controls", "suspense", "chooseMove"]) {
    const written =
      member in variant ? undefined : Object.keys(variant).find((key) => areSpeltAlike(key, member));
    if (written)
      report(variantError(`The variant "${variant.name}"`, `It has ${written}. Did you mean ${member}?`));
  }
}

/** The variant with its faults caught and reported, so that play goes on. */
export function guardVariant(variant: AnyVariant, report: (error: VariantError) => void): AnyVariant {
  reportMisspelt(variant, report);
  let lastFault = "";
  function guarded<T>(member: string, call: () => T, fallback: () => T): T {
    try {
      return call();
    } catch (error) {
      if (member === "plan" && isGameError(error) && error.message) throw error;
      const cause =
        isGameError(error) && !error.message ? "A GameError needs a code, and then a message." : error;
      const fault = variantError(`The ${member} of the variant "${variant.name}"`, cause);
      // The other members are called at every change and for every seat, so skip a repeated error.
      if (member === "plan" || fault.message !== lastFault) report(fault);
      lastFault = fault.message;
      return fallback();
    }
  }
  const { name, rules, rounds, seats, messages, about, mayAct, deadline, controls, suspense } = variant;
  return {
    ...{ name, rules, rounds, seats, messages, about },
    plan: (...all) =>
      guarded(
        "plan",
        () => checkedPlan(variant.plan(...all), all[1]),
        () => {
          throw invalidAction("The game's rules could not play that move.");
        },
      ),
    mayAct:
      mayAct &&
      ((...all) =>
        guarded(
          "mayAct",
          () => checkedVerdict(variant.mayAct!(...all)),
          () => false,
        )),
    deadline:
      deadline &&
      ((view) =>
        guarded(
          "deadline",
          () => checkedDeadline(variant.deadline!(view)),
          () => undefined,
        )),
    controls:
      controls &&
      ((...all) =>
        guarded(
          "controls",
          () => checkedControls(variant.controls!(...all) ?? {}),
          () => ({}),
        )),
    suspense:
      suspense &&
      ((...all) =>
        guarded(
          "suspense",
          () => checkedTime(variant.suspense!(...all) ?? 0),
          () => 0,
        )),
    chooseMove: variant.chooseMove?.bind(variant),
  };
}
