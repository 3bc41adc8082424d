import { fork } from "node:child_process";
import { randomUUID } from "node:crypto";
import { once } from "node:events";

import { describe, expect, onTestFinished, test } from "vitest";
import { connectRedis as connect, createRedisStorage } from "../../packages/word-peril-server/dist/index.js";
import { createFileStorage } from "../../packages/word-peril-cli/dist/index.js";
import { createMemoryStorage, createSession } from "../../packages/word-peril-core/dist/index.js";
import { inRepo } from "../support/browser.js";
import { scratch } from "../support/commands";
import { conforms, four } from "./conforms";
import { contract } from "./contract.js";
import { drawShare, everyText } from "./draw.js";

async function drawInProcesses(kind, place) {
  const drawers = await four(async () => {
    const drawer = fork(inRepo("tests/storage/drawer.js"), [kind, place], { execArgv: [] });
    onTestFinished(() => void drawer.kill());
    await once(drawer, "message");
    return drawer;
  });
  return Promise.all(drawers.map(async (drawer) => (drawer.send("go"), (await once(drawer, "message"))[0])));
}

async function openRedis() {
  const client = await connect(process.env.REDIS_URL);
  const prefix = `word-peril-test:${randomUUID()}:`;
  onTestFinished(async () => {
    for await (const keys of client.scanIterator({ MATCH: `${prefix}*` }))
      if (keys.length > 0) await client.del(keys);
    await client.close();
  });
  return { client, prefix, storage: createRedisStorage(client, prefix) };
}

describe("memory", () =>
  conforms({
    run: (name) => contract[name].run(createMemoryStorage()),
    drawTogether(storage = createMemoryStorage()) {
      // Copies, because the calls on one storage object take turns.
      return four(() => drawShare({ ...storage }));
    },
  }));

describe("files, in processes", () =>
  conforms({
    run: (name) => contract[name].run(createFileStorage(scratch())),
    drawTogether: () => drawInProcesses("file", scratch()),
  }));

if (!process.env.REDIS_URL)
  console.warn(
    "Skipped the Redis storage tests: there is no server. Start one, and set REDIS_URL to its address.",
  );

describe.skipIf(!process.env.REDIS_URL)("Redis, in processes", () => {
  conforms({
    run: async (name) => contract[name].run((await openRedis()).storage),
    drawTogether: async () => drawInProcesses("redis", (await openRedis()).prefix),
  });

  test("while Redis does not answer, calls fail and a show plays on, and then it catches up", async () => {
    const { client, storage } = await openRedis();
    const puzzleset = { title: "DESK", puzzles: [{ clue: "THING", text: "PEN" }] };
    const session = createSession({ puzzleset, players: ["A"], minutes: 0, storage });
    await session.send({ type: "startGame" });
    await session.saved();
    // Everything on this connection waits behind it.
    const blocked = client.blPop(randomUUID(), 3);
    const [read] = await Promise.allSettled([storage.getItem("key"), session.send({ type: "nextRound" })]);
    expect([read.status, session.getSnapshot()]).toMatchObject([
      "rejected",
      { screen: "round", storageProblem: "storage-failed" },
    ]);
    await blocked;
    await session.saved();
    const again = createSession({ storage });
    await again.ready;
    expect([session.getSnapshot().storageProblem, again.getSnapshot().screen]).toEqual([undefined, "round"]);
  });

  test("a value that is not UTF-8 can still be replaced", async () => {
    const { client, prefix, storage } = await openRedis();
    await client.set(`${prefix}key`, Buffer.of(0xff));
    await storage.updateItem("key", () => "mended");
    expect(await storage.getItem("key")).toBe("mended");
  });
});

test("without updateItem the same four do draw a puzzle twice", async () => {
  const storage = createMemoryStorage();
  const drawn = await four(() => drawShare({ ...storage, updateItem: undefined }));
  expect(new Set(drawn.flat()).size).toBeLessThan(everyText.length);
});
