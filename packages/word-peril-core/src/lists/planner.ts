import * as v from "valibot";
import { hashText } from "../text/hash";
import type { Grid, Warn } from "./entries";
import { listLimits } from "./limits";
import type { LoadOptions } from "./options";
import { tooManyParts } from "./past-limits";
import { type Plan, planSchema } from "./plan";

type Kind = Exclude<keyof Plan, "given" | "version">;
type Decision<K extends Kind> = NonNullable<Plan[K]>[string];

// Stored plans hold these as text, so their order stays.
const readingOptions = [
  "separator",
  "header",
  "clueColumn",
  "puzzleColumn",
  "countFrom",
  "sheet",
  "dateColumn",
  "choiceColumns",
  "linesPerEntry",
  "answersFollow",
  "allWords",
] as const;

/** The only way to a guess. It takes each decision from the kept plan, and detects those that it lacks. */
export class Planner {
  readonly plan: Plan;
  readonly #kept: Plan | undefined;
  /** The start of the first table that was read, and what was made of its columns. */
  grid: Grid | undefined;
  #parts = 0;

  constructor(options: LoadOptions) {
    const { plan } = options;
    this.plan = {
      given: JSON.stringify(Object.fromEntries(readingOptions.map((name) => [name, options[name]]))),
    };
    const { success, output } = v.safeParse(planSchema, plan);
    this.#kept = success && output.given === this.plan.given ? output : undefined;
    if (!this.#kept || this.#kept.version) this.plan.version = 2;
  }

  /** A list that was stored with a plan of version 1 keeps the entries that it had, also where JSON is now read better. */
  get isVersion1(): boolean {
    return !this.plan.version;
  }

  hasKeptSheet(name: string): boolean {
    return this.#kept?.sheet?.[`/${name}`] !== undefined;
  }

  decide<K extends Kind>(
    kind: K,
    place: string,
    detect: () => Decision<K>,
    fits: (kept: Decision<K>) => boolean = () => true,
  ): Decision<K> {
    // A place is the user's text, which must not name a member of every object.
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
  /** Its sheet, and its place in that. */
  place: string;
  options: LoadOptions;
  warn: Warn;
}

/** A plan no longer fits once the rows above its entries have changed. */
export const hashOfTop = (rows: readonly (readonly string[])[]): number =>
  hashText(rows.map((cells) => cells.join("\t").slice(0, 1000)).join("\n"));
