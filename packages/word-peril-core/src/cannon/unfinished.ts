import * as v from "valibot";
import type { Keeper } from "../storage/keeper";
import type { RecordFormat } from "../storage/record";
import { SharedRecord } from "../storage/shared-record";
import { stateOf } from "./game";
import { isSameName } from "./pupils";
import { headingEntries, type Round } from "./round";
import { restoreGame, saveGame } from "./save";
import { sums } from "./sums";

type Rounds = readonly Round[];

// A class and some more.
const roundsKept = 40;

const format: RecordFormat<Rounds> = {
  version: 1,
  empty: [],
  schema: v.pipe(
    v.object({
      rounds: v.array(v.object({ id: v.string(), heading: v.object(headingEntries), game: v.string() })),
    }),
    v.transform(({ rounds }) =>
      rounds.map(({ id, heading, game }) => ({ id, heading, game: restoreGame(game, sums(heading.level)) })),
    ),
  ),
  write: (rounds) => ({ rounds: rounds.map((round) => ({ ...round, game: saveGame(round.game) })) }),
};

const replacing = (old: Rounds, newer: Rounds): Rounds => [
  ...newer,
  ...old.filter(({ id }) => !newer.some((each) => each.id === id)),
];

function isWorthResuming({ heading, game }: Round): boolean {
  const { phase, events } = stateOf(game);
  return phase !== "over" && (heading.isPractice || events.length > 0);
}

const merge = (stored: Rounds, owed: Rounds): Rounds =>
  replacing(stored, owed).filter(isWorthResuming).slice(0, roundsKept);

/** The games that have not ended, the newest first. Each has its own place, so that no pupil or tab writes over another's. */
export class UnfinishedRounds {
  readonly #record: SharedRecord<Rounds, Rounds>;

  constructor(keeper: Keeper, storageKey: string) {
    this.#record = new SharedRecord(keeper, `cannon:games:${storageKey}`, format, merge);
  }

  async of(name: string): Promise<Rounds> {
    return (await this.#record.catchUp()).filter(({ heading }) => isSameName(heading.name, name));
  }

  /** One that is over is taken out. */
  keep(round: Round): void {
    void this.#record.change((owed = []) => replacing(owed, [round]));
  }
}
