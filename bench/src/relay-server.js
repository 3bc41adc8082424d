// One server under test, in a process of its own. It tells its parent its port, and then its CPU time and memory when asked.
import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { createFileStorage } from "word-peril-cli";
import { createMemoryStorage } from "word-peril-core";
import { attachRelay, connectRedis, createRedisStorage, runGames } from "word-peril-server";
import { WebSocketServer } from "ws";

export const counter = {
  name: "counter",
  setup: () => ({ count: 0, padding: "x".repeat(1700) }),
  moves: { add: ({ G }) => void G.count++ },
  disableUndo: true,
};

async function listening(attach) {
  const server = createServer();
  await attach(server);
  await once(server.listen(0, "127.0.0.1"), "listening");
  return server;
}

function bareRelay(server) {
  const rooms = new Map();
  new WebSocketServer({ server }).on("connection", (socket, { url }) => {
    const [, name, role] = url.split("/");
    const room = rooms.get(name) ?? rooms.set(name, { guests: [] }).get(name);
    if (role === "host") room.host = socket;
    else room.guests.push(socket);
    socket.on("message", (data) =>
      (role === "host" ? room.guests : [room.host]).forEach((each) => each.send(data, { binary: false })),
    );
  });
}

async function boardgame() {
  const { app } = createRequire(import.meta.url)("boardgame.io/server").Server({
    games: [counter],
    origins: true,
  });
  await once(app.server.listen(0, "127.0.0.1"), "listening");
  return app.server;
}

const servers = {
  ws: () => listening(bareRelay),
  ours: (redis) => listening((server) => attachRelay(server, { redis, maxRoomsPerAddress: 2000 })),
  games: (place) =>
    listening(async (server) => {
      const isRedis = place.startsWith("redis");
      const storage = isRedis
        ? createRedisStorage(await connectRedis(place), `bench-${process.pid}:`)
        : place
          ? createFileStorage(place)
          : createMemoryStorage();
      await runGames(await attachRelay(server), { storage, maxGamesPerAddress: 10_000 });
    }),
  "boardgame.io": boardgame,
};

if (process.argv[1] === import.meta.filename) {
  process.send((await servers[process.argv[2]](process.argv[3])).address().port);
  process.on("disconnect", () => process.exit());
  process.on("message", (what) => {
    if (what === "memory") globalThis.gc();
    const [{ user, system }, { heapUsed, external, rss }] = [process.cpuUsage(), process.memoryUsage()];
    process.send({ cpu: user + system, heap: heapUsed + external, rss });
  });
}
