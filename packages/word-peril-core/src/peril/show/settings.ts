import * as v from "valibot";
import { invalidSetup } from "../../history/error";
import { limits } from "../../limits";
import { whole } from "../../schemas";
import { choicesInForce } from "../../session/choices";
import { isPicture } from "../../text/pictures";
import { copyOf } from "../../type-guards";
import type { PlayerSetup } from "../game/events";
import { idOf, isPlayerSetup, nameOf } from "../game/players";
import { completeRules, type Rules } from "../game/rules";

/** Some rounds of one kind, in a running order. */
export interface RunningPart {
  /** A name that the session's `findVariant` knows. The standard game's is empty. */
  variant: string;
  rounds: number;
  /** For each round, the index in the set of the puzzle that it plays, or null for any. */
  pinned?: readonly (number | null)[];
}

/** A show's own look. The pictures are PNG, JPEG or WebP `data:` addresses. */
export interface Look {
  /** The background colour and the accent colour, each as `#rrggbb`. */
  colours?: readonly [string, string];
  logo?: string;
  background?: string;
}

/** The settings that are stored with a list. Pins are kept as the puzzles' texts, since an edit moves puzzles. */
export type KeptShow = Record<string, unknown>;

/** How a show is set up. */
export interface Settings {
  /** The name fields. Blank ones are dropped when the game starts. */
  players: readonly string[];
  /** The game's length; 0 turns the clock off. */
  minutes: number;
  /** The turn passes when this runs out; 0 for no limit. */
  turnSeconds: number;
  /** Whether puzzles are drawn by chance or in the order of their list. */
  order: "random" | "file";
  sound: boolean;
  rules: Rules;
  /** Computer players, who sit after the others. The session needs `chooseMove` for them. */
  computers: readonly { name: string; level: 1 | 2 | 3 }[];
  /** Chooses among the session's `variant` and what its `findVariant` knows. Empty for the standard game. */
  variantName?: string;
  /** The players run the game themselves: a full board solves itself, and the defaults are five rounds and no clock. */
  hostless: boolean;
  /** The game ends after this many; 0 for no limit. */
  rounds: number;
  /** Everyone gets the same puzzles on a calendar day. The default is five rounds. */
  daily: boolean;
  /** A daily game plays this past day, written as 2027-01-31, in place of today. */
  date?: string;
  /** The event's own name, for a screen to show in place of the set's. */
  eventTitle: string;
  /**
   * The rounds of the `programme` variant. Giving some also selects that variant, and an empty list is fitted
   * to the set. It is left out of the audience's snapshot.
   */
  runningOrder?: readonly RunningPart[];
  look?: Look;
  /** Up to six prizes to show on the wheel's wedges. */
  prizes?: readonly string[];
  /** Each game and its first round begin by themselves, as soon as there is a set. */
  autoStart: boolean;
  /** The people at the screen did not set the game up, so they are offered no files and no reset. */
  forVisitors: boolean;
}

/** A partial change of settings. `rules` may be partial too. */
export type SettingsChange = Partial<Omit<Settings, "rules" | "players">> & {
  rules?: Partial<Rules>;
  players?: readonly PlayerSetup[];
};

/** The program's defaults, and over them what the host chose. */
export interface SettingsLayers {
  readonly defaults: SettingsChange;
  readonly chosen: SettingsChange;
}

const upTo = (most: number): v.GenericSchema<number> => v.pipe(v.number(), v.minValue(0), v.maxValue(most));
const must = <T>(schema: v.GenericSchema<T>, rule: string): v.GenericSchema<T | undefined> =>
  v.optional(v.message(schema, rule));
const flag = must(v.boolean(), "true or false");
const text = must(v.string(), "text");

const colour = v.custom<string>((given) => /^#[\da-f]{6}$/i.test(given as string));
const picture = v.optional(v.pipe(v.string(), v.check(isPicture)));

function haveOwnIds(players: PlayerSetup[]): boolean {
  const ids = players.flatMap((player) => (isPlayerSetup(player) && idOf(player)) || []);
  return new Set(ids).size === ids.length;
}

const settingsChange = v.object(
  {
    players: must(
      v.pipe(v.array(v.custom<PlayerSetup>(isPlayerSetup)), v.maxLength(limits.players), v.check(haveOwnIds)),
      `a list of at most ${limits.players} names, with no id twice`,
    ),
    minutes: must(upTo(limits.minutes), `a number from 0 to ${limits.minutes}`),
    turnSeconds: must(upTo(limits.turnSeconds), `a number from 0 to ${limits.turnSeconds}`),
    order: must(v.picklist(["random", "file"]), '"random" or "file"'),
    sound: flag,
    rules: v.optional(v.any()),
    computers: must(
      v.array(v.object({ name: v.string(), level: v.picklist([1, 2, 3]) })),
      "a list of { name, level }, with a level from 1 to 3",
    ),
    variantName: text,
    hostless: flag,
    rounds: must(v.pipe(upTo(limits.rounds), v.integer()), `a whole number from 0 to ${limits.rounds}`),
    daily: flag,
    date: text,
    eventTitle: text,
    runningOrder: must(
      v.pipe(
        v.array(
          v.object({
            variant: v.string(),
            rounds: v.pipe(whole, v.minValue(1), v.maxValue(limits.rounds)),
            pinned: v.optional(v.array(v.nullable(whole))),
          }),
        ),
        v.maxLength(limits.parts),
      ),
      `a list of at most ${limits.parts} { variant, rounds, pinned? }, each with at least one round`,
    ),
    look: must(
      v.object({ colours: v.optional(v.tuple([colour, colour])), logo: picture, background: picture }),
      "{ colours, logo, background }, with two colours as #rrggbb and small pictures as data: addresses",
    ),
    prizes: must(
      v.pipe(v.array(v.pipe(v.string(), v.maxLength(limits.prizeLength))), v.maxLength(limits.prizes)),
      `a list of at most ${limits.prizes} texts of ${limits.prizeLength} characters`,
    ),
    autoStart: flag,
    forVisitors: flag,
  },
  "an object",
);

/** A copy of the settings given, with nothing undefined in it. Throws for a bad value. */
export function checkSettings(given: unknown): SettingsChange {
  const { issues, output } = v.safeParse(settingsChange, given);
  if (issues)
    throw invalidSetup(`${issues[0].path?.[0].key ?? "The settings"} must be ${issues[0].message}.`);
  completeRules((output as SettingsChange).rules);
  const change = copyOf(output as SettingsChange);
  return change.runningOrder?.length ? { variantName: "programme", ...change } : change;
}

/** Merges the settings. A variant's rules override the host's, and the program's override both. */
export function resolveSettings(
  { defaults, chosen }: SettingsLayers,
  variantRules: Partial<Rules> = {},
): Settings {
  const free = Object.entries(chosen.rules ?? {}).filter(([name]) => !(name in variantRules));
  const rules = completeRules({ ...variantRules, ...defaults.rules, ...Object.fromEntries(free) });
  const given = { ...defaults, ...chosen, rules };
  const { hostless, daily, rounds } = given;
  // A day needs a number of puzzles, or it would take the whole set.
  const isLimited = daily ? !rounds : hostless && rounds === undefined;
  return {
    // A running order ends by its rounds, and ten minutes would cut it off before its finale.
    minutes: hostless || (given.runningOrder && given.variantName === "programme") ? 0 : 10,
    turnSeconds: 0,
    order: "random",
    sound: true,
    computers: [],
    hostless: false,
    rounds: 0,
    daily: false,
    eventTitle: "",
    autoStart: false,
    forVisitors: false,
    ...given,
    players: given.players?.map(nameOf) ?? [],
    ...(isLimited && { rounds: 5 }),
  };
}

export function choose({ defaults, chosen }: SettingsLayers, change: SettingsChange): SettingsLayers {
  return { defaults, chosen: { ...chosen, ...change, rules: { ...chosen.rules, ...change.rules } } };
}

/** A default that has changed is newer than the host's choice, so it wins. */
export function replaceDefaults(layers: SettingsLayers, defaults: SettingsChange): SettingsLayers {
  return { defaults, chosen: choicesInForce({ chosen: layers.chosen, against: layers.defaults }, defaults) };
}
