// Everything that a session of Wordguess reads, writes or fetches.
import { dateOf } from "../../daily/days";
import { tryOn } from "../../daily/tries";
import { addTries, triesRecord, type TriesRecord } from "../../daily/tries-record";
import { choiceRecord } from "../../session/choices";
import { fetchPart, isListFile, orDiagnostics } from "../../session/list-source";
import type { Perform } from "../../session/runtime";
import type { StorageSync } from "../../storage/sync";
import type { MaybePromise } from "../../storage/storage";
import { type Game, tableOf } from "../game";
import { choiceSchemas } from "./choices";
import type * as FromShelf from "./from-shelf";
import type { ListSessionOptions } from "./protocol";
import { isUnderWay } from "./resume";
import { SavedGames } from "./saved-games";
import type { Effect, ListRequest, Message } from "./state";
import { openStatistics, type Statistics } from "./statistics";

export interface Places extends Partial<Pick<ListSessionOptions, "findList" | "seed" | "statisticsKey">> {
  storageKey?: string;
  /** Names the saved games. Without it, no game is saved. */
  gameKey: MaybePromise<string> | undefined;
  /** Only a session with lists has it, so that a bundler leaves the reader out for the other kind. */
  reader?(): Promise<typeof FromShelf>;
}

export function effectsOf(
  sync: StorageSync,
  { findList, seed = "", statisticsKey, storageKey = "default", gameKey, reader }: Places,
  send: (message: Message) => unknown,
): {
  perform: Perform<Effect, Message>;
  readStatistics(): Promise<Statistics>;
  hasGameUnder(gameKey: string): Promise<boolean>;
} {
  const place = { storage: sync.storage, storageKey };
  const statistics = openStatistics(sync, statisticsKey);
  const choices = choiceRecord(sync, `wordguess:choices:${storageKey}`, choiceSchemas);
  let choicesRead: Promise<unknown> | undefined;
  let opened: Extract<Effect, { type: "openGame" }> | undefined;
  let records: Promise<{ games?: SavedGames; tries?: TriesRecord; claim?(): void }> = Promise.resolve({});

  /** Each set of rules has its own saved game, so that changing them loses none. */
  function savedGames(name: string, game: Game, lengths: string, onRead: () => void): SavedGames {
    const { words, day, rules } = tableOf(game);
    const { maxGuesses = 0, numWords, hard, firstLetter } = rules;
    const key = [name, lengths, maxGuesses, numWords, seed].join(":");
    // The daily key leaves out hard mode and the first letter, so changing them gives no second
    // try.
    if (day !== undefined)
      return new SavedGames(
        sync,
        `wordguess:daily:${key}:${dateOf(day)}`,
        `wordguess:daily:${key}`,
        words,
        onRead,
      );
    const modes = `${hard ? ":hard" : ""}${firstLetter === false ? ":blank" : ""}`;
    return new SavedGames(sync, `wordguess:game:${key}${modes}`, undefined, words, onRead);
  }

  const lengthsOf = (game: Game): string =>
    `${tableOf(game).rules.minLength}:${tableOf(game).rules.maxLength}`;

  async function openRecords(first: Game, list: string): Promise<Awaited<typeof records>> {
    const { day, state } = tableOf(first);
    // The daily game's key leaves out `gameKey`, so that all tabs share one game.
    const name = !findList ? await gameKey : day === undefined ? `${await gameKey}:${list}` : list;
    let lengths = lengthsOf(first);
    let [tries, claim]: [TriesRecord?, (() => void)?] = [];
    if (day !== undefined) {
      // Different length settings can give the same daily word. Use the game in which that word was
      // first tried, so that it cannot be played twice.
      const words = triesRecord(sync, `wordguess:day-words:${name ?? ""}`);
      const id = (lengths = tryOn(await words.catchUp(), day, state.answer)?.id ?? lengths);
      claim = () => void addTries(words, { [`${day} ${state.answer}`]: { id, isLate: false } });
      tries = triesRecord(sync, `wordguess:days:${name ?? ""}:${lengths}`);
      await tries.catchUp();
    }
    if (name === undefined) return { tries, claim };
    let isLate = false;
    const games = savedGames(
      name,
      first,
      lengths,
      () => isLate && send({ type: "gameRead", first, found: games.found }),
    );
    await games.catchUp();
    isLate = true;
    return { games, tries, claim };
  }

  async function findWords({
    source,
  }: ListRequest): Promise<Partial<Extract<Message, { type: "listLoaded" }>>> {
    await choicesRead;
    if (!("name" in source)) return (await reader!()).listOnShelf(place, source);
    const found = await fetchPart(findList!(source.name, source.wanted));
    if (!isListFile(found)) return { list: { words: found } };
    if ("failure" in found) return { diagnostics: [found.failure] };
    return { list: (await reader!()).listIn(found.bytes, found.name, { name: found.name }) };
  }

  async function perform(effect: Effect): Promise<Message | void> {
    const first = opened?.first as Game;
    switch (effect.type) {
      case "readChoices":
        return { type: "choicesRead", remembered: await (choicesRead = choices()) };
      case "saveChoices":
        return void (await choices(effect.change));
      case "loadList":
        return { ...(await orDiagnostics(findWords(effect))), type: "listLoaded", request: effect };
      case "readShelf":
        // If the shelf's code fails to load, the other lists can still be chosen.
        return reader!().then(
          ({ readShelf }) => readShelf(place, effect.id),
          () => undefined,
        );
      case "openGame": {
        opened = effect;
        records = records.then(async ({ games }) => {
          if (games) await games.catchUp().then(() => sync.forget(games));
          return openRecords(effect.first, effect.list);
        });
        const { games, tries } = await records;
        return {
          type: "gameRead",
          first: effect.first,
          tries: tries?.value ?? {},
          found: games ? games.found : { value: undefined },
        };
      }
      case "takeSaved":
        return (await records).games?.takeWith(effect.saved);
      case "saveGame": {
        const { games } = await records;
        await games?.keep(effect.saved);
        return sync.problem === "record-in-use" && tableOf(first).day !== undefined
          ? { type: "overtaken", first }
          : undefined;
      }
      case "saveTry": {
        const { tries, claim } = await records;
        claim!();
        return { type: "triesRead", first, tries: await addTries(tries!, effect.added) };
      }
      case "countWord":
        return statistics.count(effect.view);
    }
  }

  return {
    perform,
    readStatistics: statistics.read,
    async hasGameUnder(key) {
      if (!opened || tableOf(opened.first).day !== undefined) return false;
      const games = savedGames(
        `${key}:${opened.list}`,
        opened.first,
        lengthsOf(opened.first),
        () => undefined,
      );
      await games.catchUp();
      sync.forget(games);
      return games.found?.value?.games.some(isUnderWay) ?? false;
    },
  };
}
