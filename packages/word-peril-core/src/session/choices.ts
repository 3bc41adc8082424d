import * as v from "valibot";
import { invalidSetup } from "../history/error";
import type { Keeper } from "../storage/keeper";
import { SharedRecord } from "../storage/shared-record";

/** The values that each choice may have. */
export type ChoiceSchemas<Choices> = { [Name in keyof Choices]: v.GenericSchema<Choices[Name]> };

/** Each choice, and the program's default at the time that it was made. */
interface Remembered {
  chosen: object;
  against: Record<string, unknown>;
}

const nothing: Remembered = { chosen: {}, against: {} };

const merge = (old: Remembered, added: Remembered): Remembered => ({
  chosen: { ...old.chosen, ...added.chosen },
  against: { ...old.against, ...added.against },
});

/** A player's choices. Each stands until the program changes its default for that thing. */
export class RememberedChoices<Choices extends object> {
  readonly #record: SharedRecord<Remembered, Remembered>;
  readonly #schema: v.GenericSchema<unknown, object>;
  #own = nothing;

  constructor(keeper: Keeper, key: string, schemas: ChoiceSchemas<Choices>) {
    this.#schema = v.partial(v.object(schemas as v.ObjectEntries));
    const schema = v.object({ chosen: this.#schema, against: v.record(v.string(), v.unknown()) });
    this.#record = new SharedRecord<Remembered, Remembered>(
      keeper,
      key,
      { version: 1, empty: nothing, schema },
      merge,
    );
  }

  check(given: unknown): Partial<Choices> {
    const { issues, output } = v.safeParse(this.#schema, given);
    if (issues)
      throw invalidSetup(`${issues[0].received} is no ${v.getDotPath(issues[0]) ?? "set of choices"}.`);
    return Object.fromEntries(
      Object.entries(output as object).filter(([, value]) => value !== undefined),
    ) as Partial<Choices>;
  }

  async read(): Promise<void> {
    await this.#record.catchUp();
  }

  over(defaults: Choices): Choices {
    const { chosen, against } = merge(this.#record.value, this.#own);
    const standing = Object.entries(chosen).filter(
      ([name]) => against[name] === defaults[name as keyof Choices],
    );
    return { ...defaults, ...Object.fromEntries(standing) };
  }

  choose(given: Partial<Choices>, defaults: Choices): Promise<unknown> {
    const chosen = this.check(given);
    const change = {
      chosen,
      against: Object.fromEntries(Object.keys(chosen).map((name) => [name, defaults[name as keyof Choices]])),
    };
    this.#own = merge(this.#own, change);
    return this.#record.change((owed = nothing) => merge(owed, change));
  }
}
