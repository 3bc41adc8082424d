// The samples are never edited: a new format gets a new folder.
import { readFileSync } from "node:fs";
import { once } from "node:events";
import { createServer } from "node:http";
import { expect, onTestFinished, test, vi } from "vitest";
import {
  createMemoryStorage,
  createSession,
  createShelf,
  readList,
} from "../../packages/word-peril-core/dist/index.js";
import { hostRoom, joinRoom } from "../../packages/word-peril-core/dist/room.js";
import * as cannon from "../../packages/word-peril-core/dist/cannon.js";
import * as wordguess from "../../packages/word-peril-core/dist/wordguess.js";
import * as homework from "../../packages/word-peril-core/dist/homework.js";
import { readResults } from "../../packages/word-peril-core/dist/results.js";
import { builtInVariant, race, tossUp } from "../../packages/word-peril-core/dist/variants.js";
import { joinOnRelay } from "../../packages/word-peril-core/dist/relay.js";
import { attachRelay, keepHomework, runGames } from "../../packages/word-peril-server/dist/index.js";
import { faultyStorage } from "../storage/faulty.js";
import { drivenClock } from "../support/driven-clock.js";

const sample = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

async function storedRecords(name = "version-3/records.json") {
  const storage = createMemoryStorage();
  for (const [key, text] of Object.entries(JSON.parse(sample(name)))) await storage.setItem(key, text);
  return storage;
}

test("version 3 of a show opens as its race, with version 2 of its room", async () => {
  const storage = await storedRecords();
  // A room is forgotten two hours after it was stored.
  const now = () => Date.UTC(2026, 11, 29, 15, 5);
  const session = createSession({ storage, now, variant: race(), minutes: 0 });
  const room = await hostRoom({ storage, now, session, send: () => undefined });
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
  await loaded.loadAll(sample("version-3/shelf.json"));
  for (const shelf of [createShelf(await storedRecords()), loaded]) {
    const [{ id }] = await shelf.labels();
    expect([await shelf.open(id), await shelf.versions(id)]).toMatchObject([
      { name: "Week 1", text: "otter\nbadger" },
      [{ text: "kite" }],
    ]);
  }
});

test("a pupil of Word Cannon has their stars, reports, tricky word and unfinished game", async () => {
  const session = cannon.createSession({ storage: await storedRecords("version-3/cannon.json") });
  await session.ready;
  const { lessons, reports, tricky, view } = session.getSnapshot();
  expect([lessons[0].stars, reports, tricky, view]).toMatchObject([
    3,
    [{ name: "Zoë", list: "Week 1", items: [{ missed: 1 }] }, { lesson: 1 }],
    1,
    { phase: "paused", left: 1 },
  ]);
});

test("on the day after a daily game, both games have its streak", async () => {
  const shared = {
    storage: await storedRecords("version-3/daily.json"),
    daily: true,
    now: () => Date.UTC(2026, 11, 30, 12),
  };
  const puzzleset = { title: "Desk", puzzles: [{ clue: "Thing", text: "pen" }] };
  for (const session of [
    createSession({ ...shared, puzzleset, players: ["Player"], hostless: true, rounds: 1 }),
    wordguess.createSession({ ...shared, words: ["otter"], storageKey: "site" }),
  ]) {
    await session.saved();
    expect(session.getSnapshot().streak).toEqual({ current: 1, best: 1 });
    await session.dispose();
  }
});

test("a game in mid-countdown goes on with its open room, and a day's word with its guess", async () => {
  const shared = {
    storage: await storedRecords("version-3/in-play.json"),
    ...drivenClock(Date.UTC(2026, 11, 29, 12, 1)),
  };
  const session = createSession({ ...shared, variant: tossUp() });
  const room = await hostRoom({
    ...shared,
    session,
    send: (text) => queueMicrotask(() => ben.receive(text)),
  });
  const ben = joinRoom({ ...shared, send: (text) => room.receive("second-phone", text) });
  ben.setLinked(true);
  await shared.pass(300);
  expect(ben.getSnapshot()).toMatchObject({
    seat: { name: "Ben", player: 1 },
    show: { round: 2, deadline: { left: 10_000 }, holds: ["restart"] },
  });
  expect([
    await ben.send({ type: "solve", text: "pink eraser" }),
    session.getSnapshot().view.players[1].score,
  ]).toEqual([undefined, 1000]);

  const daily = wordguess.createSession({
    ...shared,
    daily: true,
    storageKey: "site",
    words: { answers: ["otter"], guesses: ["opera"] },
  });
  await daily.ready;
  daily.send({ type: "guess", word: "otter" });
  expect(daily.getSnapshot()).toMatchObject({
    view: { guesses: [{ word: "opera" }, {}] },
    streak: { current: 1 },
  });
});

test("Word Cannon's pupils move into records of their own, also if storage fails on the way", async () => {
  const world = faultyStorage({
    items: new Map(Object.entries(JSON.parse(sample("version-3/cannon.json")))),
  });
  for (const trouble of [world.failWrites, world.recover, world.recover]) {
    trouble();
    const session = cannon.createSession({ storage: { ...world.storage } });
    await session.ready;
    expect(session.getSnapshot()).toMatchObject({ reports: [{}, {}], tricky: 1, view: { left: 1 } });
    await session.dispose();
  }
  expect(world.items.has("cannon:pupils")).toBe(false);
});

const picture = expect.stringMatching(/^data:image\/png;base64,iVBOR/);

test("version 4 of a show has its ids, its finished round and its picture", async () => {
  const session = createSession({ storage: await storedRecords("version-4/records.json") });
  await session.ready;
  expect(session.getSnapshot().view).toMatchObject({
    players: [
      { id: "user-7", score: 300 },
      { name: "Ben", score: 50 },
    ],
    round: { picture },
  });
  await session.send({ type: "endGame" });
  expect(session.getSnapshot().view.outcomes[0].puzzle.text).toBe("DOG");
  await session.dispose();
});

test("a saved shelf has a table's source, picture and played puzzles", async () => {
  const shelf = createShelf(createMemoryStorage());
  await shelf.loadAll(sample("version-4/shelf.json"));
  const [{ list, played }] = JSON.parse(await shelf.saveAll()).lists;
  expect([list.source.text, readList(list.text, list.options).entries, played]).toMatchObject([
    expect.stringContaining("horse"),
    [{ text: "dog" }, { text: "pony", picture }, { text: "cat" }],
    ["DOG", "PONY"],
  ]);
});

test("a pupil's own record has their report and their paused game", async () => {
  const storage = await storedRecords("version-4/cannon.json");
  const session = cannon.createSession({
    storage,
    defaults: { mode: "own", practice: true, aimAssist: true, name: "Ana" },
  });
  session.send({
    type: "setList",
    list: { id: "a", name: "Pets", items: [{ shown: "cat", answers: ["gato"] }] },
  });
  await session.saved();
  expect(session.getSnapshot()).toMatchObject({
    reports: [{ name: "Ana", items: [{ typed: ["gata"] }] }],
    view: { phase: "paused" },
  });
});

test("version 1 of a game online gives its owner the same seat", async () => {
  const { code, ticket, time } = JSON.parse(sample("version-4/online-seat.json"));
  // A game is deleted a week after its last change.
  vi.useFakeTimers({ toFake: ["Date"], now: time + 60_000 });
  onTestFinished(() => vi.useRealTimers());
  const http = createServer();
  const relay = await attachRelay(http);
  await runGames(relay, { storage: await storedRecords("version-4/online.json") });
  await once(http.listen(0, "127.0.0.1"), "listening");
  const { guest, close } = await joinOnRelay({
    server: `http://127.0.0.1:${http.address().port}/`,
    code,
    ticket,
  });
  onTestFinished(() => (close(), relay.close()));
  await expect
    .poll(() => guest.getSnapshot())
    .toMatchObject({
      owner: {},
      seat: { name: "Ana" },
      show: { view: { players: [{ score: 100 }] } },
    });
});

test("version 1 of homework opens: a link, a pupil's progress, a result, a server's copy and a class record", async () => {
  const { link, result, suspendData, key, saved, time } = JSON.parse(sample("version-4/homework.json"));
  const storage = await storedRecords("version-4/homework-records.json");
  const assignment = await homework.readAssignment(link);
  const scorm = {
    LMSInitialize: String,
    LMSSetValue: String,
    LMSGetValue: (name) => (name === "cmi.suspend_data" ? suspendData : ""),
  };
  for (const options of [{ storage }, { scorm }]) {
    const pupil = homework.createHomework({ assignment, ...options });
    await pupil.send({ type: "signIn", name: "Ana" });
    expect(pupil.getSnapshot()).toMatchObject({
      title: "Week 1",
      left: 1,
      result: { id: readResults(result)[0].id },
    });
  }

  vi.useFakeTimers({ toFake: ["Date"], now: time });
  onTestFinished(() => vi.useRealTimers());
  const http = createServer();
  await keepHomework(http, { storage });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (http.closeAllConnections(), http.close()));
  const server = homework.homeworkServer(`http://127.0.0.1:${http.address().port}/`, fetch);
  expect(await server.fetchResults(key)).toEqual(readResults(result));

  const [kept, loaded] = [homework.openClass({ storage }), homework.openClass()];
  await Promise.all([kept.ready, loaded.send({ type: "addText", text: saved })]);
  for (const record of [kept, loaded])
    expect(record.getSnapshot()).toMatchObject({
      collecting: [key],
      report: { pupils: [{ name: "Ana Lee", items: [{ outcome: "retried", typed: ["angle"] }] }] },
    });
});

test("a show with a running order and a look goes on, and its list still has both", async () => {
  const options = { storage: await storedRecords("version-4/own-show.json"), findVariant: builtInVariant };
  const [resumed, other] = [createSession(options), createSession({ ...options, storageKey: "other" })];
  await resumed.ready;
  expect(resumed.getSnapshot().view.players[0].score).toBe(200);
  await other.send({ type: "chooseList", id: "aup0smx03vh" });
  for (const session of [resumed, other])
    expect(session.getSnapshot().settings).toMatchObject({
      eventTitle: "Our day",
      prizes: ["A dance"],
      look: { colours: ["#f7d6e0", "#c9a227"], logo: picture },
      runningOrder: [{ pinned: [1] }, { variant: "wheel", pinned: [null, 2] }],
    });
});

test("version 2 of a list, its versions and a saved shelf are read with the guesses that came with it", async () => {
  const loaded = createShelf(createMemoryStorage());
  await loaded.loadAll(sample("version-5/shelf.json"));
  for (const shelf of [createShelf(await storedRecords("version-5/records.json")), loaded]) {
    const lists = [await shelf.open("pets"), ...(await shelf.versions("pets"))];
    expect(lists.map(({ text, options }) => readList(text, options).entries.map(({ text }) => text))).toEqual(
      [
        ["cat", "owl"],
        ["cat", "dog"],
      ],
    );
  }
});
