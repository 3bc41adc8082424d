import { once } from "node:events";
import { createServer } from "node:http";
import fc from "fast-check";
import { Scorm12API } from "scorm-again/scorm12";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { runs } from "./support/runs.js";
import * as homework from "../packages/word-peril-core/dist/homework.js";
import { createMemoryStorage, gameAnswer } from "../packages/word-peril-core/dist/index.js";
import { classRecord, readResults, writeResult } from "../packages/word-peril-core/dist/results.js";
import { keepHomework } from "../packages/word-peril-server/dist/index.js";
import { drivenClock } from "./support/driven-clock.js";

const { createAssignment, createHomework, homeworkServer, openClass } = homework;
const words = ["because", "island", "friend", "thought"];
const games = ["peril", "wordguess", "cannon"];
const assign = (game, texts = words) =>
  createAssignment({ title: "Week 1", game, items: texts.map((text) => ({ clue: "", text })) });
const misspelt = (word) => `${word.slice(0, -1)}q`;

async function serve(storage = createMemoryStorage(), options = {}) {
  const http = createServer((_, response) => response.writeHead(404).end());
  await keepHomework(http, { storage, ...options });
  await once(http.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => (http.closeAllConnections(), http.close()));
  const site = { url: `http://127.0.0.1:${http.address().port}/`, isDown: false, storage };
  site.client = homeworkServer(site.url, (url, init) =>
    site.isDown ? Promise.reject(new Error("down")) : fetch(url, init),
  );
  return site;
}

/** The word that is being asked, and how to answer it or give it up. */
async function turnIn(game, kind, clock) {
  if (kind === "cannon") {
    while (game.getSnapshot().view.words.length === 0) game.send({ type: "advance", milliseconds: 100 });
    return {
      word: game.getSnapshot().view.words[0].label,
      answer: (text) => game.send({ type: "fire", text }),
    };
  }
  await clock.pass(0);
  if (kind === "wordguess") {
    if (game.getSnapshot().view.result) game.send({ type: "nextWord" });
    const word = words.find(([first]) => first === game.getSnapshot().view.firstLetter);
    return {
      word,
      answer: (word) => game.send({ type: "guess", word }),
      giveUp: () => game.send({ type: "giveUp" }),
    };
  }
  if (game.getSnapshot().screen === "scores") await game.send({ type: "nextRound" });
  const word = gameAnswer(game.getGame()).text.toLowerCase();
  return {
    word,
    answer: (text) => game.send({ type: "solve", text }),
    giveUp: () => game.send({ type: "skipRound" }),
  };
}

/** Plays so many words by a plan, and gives what the record must show for each word that was met. */
async function playPupil({ name, plan, count }, kind, clock, open) {
  const truth = {};
  let session;
  const reload = async () => {
    await session?.saved();
    await session?.dispose();
    await clock.pass(1000);
    session = open();
    await session.ready;
    if (session.getSnapshot().screen === "name") await session.send({ type: "signIn", name });
    if (session.getSnapshot().left > 0) await session.send({ type: "play" });
  };
  await reload();
  while (session.getSnapshot().done.length < count) {
    const turn = await turnIn(session.getGame(), kind, clock);
    const { slips, givesUp, reloads } = plan[words.indexOf(turn.word)];
    if (slips && !truth[turn.word]) {
      await turn.answer(misspelt(turn.word));
      truth[turn.word] = "wrong";
    } else if (givesUp && turn.giveUp) {
      await turn.giveUp();
      truth[turn.word] = slips ? "wrong" : "unanswered";
    } else {
      await turn.answer(turn.word);
      truth[turn.word] = slips ? "retried" : "right";
    }
    await clock.pass(0);
    if (reloads) await reload();
  }
  await session.saved();
  return { truth, session };
}

const step = fc.record({ slips: fc.boolean(), givesUp: fc.boolean(), reloads: fc.boolean() });
const pupil = fc.record({
  plan: fc.array(step, { minLength: 4, maxLength: 4 }),
  count: fc.integer({ min: 1, max: 4 }),
  isServerDown: fc.boolean(),
});
const classes = fc
  .array(pupil, { minLength: 1, maxLength: 3 })
  .map((all) => all.map((each, at) => ({ ...each, name: `Pupil ${at}` })));

const scormApi = (suspend_data = "", more = {}) => {
  const api = new Scorm12API({ logLevel: 5 });
  api.loadFromJSON({ cmi: { suspend_data, core: { student_name: "Lee, Ana" }, ...more } });
  return api;
};

describe.each(games)("in %s", (game) => {
  test.each(["by hand", "to a server", "to a platform"])(
    "a class hands in %s, and the record shows just what happened",
    async (way) => {
      const site = way === "to a server" && (await serve());
      await fc.assert(
        fc.asyncProperty(classes, async (pupils) => {
          const [clock, storage, record] = [
            drivenClock(),
            createMemoryStorage(),
            openClass({ serverAt: () => site.client }),
          ];
          const key = site && (await site.client.add(assign(game)));
          const assignment = site ? await site.client.fetchAssignment(key.id) : assign(game);
          const truths = [];
          for (const each of pupils) {
            let api;
            const open = () =>
              createHomework({
                ...{ ...clock, assignment, storage, seed: "1", random: () => 0.4 },
                server: site ? site.client : undefined,
                scorm:
                  way === "to a platform"
                    ? (api = scormApi(api?.cmi.suspend_data, { core: { student_name: each.name } }))
                    : undefined,
              });
            if (site) site.isDown = each.isServerDown;
            const { truth, session } = await playPupil(each, game, clock, open);
            truths.push(truth);
            if (site) {
              expect(session.getSnapshot().delivery).toBe(each.isServerDown ? "waiting" : "sent");
              site.isDown = false;
              await clock.pass(15_000);
              await session.saved();
            } else
              await record.send({
                type: "addText",
                text: `Here it is: ${writeResult(session.getSnapshot().result)} Bye!`,
              });
            await session.dispose();
          }
          if (site) await record.send({ type: "follow", server: site.url, ...key });
          const { pupils: shown, items } = record.getSnapshot().report;
          expect(items.map(({ answer }) => answer)).toEqual(words);
          expect(
            shown.map(({ name, items, results }) => [
              name,
              words.map((_, at) => items[at]?.outcome),
              results.map(({ isFinished }) => isFinished),
            ]),
          ).toEqual(
            pupils.map(({ name, count }, at) => [name, words.map((word) => truths[at][word]), [count === 4]]),
          );
          // A platform keeps no typed answer from one visit to the next.
          if (way !== "to a platform")
            expect(shown.map(({ items }) => words.map((_, at) => items[at]?.typed ?? []))).toEqual(
              truths.map((truth) =>
                words.map((word) => (["wrong", "retried"].includes(truth[word]) ? [misspelt(word)] : [])),
              ),
            );
        }),
        { numRuns: runs(12) },
      );
    },
  );
});

const allRight = (name, count = 4) => ({ name, count, plan: words.map(() => ({})) });

test("the next pupil at a device sees nothing of the last, and a second try starts afresh", async () => {
  const [clock, storage, assignment] = [drivenClock(), createMemoryStorage(), assign("wordguess")];
  const { session } = await playPupil(allRight("Ana"), "wordguess", clock, () =>
    createHomework({ ...clock, assignment, storage }),
  );
  const first = session.getSnapshot().result;
  await session.send({ type: "signOut" });
  await session.send({ type: "signIn", name: "Ben" });
  expect(JSON.stringify(session.getSnapshot())).not.toMatch(/ana|"right"/i);
  await session.send({ type: "signOut" });
  await session.send({ type: "signIn", name: " ANA " });
  await session.send({ type: "play" });
  expect([session.getSnapshot().left, session.getSnapshot().result.id === first.id]).toEqual([4, false]);
  await session.send({ type: "stop" });
  expect(session.getSnapshot().result).toEqual(first);
});

test("a platform with a pass mark hears no score and no pass before the end, and 500 items fit its data", async () => {
  const [clock, assignment] = [drivenClock(), assign("cannon")];
  let api;
  const open = () =>
    createHomework({
      ...clock,
      assignment,
      scorm: (api = scormApi(api?.cmi.suspend_data, { student_data: { mastery_score: "50" } })),
    });
  const { session } = await playPupil(allRight("", 3), "cannon", clock, open);
  await session.dispose();
  const told = () => api.renderCMIToJSONObject().cmi;
  expect([session.getSnapshot().result.player.name, told().core]).toMatchObject([
    "Ana Lee",
    { lesson_status: "incomplete", exit: "suspend", score: { raw: "" } },
  ]);
  expect(Object.values(told().interactions).map(({ result }) => result)).toEqual(Array(3).fill("correct"));
  await playPupil(allRight(""), "cannon", clock, open);
  expect(told().core).toMatchObject({ lesson_status: "passed", score: { raw: "100" } });

  const many = Array.from({ length: 500 }, (_, at) => `word${at}`);
  await playPupil({ ...allRight("", 1), plan: { "-1": {} } }, "cannon", clock, () =>
    createHomework({ ...clock, assignment: assign("cannon", many), scorm: (api = scormApi()) }),
  );
  expect(api.cmi.suspend_data.length).toBeGreaterThan(500);
  expect(api.cmi.suspend_data.length).toBeLessThanOrEqual(4096);
  expect(() => assign("cannon", [...many, "more"])).toThrow("Homework may have 500 words");
});

test("a platform that gives no optional field and no name is still told of the end", async () => {
  const [clock, set] = [drivenClock(), {}];
  const scorm = {
    LMSInitialize: () => "true",
    LMSGetValue: () => "",
    LMSSetValue: (name, value) => (set[name] = value),
    LMSCommit: () => true,
    LMSFinish: () => "true",
  };
  await playPupil(allRight("Ana"), "peril", clock, () =>
    createHomework({ ...clock, assignment: assign("peril"), scorm }),
  );
  expect(set).toMatchObject({
    "cmi.core.lesson_status": "completed",
    "cmi.core.score.raw": "100",
    "cmi.interactions.3.result": "correct",
  });
});

async function resultFor(assignment, name) {
  const clock = drivenClock();
  const plan = words.map((_, at) => ({ slips: at === 1 }));
  const { session } = await playPupil({ name, plan, count: 4 }, assignment.game, clock, () =>
    createHomework({ ...clock, assignment }),
  );
  return session.getSnapshot().result;
}

test("the pupils' link can only add, and homework is deleted when the teacher says or after 60 days", async () => {
  const { client, url, storage } = await serve();
  const [key, old] = [await client.add(assign("cannon")), await client.add(assign("peril"))];
  const result = await resultFor(await client.fetchAssignment(key.id), "Ana");
  await client.handIn(result);
  await client.handIn({ ...result, time: result.time - 1, score: 0 });
  for (const call of [client.fetchResults, client.delete])
    await expect(call({ id: key.id, key: key.id })).rejects.toThrow("private link");
  const post = async (body) =>
    (await fetch(`${url}word-peril-homework/${key.id}/hand-in`, { method: "POST", body })).status;
  const renamed = writeResult({ ...result, list: { ...result.list, title: "Other" } });
  expect([
    await post(writeResult(result).slice(0, -9)),
    await post(renamed),
    await post("x".repeat(200_000)),
  ]).toEqual([400, 400, 413]);
  expect(await client.fetchResults(key)).toEqual([result]);

  const record = openClass({ serverAt: () => client });
  await record.send({ type: "follow", server: url, ...key });
  await record.send({ type: "closeAssignment", id: key.id });
  expect([record.getSnapshot().report.pupils.length, record.getSnapshot().collecting]).toEqual([1, []]);
  expect(storage.keys("")).toEqual([`word-peril:homework:${old.id}`]);

  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 61 * 86_400_000 });
  onTestFinished(() => vi.useRealTimers());
  await expect(client.fetchAssignment(old.id)).rejects.toThrow("not on the server");
  await serve(storage);
  expect(storage.keys("")).toEqual([]);
});

test("uploads that arrive together cannot pass the limit on homework", async () => {
  const memory = createMemoryStorage();
  const [waiting, statuses] = [[], []];
  const setItem = (...all) => new Promise((go) => waiting.push(go)).then(() => memory.setItem(...all));
  const { url } = await serve({ ...memory, setItem }, { maxAssignments: 2 });
  const post = async () => {
    const body = JSON.stringify(await assign("peril"));
    statuses.push((await fetch(`${url}word-peril-homework`, { method: "POST", body })).status);
  };
  const posts = [post(), post(), post(), post()];
  await expect.poll(() => waiting.length + statuses.length).toBe(4);
  for (const go of waiting) go();
  await Promise.all(posts);
  expect(statuses).toEqual([507, 507, 200, 200]);
});

test("a teacher merges and removes pupils, sets the hardest again, and takes the record to another computer", async () => {
  const picture = "data:image/png;base64,AAAA";
  const assignment = createAssignment({
    title: "Week 1",
    game: "wordguess",
    items: words.map((text) => ({ clue: "", text, picture })),
  });
  const results = await Promise.all(["Ana", "Anna", "Bob"].map((name) => resultFor(assignment, name)));
  const text = results.map(writeResult).join("\n");
  const record = openClass();
  await record.send({ type: "addAssignment", assignment });
  await record.send({ type: "addText", text });
  await record.send({ type: "mergePupils", from: "Anna", to: "Ana" });
  await record.send({ type: "removePupil", name: "bob" });
  await record.send({ type: "addText", text });
  expect(record.getSnapshot().notes.map(({ message }) => message)).toEqual([
    "New results: 0.",
    "Left out, because you removed that pupil: 1.",
  ]);

  const other = openClass();
  const file = (text) => ({ name: "record.json", bytes: Buffer.from(`\ufeff${text}`, "utf16le") });
  await other.send({
    type: "addFiles",
    files: [file(record.saveAll().slice(0, -20)), file(record.saveAll())],
  });
  expect(other.getSnapshot().notes.map(({ id }) => id)).toEqual(["results-added", "bad-class"]);
  expect(other.getSnapshot().report.pupils.map(({ name, results }) => [name, results.length])).toEqual([
    ["Ana", 2],
  ]);
  expect(createAssignment(other.hardestAgain())).toMatchObject({
    title: "Week 1",
    game: "wordguess",
    items: [{ text: "island", picture }],
  });
  expect(classRecord(readResults(text)).outcomes).toEqual(
    Array(3).fill(["right", "retried", "right", "right"]),
  );
});

test("a second tab cannot put right a word that the first has given up", async () => {
  const [storage, assignment, sent] = [createMemoryStorage(), assign("wordguess"), []];
  const server = { handIn: async (result) => void sent.push(result) };
  const open = async () => {
    const tab = createHomework({ assignment, storage, server, seed: "1" });
    for (const command of [{ type: "signIn", name: "Zoë" }, { type: "play" }]) await tab.send(command);
    return { ...tab, turn: await turnIn(tab.getGame(), "wordguess", drivenClock()) };
  };
  const start = await open();
  start.turn.answer(start.turn.word);
  await start.saved();
  const [one, other] = [await open(), await open()];
  one.turn.giveUp();
  await one.saved();
  other.turn.answer(other.turn.word);
  await other.saved();
  expect(sent.at(-1).items[words.indexOf(one.turn.word)].outcome).toBe("unanswered");
});

test("going through the alphabet is not knowing the word", async () => {
  const pupil = createHomework({ assignment: assign("peril", ["zoo"]) });
  for (const command of [{ type: "signIn", name: "Ana" }, { type: "play" }]) await pupil.send(command);
  const game = pupil.getGame();
  await game.ready;
  for (const letter of "abcdefoz") await game.send({ type: "guessLetter", letter });
  expect(pupil.getSnapshot().result.items).toMatchObject([{ outcome: "retried" }]);
});
