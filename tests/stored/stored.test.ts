// The samples are never edited: a new format gets a new folder.
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import {
  createMemoryStorage,
  createSession,
  createShelf,
} from "../../packages/word-peril-core/dist/index.js";
import { hostRoom } from "../../packages/word-peril-core/dist/room.js";
import { race } from "../../packages/word-peril-core/dist/variants.js";

const sample = (name) => readFileSync(new URL(`version-3/${name}`, import.meta.url), "utf8");

async function storedRecords() {
  const storage = createMemoryStorage();
  for (const [key, text] of Object.entries(JSON.parse(sample("records.json"))))
    await storage.setItem(key, text);
  return storage;
}

test("version 3 of a show opens as its race, with version 2 of its room", async () => {
  const storage = await storedRecords();
  const session = createSession({
    storage,
    variant: race(),
    minutes: 0,
    now: () => Date.UTC(2026, 11, 29, 14),
  });
  const room = await hostRoom({ storage, session, send: () => undefined });
  expect([session.getSnapshot().view.players, room.getSnapshot().guests]).toMatchObject([
    [
      { name: "Ana", score: 1000 },
      { name: "Ben", score: 0 },
    ],
    [
      { id: "first-phone", seat: "Ana" },
      { id: "second-phone", seat: "Ben" },
    ],
  ]);
  await room.dispose();
  await session.dispose();
});

test("a list has its earlier version, both in storage and in version 1 of a saved shelf", async () => {
  const loaded = createShelf(createMemoryStorage());
  await loaded.loadAll(sample("shelf.json"));
  for (const shelf of [createShelf(await storedRecords()), loaded]) {
    const [{ id }] = await shelf.labels();
    expect([await shelf.open(id), await shelf.versions(id)]).toMatchObject([
      { name: "Week 1", text: "otter\nbadger" },
      [{ text: "kite" }],
    ]);
  }
});
