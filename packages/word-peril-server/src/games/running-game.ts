import { setImmediate as nextTurn, setTimeout as pause } from "node:timers/promises";
import type { Server } from "socket.io";
import { createSession, type Look, type Puzzleset, type Session, usualSpinTime } from "word-peril-core";
import { hostRoom, type RoomHost } from "word-peril-core/room";
import { refusalText } from "../relay";
import type { EndedGame, GamesOptions } from "./contract";
import { gameLimits } from "./limits";
import { type GameRecord, LeaseLost, leaseTime } from "./record";
import { refusal } from "./upload";

const betweenRetries = 500;
// If a write takes longer than this, the game is paused.
const patience = 2000;

interface Said {
  text: string;
  to?: string;
  isLast?: boolean;
}

/**
 * A game in memory: a session and its room. Messages to phones wait until the changes behind them
 * are stored.
 */
export class RunningGame {
  heardAt = Date.now();
  #outbox: Said[] = [];
  #sending: Promise<void> | undefined;
  #leasedUntil = Date.now() + leaseTime / 2;
  #isHeld = false;
  #isStopped = false;
  #isReporting = false;
  #session!: Session;
  #room!: RoomHost;

  private constructor(
    readonly record: GameRecord,
    private readonly io: Server,
    private readonly options: GamesOptions,
    private readonly stopped: (game: RunningGame) => void,
  ) {}

  /** With `opening` it is a new game, and throws a `GameError` if it cannot be played. */
  static async start(
    parts: [GameRecord, Server, GamesOptions, (game: RunningGame) => void],
    opening?: { puzzleset: Puzzleset; look?: Look; owner: string },
  ): Promise<RunningGame> {
    const game = new RunningGame(...parts);
    const {
      record: { storage, head },
      options: { findVariant, chooseMove, onError },
    } = game;
    const session = (game.#session = createSession({
      ...head.settings,
      storage,
      findVariant,
      chooseMove,
      spinTime: usualSpinTime,
      keepClockRunning: true,
      onError,
    }));
    await session.ready;
    const setError =
      opening &&
      ((await session.send({ type: "choosePuzzleset", puzzleset: opening.puzzleset })) ??
        (await session.send({ type: "chooseSettings", settings: { look: opening.look } })));
    const { set, variantProblem } = session.getSnapshot();
    const problem =
      setError?.message ?? variantProblem ?? (set?.total ? undefined : "None of its puzzles can be played.");
    if (opening && problem) {
      await session.dispose();
      throw refusal("invalid-setup", problem);
    }
    game.#room = await hostRoom({
      session,
      storage,
      keptFor: Infinity,
      send: (text, to, isLast) => game.#say({ text, to, isLast }),
    });
    if (opening) game.#room.open(head.id, opening.owner);
    return game;
  }

  /**
   * Takes a guest's message; with no `text`, the guest has left. Messages are dropped while the
   * game is paused, and guests resend them.
   */
  hear(guest: string, text?: string, token?: string): void {
    this.heardAt = Date.now();
    if (this.#isHeld || this.#isStopped) return;
    if (text === undefined) this.#room.left(guest);
    else if (this.options.onJoin) void this.#hearAtDoor(guest, text, token);
    else this.#room.receive(guest, text);
  }

  async #hearAtDoor(guest: string, text: string, token: string | undefined): Promise<void> {
    let message: { type?: unknown; name?: unknown } | undefined;
    try {
      message = JSON.parse(text) as typeof message;
    } catch {
      // Not JSON. Pass it on, and the room will refuse it.
    }
    const { code, accounts } = this.record.head;
    if (message?.type !== "join" || this.#room.getSnapshot().guests.some(({ id }) => id === guest))
      return this.#room.receive(guest, text);
    const account = await (async () =>
      this.options.onJoin!({ code, name: String(message.name), token }))().catch((error: Error) =>
      this.options.onError?.(error),
    );
    if (!account) return this.#say({ text: refusalText("declined"), to: guest });
    accounts[guest] = account.id;
    this.#room.receive(guest, JSON.stringify({ ...message, name: account.name }));
  }

  #say(said: Said): void {
    if (this.#isStopped) return;
    this.#outbox.push(said);
    this.#sending ??= this.#send();
  }

  async #send(): Promise<void> {
    const { id } = this.record.head;
    do {
      // Wait one turn of the event loop, for the session and the room to write to the in-memory
      // storage.
      await nextTurn();
      const [batch, ending] = [this.#outbox.splice(0), this.#ending()];
      if (!(await this.#store())) return;
      for (const { text, to, isLast } of batch) {
        const guests = to === undefined ? `guests:${id}` : `${id}:${to}`;
        this.io.to(guests).emit("say", text);
        if (isLast) this.io.in(guests).disconnectSockets(true);
      }
      if (ending) void this.#report(ending);
    } while (this.#outbox.length > 0);
    this.#sending = undefined;
  }

  /**
   * Stores any changes, retrying until it works. Returns false if this server has lost the game.
   */
  async #store(): Promise<boolean> {
    while (!this.#isStopped && (this.record.hasChanged || Date.now() > this.#leasedUntil)) {
      const slow = setTimeout(() => this.#hold(true), patience);
      try {
        await (this.record.hasChanged ? this.record.write() : this.renew());
        this.#hold(false);
        break;
      } catch (error) {
        if (error instanceof LeaseLost) this.drop();
        else if (!this.#isHeld) this.options.onError?.(error as Error);
        this.#hold(true);
        await pause(betweenRetries);
      } finally {
        clearTimeout(slow);
      }
    }
    return !this.#isStopped;
  }

  #hold(isHeld: boolean): void {
    if (isHeld === this.#isHeld || this.#isStopped) return;
    this.#isHeld = isHeld;
    this.#room.setLinked(!isHeld);
    this.io.to(`guests:${this.record.head.id}`).emit("host", !isHeld);
  }

  async renew(): Promise<void> {
    const askedAt = Date.now();
    if (await this.record.lease.renew()) this.#leasedUntil = askedAt + leaseTime;
    else this.drop();
  }

  #ending(): { time: number; ended: EndedGame } | undefined {
    const [{ screen, view, playedAt: time }, { code, accounts, reportedEnd }] = [
      this.#session.getSnapshot(),
      this.record.head,
    ];
    if (screen !== "results" || time === reportedEnd || !this.options.onEnd) return undefined;
    const { guests } = this.#room.getSnapshot();
    const players = view!.players.map(({ name, score }) => ({
      id: accounts[guests.find(({ seat }) => seat === name)?.id ?? ""],
      name,
      score,
    }));
    return { time: time!, ended: { code, players, view: view! } };
  }

  async #report({ time, ended }: { time: number; ended: EndedGame }): Promise<void> {
    if (this.#isReporting || this.record.head.reportedEnd === time) return;
    this.#isReporting = true;
    await (async () => this.options.onEnd!(ended))().catch((error: Error) => this.options.onError?.(error));
    this.record.head.reportedEnd = time;
    [this.record.hasChanged, this.#isReporting] = [true, false];
    this.#sending ??= this.#send();
  }

  get isOvergrown(): boolean {
    return this.record.bytes > gameLimits.game;
  }

  /** Resolves once a new game is stored, and rejects if it cannot be. */
  async firstWrite(): Promise<void> {
    await nextTurn();
    await this.record.write();
  }

  /** Unloads the game without writing it. Any move that this loses has not been answered yet. */
  drop(): void {
    if (this.#isStopped) return;
    this.#isStopped = true;
    void this.#room.dispose().then(() => this.#session.dispose());
    this.stopped(this);
  }

  /** Waits briefly for the current write, unloads the game, and frees its lease for any server. */
  async stop(): Promise<void> {
    await Promise.race([this.#sending, pause(patience, undefined, { ref: false })]);
    this.drop();
    await this.record.lease.release().catch(() => undefined);
  }
}
