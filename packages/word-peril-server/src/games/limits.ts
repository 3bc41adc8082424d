const megabyte = 2 ** 20;
export const day = 86_400_000;

/** What a server that anybody can reach allows. */
export const gameLimits = {
  games: 10_000,
  /** What all the games take in storage. */
  bytes: 1024 * megabyte,
  /** What one address may start in a day. */
  gamesOfAnAddress: 50,
  bytesOfAnAddress: 40 * megabyte,
  /** A set and its settings, as JSON. */
  upload: 8 * megabyte,
  /** A game is closed when its stored size passes this, which only endless moves could cause. */
  game: 24 * megabyte,
  /** The stored size of the games that are in memory at once. */
  running: 100 * megabyte,
  /** In characters: a title, a clue, and the settings as JSON. Every phone is sent these. */
  text: 2000,
  /** How long a game is kept after its last change. */
  keptFor: 7 * day,
};
