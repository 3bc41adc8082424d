import { inUse } from "../../storage/error";
import type { Keeper } from "../../storage/keeper";
import { OwnRecord } from "../../storage/own-record";
import { type RecordFormat, StoredRecord } from "../../storage/record";
import type { LoadedSet } from "./loaded-set";
import type { PlayedPuzzles } from "./played";
import {
  clockFormat,
  earlierFormat,
  type FoundShow,
  type SavedShow,
  setFormat,
  showFormat,
} from "./show-formats";
import type { Show } from "./state";

export interface ShowSource {
  current(): { show: Show; elapsed: number };
  played: PlayedPuzzles;
  onRead(): void;
}

/** Stops a write, to look first at what somebody else has written. */
class Overtaken extends Error {}

/** Keeps a show in storage: what it refers to first, then the show, and last the removal of what it no longer needs. */
export class ShowStore extends OwnRecord<readonly FoundShow[]> {
  readonly #show: StoredRecord<SavedShow | null>;
  readonly #set: StoredRecord<LoadedSet | null>;
  readonly #clock: StoredRecord<typeof clockFormat.empty>;
  readonly #earlier: StoredRecord<readonly FoundShow[]>;
  /** Records beside the show that storage may hold. */
  readonly #inUse = new Set<StoredRecord<unknown>>();
  #storedSetId: string | undefined;
  #storedEarlier: readonly FoundShow[] = [];
  #written: SavedShow | undefined;
  #hasChanged = false;

  constructor(
    keeper: Keeper,
    name: string,
    private readonly source: ShowSource,
  ) {
    super(keeper, `word-peril:show:${name}`, source.onRead);
    const open = <T>(kind: string, format: RecordFormat<T>): StoredRecord<T> =>
      new StoredRecord(keeper, `word-peril:${kind}:${name}`, format, this.key);
    this.#show = open("show", showFormat);
    this.#set = open("set", setFormat);
    this.#clock = open("clock", clockFormat);
    this.#earlier = open("earlier", earlierFormat);
  }

  override save(): void {
    this.#hasChanged = true;
    super.save();
  }

  saveClock(): void {
    super.save();
  }

  /** Removes every record of the show, unless another session has taken it over. */
  async erase(): Promise<void> {
    await this.keeper.attempt(this, async () => {
      const stored = await this.#show.read();
      if (stored && this.claim.isForeign(stored.stamp)) throw inUse(this.key);
      for (const record of [this.#show, this.#set, this.#clock, this.#earlier]) await record.remove();
    });
  }

  /** The stored show, after those that wait behind it. */
  protected async read(): Promise<readonly FoundShow[] | undefined> {
    const saved = await this.#show.read();
    if (!saved) return undefined;
    const { setId, match, stamp } = saved;
    const [set, clock, earlier] = await Promise.all([
      setId === undefined ? null : this.#set.read(),
      match ? this.#clock.read() : null,
      saved.earlier.length > 0 ? this.#earlier.read() : [],
    ]);
    this.claim.see(stamp);
    this.#storedSetId = set?.id;
    this.#storedEarlier = earlier.filter((each) => saved.earlier.includes(each.saved.stamp));
    if (set) this.#inUse.add(this.#set);
    if (clock) this.#inUse.add(this.#clock);
    if (earlier.length > 0) this.#inUse.add(this.#earlier);
    const elapsed = clock?.stamp === stamp ? clock.elapsed : saved.elapsed;
    return [
      ...this.#storedEarlier,
      { saved: { ...saved, elapsed }, set: set && set.id === setId ? set : undefined },
    ];
  }

  protected async write(): Promise<void> {
    const { show, elapsed } = this.source.current();
    if (this.#hasChanged || !this.#written) {
      this.#hasChanged = false;
      this.#written = undefined;
      await this.source.played.catchUp();
      this.#written = await this.#writeShow(show, elapsed);
    } else if (show.match && elapsed !== this.#written.elapsed) {
      const { stamp } = this.#written;
      await this.#put(this.#clock, { stamp, elapsed });
    }
    const { setId, match, earlier } = this.#written;
    if (!setId) this.#storedSetId = undefined;
    const unneeded = [!setId && this.#set, !match && this.#clock, earlier.length === 0 && this.#earlier];
    for (const record of this.#inUse) {
      if (!unneeded.some((each) => each === record)) continue;
      await record.remove();
      this.#inUse.delete(record);
    }
  }

  async #writeShow(show: Show, elapsed: number): Promise<SavedShow> {
    const { settings, isChosen, source, defaultId, match, revision, isPaused, isHeld, earlier } = show;
    // A default set comes back from the program, so it needs storing only for a game in progress.
    const set = isChosen || match ? show.set : undefined;
    const mine: SavedShow = {
      stamp: this.claim.nextStamp(),
      screen: show.screen === "players" ? "players" : "setup",
      settings,
      setId: set?.id,
      isChosen,
      source,
      defaultId,
      match,
      revision,
      elapsed,
      isPaused,
      isHeld,
      earlier: earlier.map(({ saved }) => saved.stamp),
    };
    let replaced: LoadedSet | null = null;
    const needsSet = (): boolean => set !== undefined && set.id !== this.#storedSetId;
    for (let mustLook = needsSet(); ; mustLook = true) {
      if (mustLook) await this.#yieldIfInUse(mine, replaced);
      if (earlier.some((each) => !this.#storedEarlier.includes(each))) {
        // Those that the stored show still names must outlast it.
        await this.#put(this.#earlier, [...new Set([...this.#storedEarlier, ...earlier])]);
        this.#storedEarlier = earlier;
      }
      if (needsSet()) {
        this.#storedSetId = undefined;
        replaced = await this.#put(this.#set, set!);
        this.#storedSetId = set!.id;
      }
      try {
        await this.#show.update((old) => {
          if (old && this.claim.isForeign(old.stamp)) throw new Overtaken();
          return mine;
        });
        return mine;
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
      }
    }
  }

  /** Another session's game stays, and so does its choice of set unless there is a game to save. */
  async #yieldIfInUse(mine: SavedShow, replaced: LoadedSet | null): Promise<void> {
    const other = await this.#show.read();
    if (!other || !this.claim.isForeign(other.stamp)) return;
    this.#storedSetId = undefined;
    if (!other.match && (mine.match || !other.isChosen)) return this.claim.see(other.stamp);
    // Both began at once, and our set was written over theirs.
    if (replaced && replaced.id === other.setId) await this.#put(this.#set, replaced);
    throw inUse(this.key);
  }

  /** Returns the value that it replaced. */
  async #put<T>(record: StoredRecord<T>, value: T): Promise<T> {
    let replaced!: T;
    this.#inUse.add(record as StoredRecord<unknown>);
    await record.update((old) => ((replaced = old), value));
    return replaced;
  }
}
