import { describe, expect, test } from "vitest";
import { faultyStorage } from "../../../../../tests/storage/faulty.js";
import { drivenClock } from "../../../../../tests/support/driven-clock.js";
import { createMemoryStorage } from "../../index";
import { createSession, createSessionWithLists, keyboardOf, readStatistics } from "../index";

const lists = { english: ["opera", "pen"], indonesian: ["rumah"] };

async function open(options = {}) {
  const session = createSessionWithLists({ findList: (name) => lists[name], ...options });
  const run = async (...commands) => {
    for (const command of [undefined, ...commands]) {
      if (command) session.send(typeof command === "string" ? { type: "pressKey", key: command } : command);
      await session.saved();
    }
    return session.getSnapshot();
  };
  return run;
}

test.each(["llama", "lama"])("with L given, %s is LLAMA", (typed) => {
  const session = createSession({ words: ["llama"] });
  for (const key of [...typed, "Enter"]) session.send({ type: "pressKey", key });
  expect(session.getSnapshot().view.result.solved).toBe(true);
});

test("a refused row stays, with the reason, and a guess marks the keys", () => {
  const { send, getSnapshot } = createSession({ words: { answers: ["opera"], guesses: ["overt"] } });
  const press = (...keys) => (keys.forEach((key) => send({ type: "pressKey", key })), getSnapshot());
  expect(press(..."VÉRX", "Enter")).toMatchObject({ row: "overx", refusal: "not-a-word" });
  const marked = keyboardOf(press("Backspace", "t", "Enter").view)
    .flat()
    .filter(({ mark }) => mark);
  expect(marked.map(({ letter, mark }) => `${letter} ${mark}`).sort()).toEqual([
    "e exact",
    "o exact",
    "r exact",
    "t absent",
    "v absent",
  ]);
});

test("each choice has its own saved game, and is remembered", async () => {
  const storage = createMemoryStorage();
  const short = { type: "choose", choices: { minLength: 3, maxLength: 3 } };
  await (
    await open({ storage })
  )("p", short, "e");
  const run = await open({ storage });
  expect((await run()).row).toBe("pe");
  expect((await run({ type: "choose", choices: { minLength: 5, maxLength: 5 } })).row).toBe("op");
});

test("the player's language chooses the list, and a length that it lacks is named", async () => {
  const run = await open({ locale: "id-ID" });
  expect((await run()).view.firstLetter).toBe("r");
  expect(await run({ type: "choose", choices: { minLength: 9 } })).toMatchObject({
    listStatus: { diagnostics: [{ message: "The list has no word of 9 letters." }] },
  });
});

test("a list that cannot be fetched says to reload", async () => {
  const run = await open({
    findList: () => Promise.reject(new TypeError("Failed to fetch dynamically imported module")),
  });
  expect((await run()).listStatus.diagnostics[0].message).toMatch(/^A part of the game .* reload the page/);
});

test("a day that is no date is refused, and the game stays", async () => {
  const session = createSessionWithLists({ findList: (name) => lists[name] });
  await session.ready;
  expect([
    session.send({ type: "playDay", date: "nonsense" }).code,
    session.getSnapshot().view.length,
  ]).toEqual(["invalid-action", 5]);
});

test("a write that failed is tried again by the timer that was given", async () => {
  const [world, clock] = [faultyStorage(), drivenClock()];
  const session = createSession({ words: ["opera"], storage: world.storage, ...clock });
  session.subscribe(() => undefined);
  world.fail();
  session.send({ type: "giveUp" });
  await clock.pass(0);
  world.recover();
  await clock.pass(5000);
  expect((await readStatistics(world.sound)).words).toBe(1);
});

test("each statisticsKey has statistics of its own", async () => {
  const storage = createMemoryStorage();
  await (
    await open({ storage, statisticsKey: "ana" })
  )({ type: "giveUp" });
  const counts = await Promise.all(
    ["ana", "ben", undefined].map((statisticsKey) => readStatistics(storage, { statisticsKey })),
  );
  expect(counts.map(({ words }) => words)).toEqual([1, 0, 0]);
});

const choose = (choices) => ({ type: "choose", choices });
const guess = (word) => ({ type: "guess", word });
const words = ["opera", "otter", "oxide", "ocean"];

describe("on a daily site", () => {
  function site(start) {
    const [storage, clock] = [createMemoryStorage(), drivenClock(start)];
    return {
      clock,
      visit: (more) => open({ storage, ...clock, findList: () => words, defaults: { daily: true }, ...more }),
    };
  }
  const todays = async (clock) =>
    (await (await site(clock.now()).visit())({ type: "giveUp" })).view.result.answer;

  test("other lengths give no second try at the day's word", async () => {
    const run = await site().visit();
    expect(await run({ type: "giveUp" }, choose({ minLength: 1, maxLength: 100 }))).toMatchObject({
      view: { phase: "over", solved: 0 },
      streak: { current: 0 },
    });
  });

  test("More words never has today's, and the next day opens on its own word", async () => {
    const { clock, visit } = site();
    const run = await visit();
    await run(choose({ daily: false }));
    const answers = new Set();
    for (let word = 0; word < 8; word++, await run("Enter"))
      answers.add((await run({ type: "giveUp" })).view.result.answer);
    expect([answers.size, answers.has(await todays(clock)), (await (await visit())()).choices.daily]).toEqual(
      [3, false, false],
    );
    await clock.pass(86_400_000);
    expect((await (await visit())()).daily.date).toBe("2030-01-02");
  });

  test("a game that was begun before midnight goes on after a reload, and counts", async () => {
    const { clock, visit } = site(new Date(2030, 0, 1, 23, 58).getTime());
    const answer = await todays(clock);
    await (
      await visit()
    )(guess(words.find((word) => word !== answer)));
    await clock.pass(180_000);
    const run = await visit();
    expect(await run(guess(answer))).toMatchObject({ view: { guesses: [{}, {}] }, streak: { current: 1 } });
    expect((await run("Enter")).daily.date).toBe("2030-01-02");
  });

  test("a past day that was played shows its result", async () => {
    const { clock, visit } = site();
    await (
      await visit()
    )(guess(await todays(clock)));
    await clock.pass(2 * 86_400_000);
    expect(await (await visit())({ type: "giveUp" }, { type: "playDay", date: "2030-01-01" })).toMatchObject({
      view: { solved: 1 },
      daily: { isPractice: false },
    });
  });

  test("that is locked, only the day can be chosen", async () => {
    const session = createSessionWithLists({
      ...drivenClock(),
      findList: () => words,
      defaults: { daily: true },
      locked: true,
    });
    const commands = [
      choose({ hard: true }),
      { type: "chooseList", id: "a" },
      { type: "playDay", date: "2029-12-31" },
    ];
    expect(commands.map((command) => session.send(command)?.code)).toEqual([
      "not-allowed",
      "not-allowed",
      undefined,
    ]);
  });
});

test("hard mode that is ticked in mid-game leaves that game as it is, and begins with the next", async () => {
  const options = {
    storage: createMemoryStorage(),
    findList: () => ({ answers: ["opera"], guesses: words }),
  };
  await (
    await open(options)
  )(guess("otter"), choose({ hard: true }));
  const run = await open(options);
  const { view, choices } = await run();
  expect([view.guesses.length, view.hard, choices.hard]).toEqual([1, undefined, true]);
  expect((await run({ type: "endGame" }, "Enter")).view).toMatchObject({ hard: true, phase: "guessing" });
});

test("onEvent hears of the start, each move and the end, and nothing of a game that comes back", async () => {
  const heard = [];
  const options = {
    words: { answers: ["opera"], guesses: words },
    numWords: 1,
    storage: createMemoryStorage(),
    storageKey: "k",
    onEvent: (event) => heard.push(event.events?.[0].word ?? event.type),
  };
  for (const word of ["otter", "opera"]) {
    const session = createSession(options);
    await session.ready;
    session.send(guess(word));
    await session.dispose();
  }
  expect(heard).toEqual(["start", "otter", "opera", "end"]);
});
