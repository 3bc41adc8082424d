import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drivenClock } from "../../../../../tests/support/driven-clock.js";
import {
  applyAction,
  audienceSnapshot,
  availableCommands,
  createGame,
  createMemoryStorage,
  createSession,
  offeredCommands,
  controlsFor,
  solveInPlace,
  typedMove,
  viewGame,
} from "../../index";
import { writeLink } from "../../editor";
import { wheel } from "../variants";

const setOf = (...texts) => ({ title: "DESK", puzzles: texts.map((text) => ({ clue: "THING", text })) });
const fileOf = (text, name = "desk.txt") => ({ name, bytes: new TextEncoder().encode(text) });
const week = { name: "Week", text: "pen\nladder", options: {} };
const guess = (letter) => ({ type: "guessLetter", letter });
const robot = { computers: [{ name: "Robo", level: 1 }], chooseMove: () => guess("q") };

async function open(options = {}) {
  const clock = options.clock ?? drivenClock();
  const session = createSession({
    puzzleset: setOf("PINK ERASER", "BLUE PEN"),
    players: ["A", "B"],
    order: "file",
    autoStart: true,
    ...clock,
    ...options,
  });
  session.subscribe(() => undefined);
  await session.ready;
  const run = async (...commands) => {
    for (const command of commands)
      await session.send(typeof command === "string" ? { type: command } : command);
    await session.saved();
    return session.getSnapshot();
  };
  return { ...session, run, clock };
}

describe("autoStart", () => {
  test("begins the first round, and the next game's, but never a second round", async () => {
    const { run } = await open({ hostless: true });
    expect((await run()).screen).toBe("round");
    expect((await run("skipRound")).screen).toBe("scores");
    expect(await run("endGame", "closeGame")).toMatchObject({ screen: "round", round: 1 });
  });

  test("waits for the program's file, and does not pass over one that fails", async () => {
    const { send, getSnapshot } = await open({ puzzleset: undefined, fallbackSet: () => setOf("SPARE") });
    let arrive;
    const sent = send({ type: "setDefaultList", list: new Promise((resolve) => (arrive = resolve)) });
    expect(getSnapshot().screen).toBe("loading");
    arrive(fileOf("%PDF-1.4"));
    await sent;
    expect(getSnapshot()).toMatchObject({
      screen: "setup",
      listStatus: { diagnostics: [{ code: "binary-file" }] },
    });
    await send({ type: "setDefaultList", list: fileOf("Place: old mill") });
    expect(getSnapshot().view.round.clue).toBe("PLACE");
  });
});

test("of two default lists the later wins, however late the earlier one comes", async () => {
  const { send, getSnapshot } = await open({ autoStart: false });
  let arrive;
  const slow = send({ type: "setDefaultList", list: new Promise((resolve) => (arrive = resolve)) });
  await send({ type: "setDefaultList", list: fileOf("kite", "quick.txt") });
  arrive(fileOf("pen", "slow.txt"));
  await slow;
  expect(getSnapshot().set.title).toBe("QUICK");
});

test.each([
  ["its settings", () => ({ type: "setDefaultSettings", settings: { minutes: 5 } })],
  ["its list", () => ({ type: "setDefaultList", list: fileOf("Thing: red kite") })],
  ["a packed list", () => ({ type: "openHandout", handout: week })],
  ["a link", async () => ({ type: "openHandout", handout: await writeLink(week) })],
])("a game is still said to be back once the page has given %s", async (_, command) => {
  const storage = createMemoryStorage();
  const first = await open({ storage });
  await first.run(guess("r"));
  await first.dispose();
  const { run } = await open({ storage });
  expect((await run(await command())).notice).toEqual({ code: "resumed" });
  expect((await run(guess("p"))).notice).toBeUndefined();
});

describe("availableCommands", () => {
  test("gives a visitor none of the host's powers", async () => {
    const hosted = availableCommands(await (await open()).run());
    const hostless = availableCommands(await (await open({ hostless: true })).run());
    expect(hosted.filter((type) => !hostless.includes(type)).sort()).toEqual([
      "adjustScore",
      "judgeSolve",
      "pauseClock",
      "renamePlayer",
      "undo",
    ]);
  });

  test("greys a person's moves in a computer's turn", async () => {
    const snapshot = await (await open({ ...robot, players: ["A"] })).run(guess("z"));
    expect([availableCommands, offeredCommands].map((list) => list(snapshot).includes("passTurn"))).toEqual([
      false,
      true,
    ]);
  });

  test("holds exactly what a session takes from a seat", async () => {
    const moves = [
      guess("r"),
      guess("z"),
      { type: "solve", text: "pink eraser" },
      ...["passTurn", "nextRound", "skipRound", "undo", "endGame"].map((type) => ({ type })),
    ];
    await fc.assert(
      fc.asyncProperty(
        fc.boolean(),
        fc.array(fc.tuple(fc.nat(1), fc.constantFrom(...moves)), { maxLength: 15 }),
        async (hostless, sent) => {
          const { send, getSnapshot } = await open({ hostless });
          for (const [as, move] of sent) {
            const isAvailable = availableCommands(getSnapshot(), as).includes(move.type);
            expect(await send(move, { as })).toEqual(isAvailable ? undefined : expect.any(Error));
          }
        },
      ),
    );
  });
});

test.each([
  [[..."ABCDEFGH"], { code: "too-many", count: 9 }],
  [[" "], { code: "no-name" }],
  [["robo"], { code: "same-name", name: "Robo" }],
])("the names %j and a computer do not make a game", async (players, nameProblem) => {
  const snapshot = await (
    await open({ ...robot, players, autoStart: false })
  ).run({ type: "showScreen", screen: "players" });
  expect([snapshot.nameProblem, availableCommands(snapshot).includes("startGame")]).toEqual([
    nameProblem,
    false,
  ]);
});

test.each([
  ["a pause", "pauseClock", "resumeClock"],
  ["a dialog", { type: "holdComputers", isHeld: true }, { type: "holdComputers", isHeld: false }],
])("a computer waits for %s", async (_, hold, goOn) => {
  const { run, clock } = await open({ ...robot, players: ["A"] });
  await run(guess("z"), hold);
  await clock.pass(60_000);
  expect((await run(goOn)).view.round.usedLetters).toEqual(["Z"]);
  await clock.pass(1500);
  expect((await run()).view.round.usedLetters).toEqual(["Z", "Q"]);
});

test("the last solve is a step before the end, and undo and a restart play none", async () => {
  const options = { hostless: true, rounds: 1, storage: createMemoryStorage() };
  const { run } = await open(options);
  const { steps, finalMove } = await run({ type: "solve", text: "pink eraser" });
  expect([steps.map(([{ type }]) => type), finalMove]).toMatchObject([
    ["solved", "gameEnded"],
    { type: "solved", player: 0 },
  ]);
  expect([(await (await open(options)).run()).steps, (await run("undo")).steps]).toEqual([
    undefined,
    undefined,
  ]);
});

test("a result keeps the day that it was played", async () => {
  const options = { storage: createMemoryStorage(), resultsKey: "k", clock: drivenClock() };
  const { playedAt } = await (await open(options)).run("endGame");
  await options.clock.pass(86_400_000);
  const next = await open(options);
  expect([
    next.getSnapshot().playedAt,
    (await next.pastGames())[0].playedAt,
    options.clock.now() - playedAt,
  ]).toEqual([playedAt, playedAt, 86_400_000]);
});

test("no other screen learns of a spin, or plays on, before the wheel stops", async () => {
  const { run, send, clock } = await open({ variant: wheel({ wedges: [500] }), spinTime: 3000 });
  const turning = audienceSnapshot(await run("spin"));
  expect([
    turning.view.data.wedge,
    turning.steps,
    availableCommands(turning, 0),
    (await send(guess("r"), { as: 0 })).code,
  ]).toEqual([null, undefined, [], "wrong-phase"]);
  await clock.pass(3000);
  const after = audienceSnapshot(await run());
  const { onlyLetters } = controlsFor(after, 0);
  expect([
    turning.spin.to,
    after.view.data.wedge,
    onlyLetters.includes("R"),
    onlyLetters.includes("E"),
  ]).toEqual([undefined, 500, true, false]);
});

test("an audience is sent nothing of a wrong solve's text", async () => {
  const sent = async (text) =>
    audienceSnapshot(await (await open({ players: [{ id: "a", name: "A" }] })).run({ type: "solve", text }));
  expect(await sent("pink erasers")).toEqual(await sent("green hat"));
});

test("a session that is disposed of leaves no timer", async () => {
  const { run, dispose, clock } = await open({ variant: wheel(), spinTime: 3000 });
  await run("spin");
  await dispose();
  expect(clock.pending()).toBe(0);
});

describe("solving in place", () => {
  const start = { type: "startRound", puzzle: { clue: "Thing", text: "vacuum cleaner" } };
  const view = viewGame(
    [start, guess("v"), guess("r"), guess("z")].reduce(applyAction, createGame({ players: ["A"] })),
  );

  test.each(["vacuum cleaner", "VACUUMCLEANER", "acuumcleane", "vácuum cleane"])(
    "%s is understood",
    (typed) => {
      expect(solveInPlace(view, typed).text).toBe("VACUUM CLEANER");
    },
  );

  test("a wrong letter fills its tile, and nothing is sent until all are filled", () => {
    expect(solveInPlace(view, "vaz")).toEqual({ letters: "AZ", text: undefined });
  });

  test("one letter on a line is a guess", () => {
    expect([" é ", "an"].map((text) => typedMove(text).type)).toEqual(["guessLetter", "solve"]);
  });
});
