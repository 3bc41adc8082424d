import * as v from "valibot";
import { hashText } from "../text/hash";
import type { Warn } from "./entries";
import { listLimits } from "./limits";
import type { LoadOptions } from "./options";
import { tooManyParts } from "./past-limits";
import { type Plan, planSchema } from "./plan";
import { givenIn } from "./plan-version";

type Kind = Exclude<keyof Plan, "given" | "version">;
type Decision<K extends Kind> = NonNullable<Plan[K]>[string];

/**
 * Every guess about a list goes through this class. It reuses each decision in the stored plan, and
 * runs a detector only for those that are missing or no longer fit.
 */
export class Planner {
  readonly plan: Plan;
  readonly #kept: Plan | undefined;
  #parts = 0;

  constructor(options: LoadOptions) {
    const { plan } = options;
    this.plan = { given: givenIn(options) };
    const { success, output } = v.safeParse(planSchema, plan);
    this.#kept = success && output.given === this.plan.given ? output : undefined;
    if (!this.#kept || this.#kept.version) this.plan.version = 2;
  }

  /** Whether the plan is of version 1. Guesses that came later are then left out, so that a stored list keeps its entries. */
  get isVersion1(): boolean {
    return !this.plan.version;
  }

  /** Whether a stored plan is followed, which means that somebody has seen this reading. */
  get isKept(): boolean {
    return this.#kept?.entries !== undefined;
  }

  decide<K extends Kind>(
    kind: K,
    place: string,
    detect: () => Decision<K>,
    fits: (kept: Decision<K>) => boolean = () => true,
  ): Decision<K> {
    // Prefix the key, because `place` is the user's text and could be "constructor" or "__proto__".
    const key = `/${place}`;
    const made = (this.plan[kind] ??= {}) as Record<string, Decision<K>>;
    const kept = made[key] ?? (this.#kept?.[kind]?.[key] as Decision<K> | undefined);
    if (kept !== undefined && fits(kept)) return (made[key] = kept);
    if (kind === "table" && ++this.#parts > listLimits.tables) throw tooManyParts();
    return (made[key] = detect());
  }
}

/** A part of a list as it is being read. */
export interface Part {
  planner: Planner;
  /** The part's key in the plan: its sheet's name, then its section. */
  place: string;
  options: LoadOptions;
  warn: Warn;
}

/** A hash of the rows above the entries. When it changes, the stored plan no longer fits. */
export const hashOfTop = (rows: readonly (readonly string[])[]): number =>
  hashText(rows.map((cells) => cells.join("\t").slice(0, 1000)).join("\n"));
