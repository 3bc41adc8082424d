// Starts games, loads them when guests arrive, and unloads them when they are idle.
import { randomBytes } from "node:crypto";
import { partsOf, refusalText, type Relay } from "../relay";
import { codesOf, idOf, isCode } from "../rooms";
import type { Games, GamesOptions } from "./contract";
import { gameLimits } from "./limits";
import {
  eraseGame,
  GameRecord,
  gamesPrefix,
  leaseTime,
  readGame,
  type StoredGame,
  takeLease,
} from "./record";
import { RunningGame } from "./running-game";
import { acceptUploads, refusal } from "./upload";

// A guest says hello every five seconds.
const idleAfter = 30_000;
const betweenSweeps = 3_600_000;
// How long to wait before trying again to load a game, as when another server has its lease.
const betweenClaims = 1000;

const randomHex = (bytes: number): string => randomBytes(bytes).toString("hex");
// An id begins with its game's code, so that it needs no index.
const idFor = (code: string): string => Buffer.from(code).toString("hex") + randomHex(10);
const codeIn = (key: string): string =>
  key.length === 32 ? Buffer.from(key.slice(0, 12), "hex").toString() : key;

export async function hostGames(relay: Relay, options: GamesOptions): Promise<Games> {
  const [parts, { storage, onError, maxGames = gameLimits.games }] = [partsOf.get(relay), options];
  if (!parts || parts.games)
    throw new Error("runGames needs a relay from attachRelay, and can be called once for it.");
  if (typeof storage?.keys !== "function") throw new Error("runGames needs a storage that has keys(prefix).");
  const {
    io,
    options: { redis },
  } = parts;
  if (redis && !("lease" in storage))
    throw new Error(
      "Servers that share a Redis must keep their games there. Give runGames createRedisStorage.",
    );
  const running = new Map<string, RunningGame>();
  const opening = new Map<string, Promise<RunningGame | undefined>>();
  let stored = { games: 0, bytes: 0 };
  // Games that are being made count too, or requests that arrive together would all find room.
  let starting = 0;
  let isStopped = false;

  const forget = (game: RunningGame): void =>
    void (running.get(game.record.head.code) === game && running.delete(game.record.head.code));
  const isFull = (more: number): boolean =>
    [...running.values()].reduce((sum, { record }) => sum + record.bytes, more) > gameLimits.running;

  /** Loads a game. Returns undefined if it is gone, another server has it, or memory is full. */
  async function load(code: string): Promise<RunningGame | undefined> {
    const lease = await takeLease(storage, code);
    const found = lease && (await readGame(storage, code));
    if (!found || isStopped || isFull(found.bytes)) return void (await lease?.release());
    const game = await RunningGame.start([await GameRecord.read(storage, found, lease), io, options, forget]);
    running.set(code, game);
    return game;
  }

  function open(code: string): Promise<RunningGame | undefined> {
    if (!opening.has(code)) {
      const loading = load(code).catch((error: Error) => void onError?.(error));
      opening.set(code, loading);
      void loading.then((game) =>
        game ? opening.delete(code) : setTimeout(() => opening.delete(code), betweenClaims).unref(),
      );
    }
    return opening.get(code)!;
  }

  function hearHere(id: string, guest: string, text?: string | null, token?: string | null): boolean {
    const game = running.get(codeIn(id));
    if (game?.record.head.id === id) game.hear(guest, text ?? undefined, token ?? undefined);
    return game !== undefined;
  }

  async function close(code: string): Promise<void> {
    const found = isCode(code) && (await readGame(storage, code));
    if (!found) return;
    await opening.get(code);
    await running.get(code)?.stop();
    await eraseGame(storage, code);
    stored = { games: stored.games - 1, bytes: stored.bytes - found.bytes };
    io.to(`guests:${found.id}`).emit("say", refusalText("closed"));
    io.in(`guests:${found.id}`).disconnectSockets(true);
  }

  async function list(): Promise<Pick<StoredGame, "code" | "title" | "time" | "bytes">[]> {
    const games = [];
    for (const code of (await storage.keys!(gamesPrefix))
      .map((key) => key.slice(gamesPrefix.length).toUpperCase())
      .filter(isCode)) {
      const game = await readGame(storage, code).catch((error: Error) => void onError?.(error));
      if (game) games.push({ code, title: game.title, time: game.time, bytes: game.bytes });
    }
    return games;
  }

  async function sweep(): Promise<void> {
    const games = await list();
    stored = { games: games.length, bytes: games.reduce((sum, { bytes }) => sum + bytes, 0) };
    for (const { code, time } of games)
      if (Date.now() - time > gameLimits.keptFor && !running.has(code)) await close(code);
  }

  const create: Games["create"] = (wanted) => {
    starting++;
    return start(wanted).finally(() => starting--);
  };

  const start: Games["create"] = async ({ puzzleset, settings: given }) => {
    // Keep the look out of these settings, which are written with every move. The session stores it
    // once.
    const { look, ...settings } = { ...given, hostless: true };
    const texts = [
      puzzleset?.title,
      JSON.stringify(settings),
      ...(Array.isArray(puzzleset?.puzzles) ? puzzleset.puzzles.map((each) => each?.clue) : []),
    ];
    if (!puzzleset) throw refusal("invalid-setup", "A game needs a puzzleset.");
    if (texts.some((text) => text?.length > gameLimits.text))
      throw refusal(
        "too-large",
        `A title, a clue or the settings may have at most ${gameLimits.text} characters.`,
      );
    if (stored.games + starting > maxGames || stored.bytes >= gameLimits.bytes || isFull(0))
      throw refusal("server-full", "The server has all the games that it can hold.");
    for (const code of codesOf(randomHex(16))) {
      const lease =
        !(await readGame(storage, code)) &&
        !(await parts.findRoom(code)) &&
        !running.has(code) &&
        (await takeLease(storage, code));
      if (!lease) continue;
      const ticket = { secret: randomHex(16), room: idFor(code) };
      const record = new GameRecord(
        { id: ticket.room, code, title: puzzleset.title, settings, accounts: {} },
        lease,
      );
      const game = await RunningGame.start([record, io, options, forget], {
        puzzleset,
        look,
        owner: idOf(ticket.room + ticket.secret),
      });
      await game.firstWrite().catch((error: unknown) => (game.drop(), Promise.reject(error)));
      running.set(code, game);
      stored = { games: stored.games + 1, bytes: stored.bytes + record.bytes };
      return { code, ticket };
    }
    throw refusal("server-full", "No free code was found. Try again.");
  };

  function tend(): void {
    for (const [code, game] of running) {
      if (game.isOvergrown) close(code).catch((error: Error) => onError?.(error));
      else if (Date.now() - game.heardAt > idleAfter) void game.stop();
      // A failure can be ignored: the game checks its lease before it next sends, and pauses then.
      else game.renew().catch(() => undefined);
    }
  }

  await sweep();
  const timers = [
    setInterval(tend, leaseTime / 4).unref(),
    setInterval(() => sweep().catch((error: Error) => onError?.(error)), betweenSweeps).unref(),
  ];
  io.on("guest-of-game", hearHere);
  parts.games = {
    async find(key) {
      const code = codeIn(key);
      const { id } =
        running.get(code)?.record.head ?? (isCode(code) ? await readGame(storage, code) : undefined) ?? {};
      return id && (key === code || key === id) ? { id, isClosed: false, isGame: true } : undefined;
    },
    hear(...heard) {
      if (isStopped || hearHere(...heard)) return;
      void open(codeIn(heard[0])).then((game) =>
        game ? hearHere(...heard) : redis && io.serverSideEmit("guest-of-game", ...heard),
      );
    },
    async stop() {
      isStopped = true;
      timers.forEach(clearInterval);
      await Promise.all(
        [...running.values()].map((game) =>
          Promise.race([game.stop(), new Promise((done) => setTimeout(done, 3000).unref())]),
        ),
      );
    },
  };
  acceptUploads(parts, create, options);
  return {
    create,
    close,
    list: async () => (await list()).map(({ code, title, time }) => ({ code, title, time })),
  };
}
