// What is kept under each name, for all the games of a site: reports, stars and tricky words.
import * as v from "valibot";
import { whole } from "../schemas";
import type { Keeper } from "../storage/keeper";
import { SharedRecord } from "../storage/shared-record";
import { comparable, identityOf, type Item, itemSchema } from "./items";
import { type Layout, layouts } from "./keyboards";
import { lessonCount } from "./lessons";
import { type Report, reportSchema } from "./report";
import type { Tally } from "./state";

export interface Pupil {
  name: string;
  /** The newest first. */
  reports: readonly Report[];
  /** The best of each lesson. */
  stars: Partial<Record<Layout, readonly number[]>>;
  /** `hitIn` counts the games in which it has been hit since it was last missed. */
  tricky: readonly { item: Item; hitIn: number }[];
}

export interface Result {
  report: Report;
  tallies: readonly Tally[];
  /** For a result that is given its name afterwards: what the nameless player had before it. */
  unsigned?: Pick<Pupil, "stars" | "tricky">;
}

interface Stored {
  pupils: readonly Pupil[];
}

const [reportsKept, trickyKept, gamesToClear] = [20, 100, 2];

const schema = v.object({
  pupils: v.array(
    v.object({
      name: v.string(),
      reports: v.array(reportSchema),
      stars: v.record(v.picklist(layouts), v.array(whole)),
      tricky: v.array(v.object({ item: itemSchema, hitIn: whole })),
    }),
  ),
});

export const isSameName = (one: string, other: string): boolean => comparable(one) === comparable(other);

export const pupilNamed = (name: string, pupils: readonly Pupil[]): Pupil =>
  pupils.find((each) => isSameName(each.name, name)) ?? { name, reports: [], stars: {}, tricky: [] };

function trickyAfter(tricky: Pupil["tricky"], tallies: readonly Tally[]): Pupil["tricky"] {
  const entries = new Map(tricky.map((each) => [identityOf(each.item), each]));
  for (const { item, hits, landed, typed } of tallies) {
    const known = entries.get(identityOf(item));
    if (landed + typed.length > 0) entries.set(identityOf(item), { item, hitIn: 0 });
    else if (known && hits > 0) entries.set(identityOf(item), { ...known, hitIn: known.hitIn + 1 });
  }
  return [...entries.values()].filter(({ hitIn }) => hitIn < gamesToClear).slice(-trickyKept);
}

function starsAfter(stars: Pupil["stars"], { layout, lesson, stars: earned = 0 }: Report): Pupil["stars"] {
  if (!layout) return stars;
  const best = (_: unknown, index: number): number =>
    Math.max(stars[layout]?.[index] ?? 0, index + 1 === lesson ? earned : 0);
  return { ...stars, [layout]: Array.from({ length: lessonCount }, best) };
}

/** A result counts once. One that is given a name afterwards is taken from the nameless player. */
function withResult({ pupils }: Stored, { report, tallies, unsigned }: Result): Stored {
  const old = pupilNamed(report.name, pupils);
  const isSame = ({ id }: Report): boolean => id === report.id;
  if (old.reports.some(isSame)) return { pupils };
  const pupil = {
    name: report.name,
    reports: [report, ...old.reports].slice(0, reportsKept),
    stars: starsAfter(old.stars, report),
    // A lesson's groups of letters are not words to learn.
    tricky: report.mode === "lessons" ? old.tricky : trickyAfter(old.tricky, tallies),
  };
  const others = pupils
    .filter((each) => each !== old)
    .map((each) =>
      each.reports.some(isSame)
        ? { ...each, ...unsigned, reports: each.reports.filter((other) => !isSame(other)) }
        : each,
    );
  return { pupils: [pupil, ...others] };
}

export class Pupils {
  readonly #record: SharedRecord<Stored, readonly Result[]>;
  /** Results on their way to the record, which count at once. */
  #pending: readonly Result[] = [];

  constructor(keeper: Keeper) {
    this.#record = new SharedRecord<Stored, readonly Result[]>(
      keeper,
      "cannon:pupils",
      { version: 1, empty: { pupils: [] }, schema },
      (stored, owed) => owed.reduce(withResult, stored),
    );
  }

  /** Whoever played last comes first. */
  get all(): readonly Pupil[] {
    return this.#pending.reduce(withResult, this.#record.value).pupils;
  }

  read(): Promise<unknown> {
    return this.#record.catchUp();
  }

  async add(result: Result): Promise<void> {
    this.#pending = [...this.#pending, result];
    await this.#record.change((owed = []) => [...owed, result]);
    this.#pending = this.#pending.filter((each) => each !== result);
  }
}
