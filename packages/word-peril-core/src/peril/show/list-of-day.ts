import { dateOf, dayAt } from "../../daily/days";
import { flawOfDate } from "../../daily/schedule";
import { isBetweenGames } from "./day";
import type { SessionCommand } from "./protocol";
import { settingsOf, type Show } from "./state";

/** Follows a program that has a list for each day, and loads the one that is about to be played. */
export class ListOfDay {
  #loadedDate: string | undefined;

  /** `loadFor` says whether that date's list can be played. */
  constructor(
    private readonly loadFor: (date: string) => Promise<boolean>,
    private readonly now: () => number,
  ) {}

  async load(show: Show, date = settingsOf(show).date): Promise<boolean> {
    const today = dayAt(this.now());
    // A day that cannot be played is refused when the game starts, and its file is not asked for.
    const wanted = date === undefined || flawOfDate(date, today) ? dateOf(today) : date;
    if (wanted !== this.#loadedDate) this.#loadedDate = (await this.loadFor(wanted)) ? wanted : undefined;
    return this.#loadedDate !== undefined;
  }

  /** False if the command would start a day whose list cannot be had. */
  async isReadyFor(command: SessionCommand, show: Show): Promise<boolean> {
    if (!isBetweenGames(show) || !["startGame", "playDay", "closeGame"].includes(command?.type)) return true;
    return this.load(show, command.type === "playDay" ? command.date : undefined);
  }
}
