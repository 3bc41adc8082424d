import { invalidAction } from "../history/error";
import type { Keeper } from "../storage/keeper";
import { advance, applyAction, stateOf } from "./game";
import { type Contest, openHighScores } from "./high-scores";
import { keyboardOf } from "./keyboards";
import { keysTaughtBy } from "./lessons";
import type { SessionSnapshot } from "./protocol";
import { pupilNamed, Pupils, type Result } from "./pupils";
import { type Report, reportOf } from "./report";
import type { Heading, Round } from "./round";
import type { Action } from "./state";
import { UnfinishedRounds } from "./unfinished";
import { viewGame } from "./view";

type Status = Pick<SessionSnapshot, "view" | "heading" | "keyboard" | "gameNumber" | "highScore" | "isBest">;

const contestOf = ({ mode, level, name, listId }: Heading): Contest => ({ mode, level, name, list: listId });

/** Plays a session's round, and keeps what comes of it: the game itself, its high score and its report. */
export class CurrentRound {
  round: Round | undefined;
  report: Report | undefined;
  scoring: Promise<unknown> = Promise.resolve();
  readonly pupils: Pupils;
  readonly unfinished: UnfinishedRounds;
  readonly #scores: ReturnType<typeof openHighScores>;
  #status: Status = { highScore: 0, isBest: false };
  #scoreToBeat = Infinity;
  #unsigned: Result["unsigned"];
  #lastReading: Promise<void> | undefined;

  /** `changed` is for what storage answers later. */
  constructor(
    keeper: Keeper,
    storageKey: string,
    private readonly now: () => number,
    private readonly changed: () => void,
  ) {
    this.pupils = new Pupils(keeper);
    this.unfinished = new UnfinishedRounds(keeper, storageKey);
    this.#scores = openHighScores(keeper);
  }

  get status(): Status {
    return { ...this.#status, isBest: (this.#status.view?.score ?? 0) > this.#scoreToBeat };
  }

  get isUnderWay(): boolean {
    return this.round !== undefined && !this.report;
  }

  /** A round that is under way is stopped, so that its report is kept. */
  begin(round: Round): void {
    this.stop();
    const { heading } = round;
    const { layout, lesson = 0 } = heading;
    const { gameNumber = 0, highScore } = this.#status;
    [this.round, this.report] = [round, undefined];
    this.#status = {
      highScore,
      isBest: false,
      heading,
      gameNumber: gameNumber + 1,
      view: viewGame(round.game),
      keyboard: layout && keyboardOf(layout, keysTaughtBy(lesson, layout)),
    };
    this.#scoreToBeat = heading.isPractice ? Infinity : highScore;
    if (!heading.isPractice)
      this.#wait(
        this.#scores
          .read(contestOf(heading))
          .then((best) => this.round?.id === round.id && (this.#scoreToBeat = best)),
      );
    this.unfinished.keep(round);
  }

  /** Says whether anything changed. */
  act(command: Action | { type: "advance"; milliseconds: number }): boolean {
    if (!this.round) throw invalidAction("No game has started.");
    const old = this.round.game;
    const game = command?.type === "advance" ? advance(old, command.milliseconds) : applyAction(old, command);
    if (game === old || this.report) return false;
    this.round = { ...this.round, game };
    this.#status.view = viewGame(game);
    const [before, after] = [stateOf(old), stateOf(game)];
    // Kept at once, so that a page that is closed in mid-game loses nothing.
    if (after.score > before.score) this.#submitScore();
    if (after.events !== before.events || after.phase !== before.phase) this.unfinished.keep(this.round);
    if (after.phase === "over") this.#file(reportOf(this.round, this.now()));
    return true;
  }

  stop(): void {
    if (this.isUnderWay) this.act({ type: "stop" });
  }

  /** Leaves a round that is under way among the unfinished. */
  setAside(): void {
    if (this.isUnderWay) this.act({ type: "pause" });
    this.round = this.report = undefined;
  }

  /** Gives a name to a round that has ended without one. */
  sign(name: string): void {
    if (!name || this.report?.name !== "") return;
    const heading = (this.#status.heading = { ...this.round!.heading, name });
    this.round = { ...this.round!, heading };
    this.#submitScore();
    this.#file({ ...this.report, name });
  }

  bequeath(listId: string): void {
    this.#wait(this.#scores.bequeath(listId));
  }

  /** Of several calls, the last counts. */
  readHighScore(contest: Contest): void {
    const reading: Promise<void> = this.scoring.then(async () => {
      const highScore = await this.#scores.read(contest);
      if (this.#lastReading !== reading) return;
      this.#status.highScore = highScore;
      this.changed();
    });
    this.scoring = this.#lastReading = reading;
  }

  #wait(work: Promise<unknown>): void {
    this.scoring = Promise.all([this.scoring, work]).then(() => undefined);
  }

  #submitScore(): void {
    const { heading, game } = this.round!;
    if (heading.isPractice) return;
    this.#wait(this.#scores.submit(contestOf(heading), stateOf(game).score));
    this.readHighScore(contestOf(heading));
  }

  #file(report: Report): void {
    const { tallies, strays } = stateOf(this.round!.game);
    const { stars, tricky } = pupilNamed("", this.pupils.all);
    if (!report.name) this.#unsigned = { stars, tricky };
    this.report = report;
    this.#status.view = { ...this.#status.view!, report };
    // A game in which nothing happened would only push out a real report.
    if (tallies.length + strays.length > 0)
      void this.pupils.add({ report, tallies, unsigned: this.#unsigned }).then(this.changed);
  }
}
