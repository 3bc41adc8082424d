import { keptWhere } from "../../session/choices";
import { inUse } from "../../storage/error";
import type { StorageSync } from "../../storage/sync";
import { OwnRecord } from "../../storage/own-record";
import { type RecordFormat, StoredRecord } from "../../storage/record";
import { hashText } from "../../text/hash";
import { allSteps, savedSteps } from "../game/save";
import type { State } from "../game/state";
import { elapsedAt } from "./clock";
import type { LoadedSet } from "./loaded-set";
import type { Look } from "./settings";
import type { Match } from "./match";
import type { PlayedPuzzles } from "./played";
import {
  clockFormat,
  earlierFormat,
  lookFormat,
  type FoundShow,
  readShow,
  roundFormat,
  type SavedShow,
  setFormat,
  type ShowData,
  showFormat,
  type StoredRound,
  writeShow,
} from "./show-formats";
import type { Show } from "./state";

export interface ShowSource {
  current(): Show;
  now(): number;
  played: PlayedPuzzles;
  onRead(): void;
}

const roundIds = new WeakMap<State, string>();

/** Every round but the last. Ids are content hashes, so a write never changes a round that is in use. */
function finishedRounds(match: Match | undefined): { id: string; content(): StoredRound }[] {
  const steps = match ? allSteps(match.game) : [];
  return (match?.starts ?? []).slice(1).map((next, index) => {
    const [first, last] = [index === 0 ? 1 : match!.starts[index]!, steps[next - 1]!];
    const content = (): StoredRound => ({
      ...savedSteps(steps.slice(first, next)),
      rolls: keptWhere(
        match!.rolls,
        (step) => Number(step) >= first && Number(step) < next,
      ) as StoredRound["rolls"],
    });
    if (!roundIds.has(last))
      roundIds.set(
        last,
        `${index + 1}-${(hashText(match!.id + JSON.stringify(content())) >>> 0).toString(36)}`,
      );
    return { id: roundIds.get(last)!, content };
  });
}

/** Thrown to abort a write when another session has written the show in the meantime. */
class Overtaken extends Error {}

/**
 * Saves a show. It writes the records that the show refers to, then the show, and then removes unused
 * records, so that an interrupted save leaves a readable show.
 */
export class ShowStore extends OwnRecord<readonly FoundShow[]> {
  readonly #show: StoredRecord<ShowData | null>;
  readonly #round: (id: string) => StoredRecord<StoredRound | null>;
  /** The ids of rounds that may be in storage. The value is true if the round is known to be there. */
  readonly #storedRounds = new Map<string, boolean>();
  readonly #set: StoredRecord<LoadedSet | null>;
  readonly #look: StoredRecord<Look | null>;
  readonly #clock: StoredRecord<typeof clockFormat.empty>;
  readonly #earlier: StoredRecord<readonly FoundShow[]>;
  /** Records beside the show that storage may hold. */
  readonly #inUse = new Set<StoredRecord<unknown>>();
  #storedSetId: string | undefined;
  #storedLook: Look | null | undefined;
  #storedEarlier: readonly FoundShow[] = [];
  #written: SavedShow | undefined;
  #hasChanged = false;

  constructor(
    sync: StorageSync,
    name: string,
    private readonly source: ShowSource,
  ) {
    super(sync, `word-peril:show:${name}`, source.onRead);
    const open = <T>(kind: string, format: RecordFormat<T>): StoredRecord<T> =>
      new StoredRecord(sync, `word-peril:${kind}:${name}`, format, this.key);
    this.#round = (id) => new StoredRecord(sync, `word-peril:round:${name}:${id}`, roundFormat, this.key);
    this.#show = open("show", showFormat);
    this.#set = open("set", setFormat);
    this.#look = open("look", lookFormat);
    this.#clock = open("clock", clockFormat);
    this.#earlier = open("earlier", earlierFormat);
  }

  override save(): Promise<unknown> {
    this.#hasChanged = true;
    return super.save();
  }

  saveClock(): void {
    void super.save();
  }

  /** Removes every record of the show, unless another session has taken it over. */
  async erase(): Promise<void> {
    await this.sync.attempt(this, async () => {
      const stored = await this.#show.read();
      if (stored && this.claim.isForeign(stored.stamp)) throw inUse(this.key);
      for (const record of [this.#show, this.#set, this.#look, this.#clock, this.#earlier])
        await record.remove();
      for (const id of this.#storedRounds.keys()) await this.#round(id).remove();
    });
  }

  /** The shows waiting to be resumed, followed by the stored show. */
  protected async read(): Promise<readonly FoundShow[] | undefined> {
    const data = await this.#show.read();
    if (!data) return undefined;
    const rounds = await Promise.all(data.parts.map((id) => this.#round(id).read()));
    let saved: SavedShow;
    try {
      saved = readShow(data, rounds as StoredRound[]);
    } catch {
      // Another tab may have replaced the show, and removed its rounds, since it was read.
      return (await this.#show.read()) === data ? void (await this.#show.disown()) : this.read();
    }
    for (const id of data.parts) this.#storedRounds.set(id, true);
    const { setId, match, stamp } = saved;
    const [look, set, clock, earlier] = await Promise.all([
      saved.hasLook ? this.#look.read() : null,
      setId === undefined ? null : this.#set.read(),
      match ? this.#clock.read() : null,
      saved.earlier.length > 0 ? this.#earlier.read() : [],
    ]);
    this.claim.see(stamp);
    this.#storedSetId = set?.id;
    this.#storedEarlier = earlier.filter((each) => saved.earlier.includes(each.saved.stamp));
    if ((this.#storedLook = look)) this.#inUse.add(this.#look);
    if (set) this.#inUse.add(this.#set);
    if (clock) this.#inUse.add(this.#clock);
    if (earlier.length > 0) this.#inUse.add(this.#earlier);
    const { elapsed, wait } = clock?.stamp === stamp ? clock : saved;
    const settings = look
      ? { ...saved.settings, chosen: { ...saved.settings.chosen, look } }
      : saved.settings;
    return [
      ...this.#storedEarlier,
      { saved: { ...saved, settings, elapsed, wait }, set: set && set.id === setId ? set : undefined },
    ];
  }

  protected async write(): Promise<void> {
    const [show, now] = [this.source.current(), this.source.now()];
    const times: Pick<SavedShow, "elapsed" | "wait"> = {
      elapsed: Math.round(elapsedAt(show.clock, now)),
      wait: show.wait && !show.wait.isSpent ? [show.wait.key, elapsedAt(show.wait.clock, now)] : undefined,
    };
    if (this.#hasChanged || !this.#written) {
      this.#hasChanged = false;
      this.#written = undefined;
      await this.source.played.catchUp();
      this.#written = await this.#writeShow(show, times);
    } else if (
      show.match &&
      `${times.elapsed} ${times.wait}` !== `${this.#written.elapsed} ${this.#written.wait}`
    ) {
      await this.#put(this.#clock, { stamp: this.#written.stamp, ...times });
    }
    const { setId, match, earlier, parts, hasLook } = this.#written;
    for (const id of this.#storedRounds.keys()) {
      if (parts.includes(id)) continue;
      this.#storedRounds.set(id, false);
      await this.#round(id).remove();
      this.#storedRounds.delete(id);
    }
    if (!setId) this.#storedSetId = undefined;
    if (!hasLook) this.#storedLook = undefined;
    const unneeded = [
      !hasLook && this.#look,
      !setId && this.#set,
      !match && this.#clock,
      earlier.length === 0 && this.#earlier,
    ];
    for (const record of this.#inUse) {
      if (!unneeded.some((each) => each === record)) continue;
      await record.remove();
      this.#inUse.delete(record);
    }
  }

  async #writeShow(show: Show, times: Pick<SavedShow, "elapsed" | "wait">): Promise<SavedShow> {
    const { settings, isChosen, source, defaultId, match, revision, freshFrom, isHandout, earlier } = show;
    const [rounds, { look }] = [finishedRounds(match), settings.chosen];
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
      freshFrom,
      isHandout,
      hasLook: look && true,
      roster: [...show.roster],
      counted: [...show.counted],
      ...times,
      isHeld: show.holds.includes("host"),
      parts: rounds.map(({ id }) => id),
      earlier: earlier.map(({ saved }) => saved.stamp),
    };
    let replaced: LoadedSet | null = null;
    const needsSet = (): boolean => set !== undefined && set.id !== this.#storedSetId;
    const needsLook = (): boolean => look !== undefined && look !== this.#storedLook;
    const unwritten = (): typeof rounds => rounds.filter(({ id }) => !this.#storedRounds.get(id));
    const data = writeShow(mine, rounds.length && match!.starts.at(-1)! - 1);
    for (let mustLook = needsSet() || needsLook() || unwritten().length > 0; ; mustLook = true) {
      if (mustLook) await this.#yieldIfInUse(mine, replaced);
      if (earlier.some((each) => !this.#storedEarlier.includes(each))) {
        // Keep the old entries too: the stored show refers to them until it is replaced.
        await this.#put(this.#earlier, [...new Set([...this.#storedEarlier, ...earlier])]);
        this.#storedEarlier = earlier;
      }
      for (const { id, content } of unwritten()) {
        this.#storedRounds.set(id, false);
        await this.#round(id).update(content);
        this.#storedRounds.set(id, true);
      }
      if (needsLook()) {
        await this.#put(this.#look, look!);
        this.#storedLook = look;
      }
      if (needsSet()) {
        this.#storedSetId = undefined;
        replaced = await this.#put(this.#set, set!);
        this.#storedSetId = set!.id;
      }
      try {
        await this.#show.update((old) => {
          if (old && this.claim.isForeign(old.stamp)) throw new Overtaken();
          return data;
        });
        return mine;
      } catch (error) {
        if (!(error instanceof Overtaken)) throw error;
      }
    }
  }

  /** Throws if another session has stored a game, or has chosen a set while this one has no game to save. */
  async #yieldIfInUse(mine: SavedShow, replaced: LoadedSet | null): Promise<void> {
    const other = await this.#show.read();
    if (!other || !this.claim.isForeign(other.stamp)) return;
    this.#storedSetId = undefined;
    for (const id of this.#storedRounds.keys()) this.#storedRounds.set(id, false);
    if (!other.game && (mine.match || !other.isChosen)) return this.claim.see(other.stamp);
    // Both sessions started at once and this one overwrote the other's set, so put that back.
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
