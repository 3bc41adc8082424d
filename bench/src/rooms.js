import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { createRequire } from "node:module";
import { setTimeout as wait } from "node:timers/promises";
import { io } from "socket.io-client";
import { joinOnRelay, startOnRelay } from "word-peril-core/relay";
import { WebSocket } from "ws";
import { median, printTable, times } from "./measure.js";
import { counter } from "./relay-server.js";

const guests = 8;
const frame = JSON.stringify({ tiles: Array(100).fill({ kind: "hidden" }) });

export async function start(...args) {
  const child = fork(new URL("relay-server.js", import.meta.url), args, {
    execArgv: ["--expose-gc"],
    env: { NODE_ENV: "production" },
  });
  const [port] = await once(child, "message");
  return {
    address: `127.0.0.1:${port}`,
    ask: (what) => (child.send(what), once(child, "message").then(([answer]) => answer)),
    stop: () => child.kill(),
  };
}

/** Each opens a room of nine, calls `heard` whenever a guest gets a frame, and gives a way to move and to leave. */
const kinds = {
  async ws([address], name, heard) {
    const [host, ...others] = ["host", ...Array(guests).fill("guest")].map(
      (role) => new WebSocket(`ws://${address}/${name}/${role}`),
    );
    await Promise.all([host, ...others].map((socket) => once(socket, "open")));
    host.on("message", () => host.send(frame));
    for (const guest of others) guest.on("message", heard);
    return {
      move: () => others[0].send("move"),
      leave: () => [host, ...others].forEach((socket) => socket.terminate()),
    };
  },
  async ours(addresses, name, heard) {
    const connect = async (address, auth) => {
      const socket = io(`http://${address}`, {
        auth,
        transports: ["websocket"],
        forceNew: true,
        reconnection: false,
      });
      const room = await new Promise((done, failed) =>
        socket.once("room", done).once("connect_error", failed),
      );
      return Object.assign(socket, { room });
    };
    const host = await connect(addresses[name % addresses.length], { host: `${name}`.padEnd(24, "h") });
    const ids = [];
    host.on("say", (text, guest) => text.includes("hello") && ids.push(guest));
    const others = await Promise.all(
      Array.from({ length: guests }, (_, index) =>
        connect(addresses[index % addresses.length], { guest: `${index}`.padEnd(24, "g"), code: host.room }),
      ),
    );
    host.on(
      "say",
      (text, guest) => text === "move" && host.emit("say", "answer", guest).emit("say", frame, ids),
    );
    for (const guest of others) guest.on("say", (text) => text !== "answer" && heard());
    return {
      move: () => others[0].emit("say", "move"),
      leave: () => [host, ...others].forEach((socket) => socket.disconnect()),
    };
  },
  async games([address], _name, heard) {
    const server = `http://${address}/`;
    const { code } = await startOnRelay({
      server,
      puzzleset: { title: "Desk", puzzles: [{ clue: "Thing", text: "stack of sticky notes" }] },
    });
    const phones = await Promise.all(Array.from({ length: guests }, () => joinOnRelay({ server, code })));
    const all = (isReady) =>
      Promise.all(
        phones.map(
          ({ guest }) =>
            new Promise((done) =>
              isReady(guest.getSnapshot())
                ? done()
                : guest.subscribe(() => isReady(guest.getSnapshot()) && done()),
            ),
        ),
      );
    phones.forEach(({ guest }, index) => guest.join({ name: `Player ${index}` }));
    await all(({ show }) => show?.playerIds.length === guests);
    for (const type of ["startGame", "nextRound"]) await phones[0].guest.send({ type });
    await all(({ show }) => show.view?.round);
    for (const { guest } of phones) {
      let { revision } = guest.getSnapshot().show;
      guest.subscribe(() => revision < (revision = guest.getSnapshot().show.revision) && heard());
    }
    const isAtPlay = ({ guest }) =>
      guest.getSnapshot().seat.player === guest.getSnapshot().show.view.currentPlayer;
    return {
      move: () => phones.find(isAtPlay)?.guest.send({ type: "passTurn" }),
      leave: () => phones.forEach(({ close }) => close()),
    };
  },
  async "boardgame.io"([server], name, heard) {
    const [{ Client }, { SocketIO }] = ["client", "multiplayer"].map((part) =>
      createRequire(import.meta.url)(`boardgame.io/${part}`),
    );
    const clients = [];
    for (let seat = 0; seat <= guests; seat++) {
      const client = Client({
        game: counter,
        numPlayers: guests + 1,
        matchID: `${name}`,
        playerID: `${seat}`,
        debug: false,
        multiplayer: SocketIO({ server, socketOpts: { transports: ["websocket"], forceNew: true } }),
      });
      let count = 0;
      client.start();
      await new Promise((done) => client.subscribe((state) => state && done()));
      if (seat > 0) client.subscribe(({ G }) => G.count > count && ((count = G.count), heard()));
      clients.push(client);
    }
    return { move: () => clients[0].moves.add(), leave: () => clients.forEach((client) => client.stop()) };
  },
};

/** Every room moves every two seconds. A move's delay runs until the last of its guests has it. */
async function run(kind, count, rounds, redis, place = "") {
  const servers = await Promise.all((redis ? [redis, redis] : [place]).map((url) => start(kind, url)));
  const total = async (what) =>
    (await Promise.all(servers.map(({ ask }) => ask(what)))).reduce((sum, each) => ({
      cpu: sum.cpu + each.cpu,
      heap: sum.heap + each.heap,
      rss: sum.rss + each.rss,
    }));
  const [empty, rooms, delays] = [await total("memory"), [], []];
  try {
    const open = async (name) => {
      const sent = [];
      let frames = 0;
      const room = await kinds[kind](
        servers.map(({ address }) => address),
        name,
        () => ++frames % guests === 0 && delays.push(performance.now() - sent.shift()),
      );
      rooms.push({ ...room, sent });
    };
    for (let first = 0; first < count; first += 20)
      await Promise.all(Array.from({ length: 20 }, (_, offset) => open(first + offset)));
    const full = await total("memory");
    const play = (moves) =>
      Promise.all(
        rooms.map(async ({ move, sent }, index) => {
          await wait((2000 * index) / count);
          for (let made = 0; made < moves; made++, await wait(2000)) {
            sent.push(performance.now());
            move();
          }
        }),
      );
    await play(2);
    const [before, warmUps] = [await total("cpu"), delays.length];
    await play(rounds);
    const cpu = ((await total("cpu")).cpu - before.cpu) / (count * rounds);
    const timed = delays.slice(warmUps).sort((a, b) => a - b);
    const each = (bytes) => (bytes / count / (guests + 1) / 1000).toFixed(1);
    return {
      server: `${kind}${redis ? ", two on Redis" : ""}`,
      rooms: count,
      cpu,
      "heap kB": each(full.heap - empty.heap),
      "resident kB": each(full.rss - empty.rss),
      lost: count * (rounds + 2) - delays.length,
      "median ms": median(timed).toFixed(1),
      "99th ms": timed[Math.floor(timed.length * 0.99)].toFixed(1),
    };
  } finally {
    for (const { leave } of rooms) leave();
    for (const { stop } of servers) stop();
  }
}

export async function rooms() {
  const { REDIS_URL: redis } = process.env;
  const rows = [];
  for (const plan of [
    ["ws", 200, 5],
    ["ours", 200, 5],
    ["boardgame.io", 200, 5],
    ["ws", 1000, 5],
    ["ours", 1000, 5],
    ...(redis ? [["ours", 1000, 5, redis]] : []),
  ])
    rows.push(await run(...plan));
  printTable(
    "Server CPU for a move, and memory for a connection",
    rows.map(({ cpu, ...row }) => ({
      ...row,
      "CPU µs": cpu.toFixed(0),
      ratio: times(cpu / rows.find(({ rooms }) => rooms === row.rooms).cpu),
    })),
  );
}

/** Whole games on the server, beside boardgame.io's. `GAMES` is how many. */
export async function games() {
  const [{ REDIS_URL: redis, GAMES: count = 100 }, folder] = [process.env, mkdtempSync(`${tmpdir()}/games-`)];
  const rows = [await run("boardgame.io", Number(count), 5)];
  for (const [name, place] of [["memory", ""], ["files", folder], ...(redis ? [["Redis", redis]] : [])])
    rows.push({ ...(await run("games", Number(count), 5, undefined, place)), server: `ours, in ${name}` });
  rmSync(folder, { recursive: true });
  printTable(
    "Server CPU for a move of a game",
    rows.map(({ cpu, ...row }) => ({ ...row, "CPU µs": cpu.toFixed(0), ratio: times(cpu / rows[0].cpu) })),
  );
}
