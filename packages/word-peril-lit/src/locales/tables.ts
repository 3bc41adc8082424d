/** A translation. Only `locale.ts` knows each table's keys, so that shared code need know no game. */
export type Tables = Record<
  "shared" | "peril" | "touch" | "wordguess" | "cannon" | "lists" | "player",
  object
>;
