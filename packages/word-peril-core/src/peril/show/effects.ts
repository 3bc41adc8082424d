// Everything that a show reads, writes or fetches.
import { addTries, triesRecord } from "../../daily/tries-record";
import type { GameError } from "../../history/error";
import { fetchPart, isListFile, orDiagnostics } from "../../session/list-source";
import type { Perform } from "../../session/runtime";
import type { StorageSync } from "../../storage/sync";
import type { ShelvedSet } from "../puzzleset/from-shelf";
import { loadPuzzlesetOnDemand } from "../puzzleset/load-on-demand";
import { takeSet } from "./loaded-set";
import type { Effect, EffectOf, Message, MessageOf } from "./messages";
import type { SessionOptions, variantsOf } from "./options";
import { PlayedPuzzles } from "./played";
import { noResults, type Results } from "./results";
import { resultsRecord } from "./results-record";
import { ShowStore } from "./show-store";
import { settingsOf, type Show } from "./state";
import { variantError } from "./variant-calls";

export interface Dependencies extends Pick<
  SessionOptions,
  "storageKey" | "playedKey" | "resultsKey" | "fallbackSet" | "chooseMove" | "random" | "onError"
> {
  hasStorage: boolean;
  findVariant: ReturnType<typeof variantsOf>["find"];
  now(): number;
  current(): Show;
  send(message: Message): unknown;
}

export function effectsOf(
  sync: StorageSync,
  given: Dependencies,
): { perform: Perform<Effect, Message>; readResults(): Promise<Results>; erase(): Promise<void> } {
  const {
    storageKey = "default",
    playedKey,
    resultsKey,
    fallbackSet,
    findVariant,
    random = Math.random,
  } = given;
  const played = new PlayedPuzzles(sync, playedKey);
  const results = resultsKey === undefined ? async () => noResults : resultsRecord(sync, resultsKey);
  let [store, isAsked]: [ShowStore?, boolean?] = [];
  const named = Promise.resolve(storageKey).then((name) => {
    // If the first read of the stored show failed, open it when a later read succeeds.
    const onRead = (): unknown => isAsked || given.send({ type: "open" });
    store = given.hasStorage ? new ShowStore(sync, name, { ...given, played, onRead }) : undefined;
    return { name, tries: triesRecord(sync, `word-peril:days:${resultsKey ?? name}`) };
  });

  async function findShows({ shows: waiting }: EffectOf<"findShows">): Promise<Message> {
    await named;
    isAsked = true;
    if (!waiting && !store?.found) await store?.catchUp();
    isAsked = false;
    const found = waiting ? undefined : store?.found;
    const shows = waiting ?? found?.value ?? [];
    const variants = await Promise.all(
      shows.map(({ saved: { match } }) => match && findVariant(match.variantName).catch(() => null)),
    );
    return { type: "showsFound", shows, variants, isStored: !store || found !== undefined };
  }

  /** With no list, or none that plays, `fallbackSet` stands in. */
  async function loadDefault({
    list: source,
    date,
    board,
    mayFallBack,
  }: EffectOf<"loadDefault">): Promise<Omit<MessageOf<"defaultLoaded">, "type" | "request">> {
    const list = await (typeof source === "function" ? source(date) : source);
    const read = async (): Promise<Omit<MessageOf<"defaultLoaded">, "type" | "request">> => {
      const { puzzleset, diagnostics }: ShelvedSet = !isListFile(list)
        ? { puzzleset: list, diagnostics: [] }
        : "failure" in list
          ? { diagnostics: [list.failure] }
          : await loadPuzzlesetOnDemand(list.bytes, { name: list.name, board });
      return { set: puzzleset && takeSet(puzzleset), diagnostics };
    };
    const loaded = await orDiagnostics(read());
    const isLacking = !("set" in loaded && loaded.set) && (!list || mayFallBack);
    return isLacking && fallbackSet
      ? { ...loaded, fallback: takeSet(await fetchPart(fallbackSet())) }
      : loaded;
  }

  async function perform(effect: Effect): Promise<Message | void> {
    switch (effect.type) {
      case "findShows":
        return findShows(effect);
      case "takeStored":
        return store?.take();
      case "save":
        return void store?.save();
      case "saveClock":
        return store?.saveClock();
      case "findVariant":
        return findVariant(effect.name).then(
          (variant) => ({ type: "variantFound", request: effect, variant }),
          (error: GameError) => ({ type: "variantFound", request: effect, error }),
        );
      case "loadSet": {
        const place = { storage: sync.storage, storageKey: (await named).name };
        const found = fetchPart(import("../puzzleset/from-shelf")).then(({ findSet }) =>
          findSet(place, effect),
        );
        return { type: "setLoaded", request: effect, found: await orDiagnostics(found) };
      }
      case "keepShow": {
        const place = { storage: sync.storage, storageKey: (await named).name };
        // This module is already loaded, unless the list was restored from a stored show.
        const code = await import("../puzzleset/from-shelf").catch(() => undefined);
        return code?.keepShow(place, effect.id, effect.show);
      }
      case "loadDefault":
        return { ...(await orDiagnostics(loadDefault(effect))), type: "defaultLoaded", request: effect };
      case "readRecords": {
        const { set, isDaily } = effect;
        const [keys, tries, past] = await Promise.all([
          set ? played.read(set) : new Set<string>(),
          isDaily ? (await named).tries.catchUp() : undefined,
          results(),
        ]);
        return {
          type: "recordsRead",
          isWhole: true,
          facts: { played: keys, tries, results: past },
        };
      }
      case "draw":
        return {
          type: "recordsRead",
          drawn: await played.draw(effect.set, effect.share, effect.taken),
          facts: { played: played.known(effect.set) },
        };
      case "resetPlayed":
        return {
          type: "recordsRead",
          cleared: await played.reset(effect.set),
          facts: { played: played.known(effect.set) },
        };
      case "markPlayed":
        return played.mark(effect.set, effect.puzzles);
      case "saveTry":
        return { type: "recordsRead", facts: { tries: await addTries((await named).tries, effect.added) } };
      case "saveResults":
        return { type: "recordsRead", facts: { results: await results(effect.change) } };
      case "reportMove":
        return void given.onError?.(variantError(`The move from ${effect.source}`, effect.refusal));
      case "think":
        try {
          const [{ view, level, seat }, { variant }] = [effect, given.current()];
          return {
            type: "thought",
            request: effect,
            move: await given.chooseMove!(view, { level, random, seat, ...(variant && { variant }) }),
          };
        } catch (error) {
          given.onError?.(variantError("chooseMove", error));
          return { type: "thought", request: effect, hasFailed: true };
        }
    }
  }

  return {
    perform,
    readResults: () => results(),
    async erase() {
      const { name, tries } = await named;
      await store?.erase();
      if (resultsKey === undefined && settingsOf(given.current()).daily) await tries.erase();
      // Under any other key, the record of played puzzles may be shared with other sessions.
      if (playedKey === name) await played.erase();
    },
  };
}
