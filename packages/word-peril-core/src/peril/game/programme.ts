import { GameError } from "../../history/error";
import { limits } from "../../limits";
import { note } from "../../text/note";
import type { Json } from "../../type-guards";
import type { Action } from "./events";
import { applyActions, gameSecret } from "./game";
import { aboutProgramme } from "./programme-about";
import type { Rules } from "./rules";
import type { Controls, Messages, Variant } from "./variant";
import { type GameView, viewGame } from "./view";

type AnyVariant = Variant<{ type: string }>;

/** Some rounds of one kind. With no `variant`, they are the standard game's. */
export interface ProgrammePart<Own = AnyVariant> {
  variant?: Own;
  rounds: number;
}

type MoveOf<Own> = Own extends Variant<infer Move> ? Move : never;
type DataOf<Own> = Own extends Variant<never, infer Data> ? Data : Json;

const standard: AnyVariant = { name: "", plan: (_, move) => [move as Action] };

/**
 * The rules for the whole programme: the first board that any part sets, and the points that every
 * part sets, at the first part's values.
 */
function sharedRules(variants: AnyVariant[]): Partial<Rules> {
  const fixed = Object.entries(variants[0]!.rules ?? {}).filter(([name]) =>
    variants.every(({ rules = {} }) => name in rules),
  );
  const board = variants.find(({ rules }) => rules?.board)?.rules!.board;
  return { ...Object.fromEntries(fixed), ...(board && { board }) };
}

function joinMessages(variants: AnyVariant[]): Messages {
  const joined: Messages = {};
  for (const [language, texts] of variants.flatMap(({ messages = {} }) => Object.entries(messages)))
    joined[language] = { ...joined[language], ...texts };
  return joined;
}

/** Rounds of different kinds, with the scores carried through. A show is stored under the `name`. */
export function programme<const Parts extends readonly ProgrammePart<{ name: string; plan: unknown }>[]>(
  parts: Parts,
  name = "programme",
): Variant<MoveOf<Parts[number]["variant"]>, DataOf<Parts[number]["variant"]>> {
  if (
    !Array.isArray(parts) ||
    parts.length === 0 ||
    parts.some(
      (part) =>
        !Number.isSafeInteger(part?.rounds) ||
        part.rounds < 1 ||
        (part.variant && typeof part.variant.plan !== "function"),
    )
  )
    throw new GameError(
      "invalid-setup",
      "A programme needs a list of { variant, rounds }, each with at least one round.",
    );
  const variants = parts.map(({ variant = standard }) => variant as AnyVariant);
  let rounds = 0;
  const lastRounds = parts.map((part) => (rounds += part.rounds));
  const partOf = (round: number): number => lastRounds.findIndex((last) => Math.min(round, rounds) <= last);
  const at = ({ roundNumber }: GameView): AnyVariant => variants[partOf(roundNumber)]!;

  function controlsOf(variant: AnyVariant, view: GameView, seat?: number): Controls {
    const [own, { about }] = [variant.controls?.(view, seat), variant];
    const title =
      variant === standard ? note("standard", "Standard round") : (own?.title ?? about?.name ?? variant.name);
    return { rules: about?.rules, ...own, title, banner: true };
  }

  const whole: AnyVariant = {
    name,
    rounds,
    seats: Math.min(...variants.map(({ seats = limits.seats }) => seats)),
    rules: sharedRules(variants),
    messages: joinMessages(variants),
    about: aboutProgramme,
    plan(game, move, random, seat) {
      const { roundNumber } = viewGame(game);
      const isStart = move.type === "startRound";
      if (isStart && roundNumber >= rounds) return [{ type: "endGame" }];
      const part = partOf(roundNumber + Number(isStart));
      const points = Object.fromEntries(
        Object.entries(variants[part]!.rules ?? {}).filter(([name]) => name !== "board"),
      );
      const isNew = isStart && (roundNumber === 0 || part !== partOf(roundNumber));
      const opening: Action[] = isNew ? [{ type: "setPoints", points }, { type: "clearData" }] : [];
      if (isNew && gameSecret(game) !== undefined) opening.push({ type: "setSecret" });
      const actions = [...opening, ...variants[part]!.plan(applyActions(game, opening), move, random, seat)];
      const after = viewGame(applyActions(game, actions));
      return after.phase === "scores" && after.roundNumber >= rounds
        ? [...actions, { type: "endGame" }]
        : actions;
    },
    mayAct: (view, seat, move) => at(view).mayAct?.(view, seat, move),
    deadline: (view) => at(view).deadline?.(view),
    controls(view, seat) {
      const [own, next] = [controlsOf(at(view), view, seat), variants[partOf(view.roundNumber + 1)]!];
      if (view.round || next === at(view)) return own;
      // Between two parts, show the title and rules of the next one.
      const {
        title,
        rules,
        prompt = own.prompt,
        opener,
      } = controlsOf(next, { ...view, data: undefined }, seat);
      return { ...own, title, rules, prompt, opener };
    },
    suspense: (before, after, spinTime) => at(after).suspense?.(before, after, spinTime) ?? 0,
    chooseMove: (view, seat, mind) => at(view).chooseMove?.(view, seat, mind),
  };
  return whole as never;
}
