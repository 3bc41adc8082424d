import { invalidSetup } from "../history/error";
import { isObject } from "../type-guards";
import type { Keeper } from "./keeper";
import type { RecordFormat } from "./record";
import { SharedRecord } from "./shared-record";

export type ChoiceChecks<Choices> = Record<keyof Choices, (value: unknown) => boolean>;

/** Each choice, and the program's default at the time that it was made. */
interface Remembered {
  chosen: Record<string, unknown>;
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
  #own = nothing;

  constructor(
    keeper: Keeper,
    key: string,
    private readonly checks: ChoiceChecks<Choices>,
  ) {
    const format: RecordFormat<Remembered> = {
      version: 1,
      empty: nothing,
      read: ({ chosen, against }) =>
        isObject(against) ? { chosen: this.check(chosen), against } : undefined,
      write: (remembered) => remembered,
    };
    this.#record = new SharedRecord(keeper, key, format, merge);
  }

  check(given: unknown): Partial<Choices> {
    if (!isObject(given)) throw invalidSetup("The choices must be an object.");
    const entries = Object.entries(given).filter(
      ([name, value]) => Object.hasOwn(this.checks, name) && value !== undefined,
    );
    for (const [name, value] of entries)
      if (!this.checks[name as keyof Choices](value))
        throw invalidSetup(`${JSON.stringify(value)} is no ${name}.`);
    return Object.fromEntries(entries) as Partial<Choices>;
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
