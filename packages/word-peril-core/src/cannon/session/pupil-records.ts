import * as v from "valibot";
import { texts, whole } from "../../schemas";
import type { StorageSync } from "../../storage/sync";
import type { RecordFormat } from "../../storage/record";
import { SharedRecord } from "../../storage/shared-record";
import { itemSchema } from "../items";
import { layouts } from "../keyboards";
import { reportSchema } from "../report";
import { headingEntries } from "../round";
import { changed, newPupil, type Pupil, type PupilChange, pupilId } from "./pupils";

const round = v.object({ id: v.string(), heading: v.object(headingEntries), game: v.string() });
const progress = v.object({
  name: v.string(),
  reports: v.array(reportSchema),
  stars: v.record(v.picklist(layouts), v.array(whole)),
  tricky: v.array(v.object({ item: itemSchema, hitIn: whole })),
});

const pupilFormat: RecordFormat<Pupil> = {
  version: 1,
  empty: newPupil,
  schema: v.object({
    ...progress.entries,
    unfinished: v.array(v.object({ ...round.entries, place: v.string() })),
    scores: v.record(v.string(), whole),
  }),
};

const idsFormat: RecordFormat<{ ids: string[] }> = {
  version: 1,
  empty: { ids: [] },
  schema: v.object({ ids: texts }),
};

/** A record for each pupil, so that saving costs the same however many there are, and a list of those who have reports. */
export class PupilRecords {
  readonly #records = new Map<string, SharedRecord<Pupil, readonly PupilChange[]>>();
  readonly #list: SharedRecord<{ ids: string[] }, string[]>;

  constructor(private readonly sync: StorageSync) {
    this.#list = new SharedRecord(sync, "cannon:pupil-ids", idsFormat, ({ ids }, added) => ({
      ids: [...new Set([...ids, ...added])],
    }));
  }

  read(id: string): Promise<Pupil> {
    return this.#recordOf(id).catchUp();
  }

  async change(id: string, change: PupilChange): Promise<Pupil> {
    // A newer save of a game replaces a pending one, since only the latest needs writing.
    const isReplaced = (old: PupilChange): boolean =>
      old.type === "pause" && change.type === "pause" && old.round.id === change.round.id;
    const pupil = await this.#recordOf(id).change((pending = []) => [
      ...pending.filter((old) => !isReplaced(old)),
      change,
    ]);
    if (pupil.reports.length > 0 && !this.#list.value.ids.includes(id))
      await this.#list.change((pending = []) => [...pending, id]);
    return pupil;
  }

  /** Everyone who has a report. `place` is the session's `storageKey`. */
  async readAll(place: string): Promise<Record<string, Pupil>> {
    const [{ ids }] = await Promise.all([
      this.#list.catchUp(),
      this.#moveOut("cannon:pupils", "pupils", progress, (pupil) => [pupil.name, pupil]),
      this.#moveOut(`cannon:games:${place}`, "rounds", round, (each) => [
        each.heading.name,
        { unfinished: [{ ...each, place }] },
      ]),
    ]);
    const all = [...new Set([...ids, ...this.#list.value.ids])];
    return Object.fromEntries(await Promise.all(all.map(async (id) => [id, await this.read(id)])));
  }

  /**
   * Splits a record that all pupils share into their own records. It is erased only once all of
   * those are written.
   */
  async #moveOut<Part>(
    key: string,
    field: string,
    part: v.GenericSchema<unknown, Part>,
    ownerOf: (part: Part) => [name: string, other: Partial<Pupil>],
  ): Promise<void> {
    const schema = v.pipe(
      v.object({ [field]: v.array(part) }),
      v.transform((data) => data[field]!),
    );
    const old = new SharedRecord<Part[], never>(
      this.sync,
      key,
      { version: 1, empty: [], schema },
      (parts) => parts,
    );
    const parts = (await old.catchUp()).map(ownerOf);
    await Promise.all(parts.map(([name, other]) => this.change(pupilId(name), { type: "join", other })));
    if (parts.length > 0 && ![this.#list, ...this.#records.values()].some(({ isBehind }) => isBehind))
      await old.erase();
  }

  #recordOf(id: string): SharedRecord<Pupil, readonly PupilChange[]> {
    if (!this.#records.has(id))
      this.#records.set(
        id,
        new SharedRecord(this.sync, `cannon:pupil:${id}`, pupilFormat, (pupil, changes) =>
          changes.reduce(changed, pupil),
        ),
      );
    return this.#records.get(id)!;
  }
}
