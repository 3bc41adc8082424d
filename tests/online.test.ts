import { once } from "node:events";
import { createServer } from "node:http";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createMemoryStorage } from "../packages/word-peril-core/dist/index.js";
import { joinOnRelay, startOnRelay } from "../packages/word-peril-core/dist/relay.js";
import { attachRelay, runGames } from "../packages/word-peril-server/dist/index.js";
import { networkOf } from "../packages/word-peril-server/src/addresses";
import { serveRedis, serveRooms } from "./support/rooms.js";

const puzzleset = { title: "Desk", puzzles: [{ clue: "Thing", text: "pink eraser" }] };
const until = (check) => expect.poll(check, { timeout: 25_000, interval: 10 }).toBeTruthy();

async function serve(options, relayOptions) {
  const http = createServer((_, response) => response.writeHead(404).end());
  const relay = await attachRelay(http, relayOptions);
  onTestFinished(() => relay.close());
  const games = await runGames(relay, { storage: createMemoryStorage(), ...options });
  await once(http.listen(0, "127.0.0.1"), "listening");
  return { games, relay, server: `http://127.0.0.1:${http.address().port}/` };
}

async function join(place, name) {
  const { guest, close, ticket } = await joinOnRelay(place);
  onTestFinished(close);
  const seen = [];
  guest.subscribe(() => seen.push(JSON.stringify(guest.getSnapshot())));
  guest.join({ name });
  await until(() => guest.getSnapshot().seat?.player >= 0 || guest.getSnapshot().refusal);
  return Object.assign(guest, { close, ticket, seen, view: () => guest.getSnapshot().show?.view });
}

async function inRound(...servers) {
  const { code, ticket } = await startOnRelay({ server: servers[0], puzzleset });
  const phones = [
    await join({ server: servers.at(-1), code, ticket }, "Ana"),
    await join({ server: servers.at(-1), code }, "Ben"),
  ];
  await until(() => phones[0].getSnapshot().show.playerIds.length === 2);
  for (const type of ["startGame", "nextRound"]) expect(await phones[0].send({ type })).toBeUndefined();
  await until(() => phones.every((phone) => phone.view()?.round));
  return phones;
}

/** Whoever is at play tries a wrong solve until one counts. Each costs 200 points, so the scores count the moves. */
async function miss(phones) {
  for (;;) {
    await until(() =>
      phones.every(
        (phone) =>
          phone.getSnapshot().isConnected &&
          phone.getSnapshot().show.revision === phones[0].getSnapshot().show.revision,
      ),
    );
    if (!(await phones[phones[0].view().currentPlayer].send({ type: "solve", text: "no" }))) return;
  }
}

async function expectMoves(phones, count) {
  for (const phone of phones) {
    await expect
      .poll(() => phone.view().players.reduce((sum, { score }) => sum - score / 200, 0))
      .toBe(count);
    expect(phone.seen.join()).not.toMatch(/eraser/i);
  }
}

test("the owner locks, answers and removes, and nobody else can", async () => {
  const { server, games } = await serve();
  const { code, ticket } = await games.create({ puzzleset });
  const [ben, ana] = [await join({ server, code }, "Ben"), await join({ server, code, ticket }, "Ana")];
  await until(() => ana.getSnapshot().owner && !ben.getSnapshot().owner);
  ben.manage({ type: "lock", isOn: true });
  const cy = await join({ server, code }, "Cy");
  await until(() => ana.getSnapshot().owner.guests.length === 2);
  ana.manage({ type: "remove", guest: ana.getSnapshot().owner.guests[1].id });
  await until(() => cy.getSnapshot().refusal?.code === "removed");
  const di = await join({ server, code }, "Di");
  await until(() => ana.getSnapshot().owner.requests[0]);
  ana.manage({ type: "answer", guest: ana.getSnapshot().owner.requests[0].id, isLetIn: true });
  await until(() => di.getSnapshot().seat);
  expect(await games.list()).toMatchObject([{ code, title: "Desk" }]);
  await games.close(code);
  await until(() => ana.getSnapshot().refusal?.code === "closed");
  expect(await games.list()).toEqual([]);
});

test("a site's accounts name the players, and their ids reach onEnd and no phone", async () => {
  const onEnd = vi.fn();
  const { server, games } = await serve({
    onEnd,
    onJoin: ({ token }) => (token === "t" ? { id: "user-7", name: "Ana" } : undefined),
  });
  await expect(startOnRelay({ server, puzzleset })).rejects.toMatchObject({ code: "not-allowed" });
  const { code } = await games.create({ puzzleset });
  expect((await join({ server, code }, "Ana")).getSnapshot().refusal.code).toBe("declined");
  const ana = await join({ server, code, token: "t" }, "Somebody");
  for (const move of [{ type: "startGame" }, { type: "nextRound" }, { type: "solve", text: "pink eraser" }])
    await ana.send(move);
  await until(() => onEnd.mock.calls.length);
  expect(onEnd.mock.calls).toMatchObject([[{ code, players: [{ id: "user-7", name: "Ana", score: 300 }] }]]);
  expect(ana.seen.join()).not.toContain("user-7");
});

test.each([
  ["is full", () => Promise.reject(new Error("ENOSPC"))],
  ["stalls", (mended) => mended],
])("while storage %s a move is neither answered nor shown, and then it counts once", async (_, trouble) => {
  const memory = createMemoryStorage();
  let [mend, broken] = [];
  const { server } = await serve({
    storage: {
      ...memory,
      setItem: async (...all) => (broken && (await trouble(broken)), memory.setItem(...all)),
    },
  });
  const phones = await inRound(server);
  broken = new Promise((mended) => (mend = mended));
  const answered = vi.fn();
  const move = phones[0].send({ type: "solve", text: "no" }).then(answered);
  await until(() => !phones[1].getSnapshot().isConnected);
  await expectMoves(phones, 0);
  expect(answered).not.toHaveBeenCalled();
  broken = mend();
  await move;
  await expectMoves(phones, 1);
});

test("a game is deleted a week after its last change", async () => {
  const storage = createMemoryStorage();
  const first = await serve({ storage });
  await first.games.create({ puzzleset });
  await first.relay.close();
  vi.setSystemTime(Date.now() + 7.1 * 86_400_000);
  onTestFinished(() => vi.useRealTimers());
  await serve({ storage });
  expect(storage.keys("")).toEqual([]);
});

test.each([
  [
    { puzzleset: { title: "A", puzzles: [{ clue: "", text: "incomprehensibility" }] } },
    "invalid-setup",
    "None of its puzzles",
  ],
  [{ puzzleset: { title: "A", puzzles: [null] } }, "invalid-setup", "needs a title"],
  [{ puzzleset, settings: { variantName: "chess" } }, "invalid-setup", '"chess"'],
  [{ puzzleset, settings: { minutes: -1 } }, "invalid-setup", "minutes"],
  [{ puzzleset: { ...puzzleset, title: "x".repeat(3000) } }, "too-large", "2000 characters"],
  [{ puzzleset: { ...puzzleset, title: "x".repeat(9_000_000) } }, "too-large", "8 MB"],
])("a bad upload is refused with its cause, and nothing is kept: %#", async (given, code, message) => {
  const { server, games } = await serve();
  await expect(startOnRelay({ server, ...given })).rejects.toMatchObject({
    code,
    message: expect.stringContaining(message),
  });
  expect(await games.list()).toEqual([]);
});

test.each([
  [true, ["192.0.2.1:1000", "192.0.2.1:2000", "192.0.2.2:1000"]],
  [true, ["2001:db8::1", "[2001:DB8:0:0:ffff::2]:443", "2001:db8:0:1::1"]],
  [2, ["192.0.2.1, 10.0.0.1", "192.0.2.9, 192.0.2.1, 10.0.0.1", "192.0.2.2, 10.0.0.1"]],
])("behind %s proxy, the first two of %j share an allowance", async (trustProxy, claims) => {
  const { server } = await serve({ maxGamesPerAddress: 1 }, { trustProxy });
  const statuses = [];
  for (const claim of claims)
    statuses.push(
      (
        await fetch(`${server}word-peril-games`, {
          method: "POST",
          headers: { "x-forwarded-for": claim },
          body: JSON.stringify({ puzzleset }),
        })
      ).status,
    );
  expect(statuses).toEqual([201, 429, 201]);
  expect(networkOf("::ffff:192.0.2.1")).toBe("192.0.2.1");
});

test("games that are asked for together cannot pass the limit", async () => {
  const { games } = await serve({ maxGames: 2 });
  const made = await Promise.allSettled([1, 2, 3, 4].map(() => games.create({ puzzleset })));
  expect(made.map(({ reason }) => reason?.code)).toEqual([
    undefined,
    undefined,
    "server-full",
    "server-full",
  ]);
});

describe("with real processes", { timeout: 90_000 }, () => {
  test("after kill -9 in mid-move, every answered move is there and none counts twice", async () => {
    const server = await serveRooms();
    const phones = await inRound(server.url);
    let [count, isDone] = [0, false];
    const playing = (async () => {
      for (; !isDone; count++) await miss(phones);
    })();
    for (const moves of [2, 3, 1]) {
      const target = count + moves;
      await until(() => count >= target);
      await server.restart();
    }
    isDone = true;
    await playing;
    await expectMoves(phones, count);
  });

  test("on Redis, another server takes over from one that is stopped, which changes nothing when it wakes", async () => {
    const redis = await serveRedis();
    const [first, second] = [await serveRooms("--redis", redis.url), await serveRooms("--redis", redis.url)];
    const phones = await inRound(first.url, second.url);
    await miss(phones);
    await expectMoves(phones, 1);
    first.signal("SIGSTOP");
    await miss(phones);
    await miss(phones);
    first.signal("SIGCONT");
    await miss(phones);
    await expectMoves(phones, 4);
    await second.restart();
    await miss(phones);
    await expectMoves(phones, 5);
  });
});
