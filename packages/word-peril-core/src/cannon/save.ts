import * as v from "valibot";
import { invalidSave, openSave } from "../history/save";
import { texts, whole } from "../schemas";
import { type Game, gameOf, stateOf } from "./game";
import { itemSchema, type Source } from "./items";
import type { State } from "./state";

const version = 1;

function stateSchema(source: Source | undefined): v.GenericSchema<unknown, State> {
  const [number, text, flag] = [v.pipe(v.number(), v.finite()), v.string(), v.boolean()];
  const positive = v.pipe(number, v.gtValue(0));
  const word = v.object({
    id: whole,
    label: text,
    lines: texts,
    answers: texts,
    item: itemSchema,
    place: v.optional(whole),
    isAnswered: v.optional(flag),
    x: number,
    y: number,
    width: positive,
    height: positive,
  });
  const moment = { id: whole, seconds: number };
  const burst = { ...moment, label: text, note: v.optional(text), x: number, y: number };
  return v.object({
    setup: v.object({
      items: v.optional(
        v.union([
          v.pipe(v.array(itemSchema), v.nonEmpty()),
          v.custom<Source>((items) => typeof items === "function"),
        ]),
        () => source!,
      ),
      seed: text,
      rules: v.object({
        lives: whole,
        interval: positive,
        fallTime: positive,
        rampTime: positive,
        pace: positive,
      }),
      field: v.object({ width: positive, height: positive }),
      aimAssist: flag,
      practice: flag,
      lesson: flag,
    }),
    phase: v.picklist(["playing", "paused", "over"]),
    ...v.entriesFromList(
      [
        "steps",
        "typedAt",
        "landedAt",
        "launched",
        "dealt",
        "showsUntil",
        "score",
        "lives",
        "shots",
        "answered",
        "keysInHits",
      ],
      whole,
    ),
    ...v.entriesFromList(["spare", "angle", "target", "due"], number),
    typed: text,
    cutOff: v.optional(text),
    words: v.array(word),
    justLanded: v.array(word),
    deck: v.array(whole),
    held: v.optional(whole),
    speed: positive,
    hasGlimpsed: flag,
    tallies: v.array(
      v.object({ item: itemSchema, hits: whole, landed: whole, misaimed: whole, typed: texts }),
    ),
    strays: texts,
    keys: v.object({ right: whole, wrong: whole }),
    mistyped: v.record(text, whole),
    events: v.array(
      v.variant("type", [
        v.object({ ...burst, type: v.literal("hit"), angle: number }),
        v.object({ ...burst, type: v.literal("landed"), clearsText: v.optional(flag) }),
        v.object({
          ...moment,
          type: v.literal("missed"),
          angle: number,
          reason: v.picklist(["spelling", "answer", "aim", "late"]),
          text,
        }),
      ]),
    ),
  });
}

/** A game as versioned JSON. It holds the items, if they are a list. */
export const saveGame = (game: Game): string => JSON.stringify({ version, ...stateOf(game) });

/** Opens what `saveGame` wrote. Give `items` again if they were a function. Throws a `GameError` for a damaged or newer save. */
export function restoreGame(saved: string, items?: Source): Game {
  const { output, issues } = v.safeParse(stateSchema(items), openSave(saved, version));
  if (issues) throw invalidSave(`${v.getDotPath(issues[0])} is missing or damaged.`);
  const { setup, deck, words } = output;
  if (!setup.items) throw invalidSave("its items were a function, which must be given again.");
  const places = setup.practice ? [...deck, ...words.map(({ place }) => place)] : deck;
  if (places.some((place) => !(place! < setup.items.length)))
    throw invalidSave("it names an item that it does not hold.");
  return gameOf(output);
}
