import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { calendarOf } from "../editor/calendar";
import { createMemoryStorage, createSession, loadPuzzleset, writePuzzleset } from "../index";
import * as wordguess from "../wordguess/index";
import { dateOf, dayAt, dayOf, startOfDay } from "./days";
import { scheduleOf } from "./schedule";

const listOf = (count) => Array.from({ length: count }, (_, id) => ({ id }));
const lists = [fc.integer({ min: 1, max: 2000 }), fc.integer({ min: 0, max: 40_000 })];

test("an item added at the end changes only the days that get it", () =>
  fc.assert(
    fc.property(...lists, fc.integer({ min: 1, max: 5 }), (count, start, perDay) => {
      const [before, after] = [scheduleOf(listOf(count)), scheduleOf(listOf(count + 1))];
      for (let day = start; day < start + 50; day++) {
        const due = after(day, perDay);
        if (!due.some(({ id }) => id === count)) expect(due).toEqual(before(day, perDay));
        expect(new Set(due).size).toBe(Math.min(perDay, count + 1));
      }
    }),
  ));

test("nothing comes back within half the list's length", () =>
  fc.assert(
    fc.property(...lists, (count, start) => {
      const [schedule, days] = [scheduleOf(listOf(count)), Math.ceil(count / 2)];
      expect(new Set(listOf(days).map(({ id }) => schedule(start + id, 1)[0])).size).toBe(days);
    }),
  ));

test("what is dated plays on its day, and never before", () =>
  fc.assert(
    fc.property(fc.array(fc.option(fc.nat(30)), { maxLength: 40 }), fc.nat(30), (days, day) => {
      const items = days.map((each, id) => ({ id, date: each === null ? undefined : dateOf(each) }));
      const [due, own] = [scheduleOf(items)(day, 50), items.filter(({ date }) => date === dateOf(day))];
      const wanted =
        own.length > 0 ? own : items.filter(({ date }) => (days.includes(null) ? !date : date < dateOf(day)));
      expect(new Set(due)).toEqual(new Set(wanted));
    }),
  ));

test.each(["America/Santiago", "Europe/Berlin", "Pacific/Kiritimati", "Australia/Lord_Howe"])(
  "days follow one another in %s, through changes of the clocks",
  (zone) => {
    vi.stubEnv("TZ", zone);
    onTestFinished(() => vi.unstubAllEnvs());
    for (let day = dayOf("2027-01-01"); day < dayOf("2028-01-01"); day++)
      expect([dayAt(startOfDay(day) - 1), dayAt(startOfDay(day))]).toEqual([day - 1, day]);
  },
);

const table = (...dates) =>
  `date;clue;answer\n${dates.map((date, index) => `${date};Thing;${["pen", "ink"][index]}`).join("\n")}`;
test.each([
  [table("2027-01-31", "2027-02-01"), []],
  [table("31.1.2027", "01.02.2027"), []],
  [table("46418", "46419"), []],
  [table("1/31/27", "2/1/27"), []],
  [table("Sunday, January 31, 2027", "1st Feb 2027"), []],
  [table("31. Januar 2027", "1 de febrero de 2027"), []],
  [table("2027-01-31", "01/02/2027"), ["assumed-dates"]],
  [
    '[{"date":"2027-01-31","clue":"Thing","answer":"pen"},{"date":"2027-02-01T00:00:00Z","clue":"Thing","answer":"ink"}]',
    [],
  ],
  ['{"Desk":{"Thing":["pen","ink"]},"$dates":{"PEN":"2027-01-31","ink":"2027-02-01"}}', []],
])("%s has its dates, and keeps them as .peril", (text, codes) => {
  const { puzzleset, diagnostics } = loadPuzzleset(text);
  expect([puzzleset.puzzles.map(({ date }) => date), diagnostics.map(({ code }) => code)]).toEqual([
    ["2027-01-31", "2027-02-01"],
    codes,
  ]);
  expect(loadPuzzleset(writePuzzleset(puzzleset))).toMatchObject({ puzzleset, diagnostics: [] });
});

test("a date that cannot be read is named", () => {
  expect(loadPuzzleset(table("2027-01-31", "2027-02-30"))).toMatchObject({
    puzzleset: { puzzles: [{ text: "PEN" }] },
    diagnostics: [{ id: "bad-date", line: 3 }],
  });
  expect(loadPuzzleset(table("31 Jan", "1 Feb"))).toMatchObject({
    puzzleset: { puzzles: [{}, {}] },
    diagnostics: [{ id: "bad-date/all" }],
  });
});

const noon = (day) => new Date(2027, 0, day, 12).getTime();
const dated = (...texts) => ({
  title: "Desk",
  puzzles: texts.map((text, index) => ({ clue: "Thing", text, date: `2027-01-0${index + 1}` })),
});
const puzzleset = dated("pen", "ink", "pad", "cup", "mug");

test("the calendar says where a list runs out", () =>
  expect(calendarOf(puzzleset.puzzles, noon(4), 1)).toMatchObject({
    days: { 0: { answers: ["cup"], isDated: true }, 2: { isRepeat: true } },
    runsOutOn: "2027-01-06",
  }));

async function visit(storage, day, more) {
  const session = createSession({
    storage,
    puzzleset,
    daily: true,
    hostless: true,
    autoStart: true,
    rounds: 1,
    players: ["A"],
    now: () => noon(day),
    ...more,
  });
  await session.ready;
  const run = async (...commands) => {
    for (const command of commands)
      await session.send(typeof command === "string" ? { type: command } : command);
    await session.saved();
    return session.getSnapshot();
  };
  return { run, solve: (text) => run({ type: "solve", text }) };
}

test("a streak counts first tries on their own days", async () => {
  const storage = createMemoryStorage();
  await (await visit(storage, 1)).solve("pen");
  expect((await (await visit(storage, 2)).solve("ink")).streak).toEqual({ current: 2, best: 2 });
  const fourth = await visit(storage, 4);
  await fourth.run("skipRound", "closeGame");
  expect(await fourth.solve("cup")).toMatchObject({
    screen: "results",
    daily: { isPractice: true },
    streak: { current: 0, best: 2 },
  });
  await fourth.run({ type: "playDay", date: "2027-01-03" });
  expect(await fourth.solve("pad")).toMatchObject({
    daily: { isPractice: false, results: { "2027-01-03": true, "2027-01-04": false } },
    streak: { best: 2 },
  });
  expect(await fourth.run({ type: "playDay", date: "2027-01-05" })).toMatchObject({
    view: undefined,
    listStatus: { diagnostics: [{ id: "no-daily-puzzle/future" }] },
  });
});

test("a set that comes late is taken until the first move, after which the day keeps its puzzle", async () => {
  const { run, solve } = await visit(createMemoryStorage(), 1);
  await run({ type: "setDefaultPuzzleset", puzzleset: dated("nib") }, { type: "guessLetter", letter: "z" });
  await run({ type: "setDefaultPuzzleset", puzzleset: dated("tape") });
  expect((await solve("nib")).screen).toBe("results");
  await run("closeGame");
  expect((await solve("nib")).screen).toBe("results");
});

test("a variant that comes late is taken until the first move, and its saved game then comes back", async () => {
  const storage = createMemoryStorage();
  const variant = { name: "late", plan: (_, move) => [move] };
  async function visitLate(...moves) {
    let isGiven = false;
    const { run } = await visit(storage, 1, { findVariant: () => (isGiven ? variant : undefined) });
    await run();
    isGiven = true;
    const settings = {
      daily: true,
      hostless: true,
      autoStart: true,
      rounds: 1,
      players: ["A"],
      variantName: "late",
    };
    return run({ type: "setDefaultSettings", settings }, ...moves);
  }
  const played = { variant: "late", view: { round: { usedLetters: ["Z"] } } };
  expect([
    await visitLate({ type: "guessLetter", letter: "z" }),
    await visitLate(),
    await visitLate(),
  ]).toMatchObject([played, played, played]);
});

test("another player's game waits for them", async () => {
  const storage = createMemoryStorage();
  await (await visit(storage, 1)).run({ type: "guessLetter", letter: "z" });
  expect(await (await visit(storage, 1, { players: ["B"] })).solve("pen")).toMatchObject({
    view: { players: [{ name: "B" }] },
    daily: { isPractice: false },
  });
  expect((await (await visit(storage, 1)).run()).view).toMatchObject({
    players: [{ name: "A" }],
    round: { usedLetters: ["Z"] },
  });
});

test("a daily game that was stored without its day's puzzles goes on, and counts", async () => {
  const [storage, key] = [createMemoryStorage(), "word-peril:show:default"];
  await (await visit(storage, 1, { puzzleset: dated("nib") })).run({ type: "guessLetter", letter: "z" });
  await storage.setItem(
    key,
    JSON.stringify({ ...JSON.parse(await storage.getItem(key)), ofDay: undefined, isLate: undefined }),
  );
  await storage.removeItem("word-peril:days:default");
  expect(await (await visit(storage, 1)).solve("nib")).toMatchObject({
    screen: "results",
    streak: { current: 1 },
  });
});

test("a day with no file says so, and plays no other day's", async () => {
  let day = 1;
  const { run, solve } = await visit(createMemoryStorage(), 0, {
    puzzleset: undefined,
    now: () => noon(day),
    fallbackSet: () => puzzleset,
  });
  const failure = { severity: "error", code: "fetch-failed", message: "404" };
  await run({
    type: "setDefaultList",
    list: (date) => (date === "2027-01-01" ? dated("nib") : { name: date, failure }),
  });
  expect((await solve("nib")).screen).toBe("results");
  day = 2;
  for (const command of ["closeGame", "startGame"])
    expect(await run(command)).toMatchObject({ screen: "setup", listStatus: { diagnostics: [failure] } });
});

test("Wordguess follows its list's dates, with a streak and past days", async () => {
  let day = 1;
  const bytes = new TextEncoder().encode(
    "date,word\n2027-01-01,otter\n2027-01-02,badger\n2027-01-04,stoat\n2027-01-09,mouse",
  );
  const session = wordguess.createSessionWithLists({
    defaults: { list: "own", daily: true },
    findList: () => ({ name: "own.csv", bytes }),
    now: () => noon(day),
  });
  const play = async (command, word) => {
    if (command) session.send(command);
    await session.saved();
    session.send({ type: "guess", word });
    await session.saved();
    const { view, streak } = session.getSnapshot();
    return [view.solved, streak.current, streak.best];
  };
  expect(await play(undefined, "otter")).toEqual([1, 1, 1]);
  day = 4;
  expect(await play({ type: "newGame" }, "stoat")).toEqual([1, 1, 1]);
  expect(await play({ type: "playDay", date: "2027-01-02" }, "badger")).toEqual([1, 1, 1]);
  expect(session.getSnapshot().lengths).toEqual([5, 6]);
  session.send({ type: "choose", choices: { daily: true } });
  await session.saved();
  expect(session.getSnapshot().daily.date).toBe("2027-01-04");
});
