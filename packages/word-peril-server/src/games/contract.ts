import type {
  GameStorage,
  GameView,
  MaybePromise,
  Puzzleset,
  SessionOptions,
  SettingsChange,
} from "word-peril-core";

/** A game that has reached its results. */
export interface EndedGame {
  code: string;
  /** `id` is the one that `onJoin` gave, and is missing for a computer and for a seat that was left. */
  players: { id?: string; name: string; score: number }[];
  view: GameView;
}

/** Where games are kept, and what a site adds to them. */
export interface GamesOptions extends Pick<SessionOptions, "findVariant" | "chooseMove"> {
  /** It needs `keys`. Only `createRedisStorage` can be shared by several servers. */
  storage: GameStorage;
  /**
   * Identifies a guest who joins, even to watch. Return undefined to refuse them. The `id` is never
   * sent to a phone.
   */
  onJoin?(guest: {
    code: string;
    name: string;
    token?: string;
  }): MaybePromise<{ id: string; name: string } | undefined>;
  /** Called once the end is stored. After a crash it may be called again for the same game. */
  onEnd?(game: EndedGame): unknown;
  /** Whether a client may start a game over HTTP. The default is yes, unless there is an `onJoin`. */
  mayStart?(client: { address: string; token?: string }): MaybePromise<boolean>;
  /** Called when storage fails, or when a hook or a variant throws. */
  onError?(error: Error): void;
  /** The most games that are kept in storage. The default is 10,000. */
  maxGames?: number;
  /** The most games that one address may start in a day. The default is 50. */
  maxGamesPerAddress?: number;
}

/** The games that a server runs. */
export interface Games {
  /** Whoever joins with the `ticket` is the game's owner. It rejects with an error whose `code` says why. */
  create(game: {
    puzzleset: Puzzleset;
    settings?: SettingsChange;
  }): Promise<{ code: string; ticket: { secret: string; room: string } }>;
  /** Every stored game, with the time of its last change. */
  list(): Promise<{ code: string; title: string; time: number }[]>;
  /** Ends a game for its guests, and deletes it. */
  close(code: string): Promise<void>;
}
