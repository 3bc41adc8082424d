import { chooseMove } from "word-peril-core/computer";
import { builtInVariant } from "word-peril-core/variants";
import type { Games, GamesOptions } from "./games/contract";
import { hostGames } from "./games/games";
import type { Relay } from "./relay";

export type { EndedGame, Games, GamesOptions } from "./games/contract";
export { type HomeworkOptions, keepHomework } from "./homework";
export { connectRedis, createRedisStorage } from "./redis-storage";
export { attachRelay, type Relay, type RelayOptions } from "./relay";

/** Runs games in this process, for players who need no host's page. They join through the relay. */
export const runGames = (relay: Relay, options: GamesOptions): Promise<Games> =>
  hostGames(relay, {
    chooseMove,
    ...options,
    findVariant: async (name, wishes) =>
      (await options.findVariant?.(name, wishes)) ?? builtInVariant(name, wishes),
  });
