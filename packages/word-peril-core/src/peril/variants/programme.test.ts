import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { drivenClock } from "../../../../../tests/support/driven-clock.js";
import {
  applyAction,
  applyActions,
  audienceSnapshot,
  availableCommands,
  controlsFor,
  createGame,
  createMemoryStorage,
  createSession,
  gameLog,
  restoreGame,
  saveGame,
  undo,
  viewGame,
  whatToTell,
} from "../../index";
import { knowingEnglish } from "../computer";
import { bonus, hangman, programme, race, raceReport, tossUp, wheel } from "./index";

const texts = [
  "pink eraser",
  "old mill",
  "jumpy fox",
  "quick wombat",
  "muddy pig",
  "barn owl",
  "cozy igloo",
  "big jug",
  "wavy hedge",
];
const puzzleset = { title: "Desk", puzzles: texts.map((text) => ({ clue: "thing", text })) };
const guess = (letter) => ({ type: "guessLetter", letter });
const solve = (text) => ({ type: "solve", text });
const full = () =>
  programme([
    { variant: tossUp(), rounds: 1 },
    { variant: wheel({ wedges: [500] }), rounds: 3 },
    { variant: bonus(), rounds: 1 },
  ]);

async function open(variant, options = {}, commands = ["startGame", "nextRound"]) {
  const [clock, errors] = [options.clock ?? drivenClock(), []];
  const session = createSession({
    variant,
    puzzleset,
    players: ["A", "B", "C"],
    order: "file",
    minutes: 0,
    onError: (error) => errors.push(error),
    ...clock,
    ...options,
  });
  const unsubscribe = session.subscribe(() => undefined);
  const send = async (command, as?, revision?) =>
    (await session.send(typeof command === "string" ? { type: command } : command, { as, revision }))?.code;
  await session.ready;
  for (const command of commands) await send(command);
  const view = () => session.getSnapshot().view;
  return {
    ...session,
    send,
    view,
    clock,
    errors,
    unsubscribe,
    scores: () =>
      view()
        .players.map(({ score }) => score)
        .join(" "),
    hidden: () =>
      view()
        .round?.tiles.flat()
        .filter(({ kind }) => kind === "hidden").length,
    log: () => gameLog(session.getGame()).flatMap(({ told }) => told?.note?.message ?? told?.type ?? []),
  };
}

describe("the engine", () => {
  const started = (players) =>
    applyAction(createGame({ players }), { type: "startRound", puzzle: { clue: "c", text: "abba" } });

  test("a single tile shows, and its letter stays unused", () => {
    const game = applyAction(started(["A"]), { type: "revealTiles", tiles: [{ row: 1, column: 5 }] });
    const { tiles, usedLetters } = viewGame(game).round;
    expect([
      tiles[1].map(({ kind, text }) => text ?? { hidden: "_", unused: "" }[kind]).join(""),
      usedLetters,
    ]).toEqual(["A___", []]);
    expect(() => applyAction(game, { type: "revealTiles", tiles: [{ row: 0, column: 0 }] })).toThrow(
      /each a tile/,
    );
  });

  test("an inactive player gets no turn", () => {
    const out = (player) => ({ type: "setActive", player, active: false });
    const turnAfter = (...actions) => viewGame(applyActions(started(["A", "B", "C"]), actions)).currentPlayer;
    expect([
      turnAfter(out(1), guess("z")),
      turnAfter(out(0)),
      turnAfter(out(0), out(1), out(2), { ...out(1), active: true }),
    ]).toEqual([2, 1, 1]);
  });

  test("a game has up to 1,000 players, and its outcomes give no unfinished round away", () => {
    const names = (length) => Array.from({ length }, (_, index) => `P${index}`);
    expect(() => createGame({ players: names(1001) })).toThrow(/1000/);
    const next = { type: "startRound", puzzle: { clue: "c", text: "kite" } };
    const game = applyActions(started(names(1000)), [
      { type: "setTurn", player: 999 },
      solve("abba"),
      next,
      { type: "endGame" },
    ]);
    expect(viewGame(game)).toMatchObject({
      roundNumber: 2,
      outcomes: [{ puzzle: { text: "ABBA" }, solvedBy: 999 }],
    });
  });
});

describe("the toss-up", () => {
  test("tiles show each second, a buzz stops them, and right is 1,000", async () => {
    const game = await open(tossUp());
    await game.clock.pass(3000);
    expect([game.hidden(), await game.send(solve("pink eraser"), 1), await game.send("buzz", 1)]).toEqual([
      7,
      "not-allowed",
      undefined,
    ]);
    await game.clock.pass(4000);
    expect([game.hidden(), game.getSnapshot().deadline]).toMatchObject([
      7,
      { after: 10_000, left: 6000, isRunning: true },
    ]);
    expect([0, 1].map((seat) => availableCommands(game.getSnapshot(), seat))).toEqual([[], ["solve"]]);
    await game.send(solve("pink eraser"), 1);
    expect(game.scores()).toBe("0 1000 0");
  });

  test("wrong or late locks a player out, and the round ends when all are", async () => {
    const game = await open(tossUp());
    await game.send("buzz", 0);
    await game.send(solve("no"), 0);
    expect(await game.send("buzz", 0)).toBe("not-allowed");
    await game.send({ type: "buzz", player: 2 }, 1);
    await game.clock.pass(11_000);
    expect(game.hidden()).toBe(9);
    await game.send({ type: "buzz", player: 2 });
    await game.send({ type: "judgeSolve", correct: false });
    expect(game.log()).toEqual([
      "roundStarted",
      "A buzzes!",
      "solveMissed",
      "B buzzes!",
      "Time is up for B.",
      "C buzzes!",
      "solveMissed",
      "Nobody solved it.",
    ]);
  });

  test("it ends 5 seconds after the last tile, even with no host", async () => {
    const game = await open(tossUp(), { hostless: true });
    await game.clock.pass(14_999);
    expect(game.hidden()).toBe(0);
    await game.clock.pass(1);
    expect([game.view().phase, game.scores()]).toEqual(["scores", "0 0 0"]);
  });

  test("of buzzes at one time one counts, and only one from before an undo is stale", async () => {
    const game = await open(tossUp());
    const { revision } = game.getSnapshot();
    await game.clock.pass(2000);
    expect(await Promise.all([2, 0, 1].map((seat) => game.send("buzz", seat, revision)))).toEqual([
      undefined,
      "not-allowed",
      "not-allowed",
    ]);
    await game.send("undo");
    expect(await game.send("buzz", 0, revision)).toBe("stale");
  });
});

describe("a deadline", () => {
  test("stands still in a pause, with no listener, and after an undo or a restart until the host goes on", async () => {
    const storage = createMemoryStorage();
    const game = await open(tossUp(), { storage });
    const hiddenAfter = async (game, time, ...commands) => {
      for (const command of commands) await game.send(command);
      await game.clock.pass(time);
      return game.hidden();
    };
    expect([
      await hiddenAfter(game, 1600),
      await hiddenAfter(game, 9000, "pauseClock"),
      await hiddenAfter(game, 400, "resumeClock"),
      await hiddenAfter(game, 9000, "undo"),
      await hiddenAfter(game, 1000, "resumeClock"),
    ]).toEqual([9, 9, 8, 9, 8]);
    game.unsubscribe();
    expect(await hiddenAfter(game, 9000)).toBe(8);
    await game.dispose();
    const again = await open(tossUp(), { storage }, []);
    expect(availableCommands(again.getSnapshot())).toContain("resumeClock");
    expect([await hiddenAfter(again, 9000), await hiddenAfter(again, 1000, "resumeClock")]).toEqual([8, 7]);
  });

  test("for each turn passes it, and begins again after a letter but not after a correction", async () => {
    const game = await open(undefined, { turnSeconds: 10 });
    await game.clock.pass(9000);
    await game.send(guess("r"));
    await game.clock.pass(9000);
    await game.send({ type: "renamePlayer", player: 0, name: "Al" });
    await game.clock.pass(11_000);
    expect([game.view().currentPlayer, game.log().slice(-2)]).toEqual([
      2,
      ["Time is up for Al.", "Time is up for B."],
    ]);
  });

  test("is no move for a seat, and neither are the host's, whatever mayAct says", async () => {
    const game = await open({
      name: "x",
      plan: () => [{ type: "skipRound" }],
      mayAct: () => true,
      deadline: () => ({ key: 1, after: 5000, move: { type: "tick" } }),
    });
    for (const type of ["tick", "endGame", "undo", "setActive", "announce", "nextRound"])
      expect(await game.send(type, 1)).toBe("not-allowed");
  });
});

describe("the bonus round", () => {
  test("the leader names four letters, which show together, and has 30 seconds and any number of tries", async () => {
    const game = await open(bonus(), {}, [
      "startGame",
      { type: "adjustScore", player: 1, points: 5 },
      { type: "adjustScore", player: 2, points: 5 },
      "nextRound",
    ]);
    expect([game.hidden(), await game.send(guess("p"), 0), await game.send(solve("pink eraser"), 1)]).toEqual(
      [4, "not-allowed", "not-allowed"],
    );
    const codes = [];
    for (const letter of "pprkzb") codes.push(await game.send(guess(letter), 1));
    expect([codes.map(Boolean), game.hidden()]).toEqual([[false, true, true, false, false, true], 4]);
    await game.send(guess("i"), 1);
    await game.clock.pass(29_000);
    expect([game.hidden(), availableCommands(game.getSnapshot(), 1)]).toEqual([1, ["solve"]]);
    for (const text of ["no", "nor", "pink eraser"]) await game.send(solve(text), 1);
    expect(game.scores()).toBe("0 5005 5");
  });

  test("another alphabet gives its own commonest letters", async () => {
    const game = await open(bonus(), {
      puzzleset: { title: "T", puzzles: [{ clue: "c", text: "кошка", language: "ru" }] },
    });
    expect(game.view().round.usedLetters.join("")).toBe("НТСРВО");
  });
});

describe("a programme", () => {
  test("gives each part its points and its own data, names each round, and ends after the last", async () => {
    const game = await open(
      programme([
        { variant: tossUp(), rounds: 1 },
        { rounds: 1 },
        { variant: wheel({ wedges: [500] }), rounds: 1 },
        { variant: hangman(), rounds: 1 },
      ]),
    );
    const titles = [];
    for (const moves of [[{ type: "buzz", player: 0 }], [guess("l")], ["spin", guess("j")], [guess("z")]]) {
      const { roundNumber, data } = game.view();
      titles.push(`${controlsFor(game.getSnapshot(), 1).title} ${data?.variant}`);
      for (const move of [...moves, solve(texts[roundNumber - 1])])
        expect(await game.send(move)).toBeUndefined();
      await game.send("nextRound");
    }
    expect(titles).toEqual(["Toss-up toss-up", "Standard round undefined", "Wheel wheel", "Hangman hangman"]);
    expect([game.scores(), game.getSnapshot()]).toMatchObject([
      "1750 1000 0",
      { screen: "results", finalMove: { type: "solved" }, view: { board: { rowWidths: [12, 14, 14, 12] } } },
    ]);
  });

  test.each([1, 2, 3])("is played to its end by computers of level %i", async (level) => {
    let seed = level;
    const game = await open(full(), {
      players: [],
      computers: [
        { name: "X", level },
        { name: "Y", level },
      ],
      random: () => (seed = (seed * 16807) % 2147483647) / 2147483647,
      chooseMove: knowingEnglish(texts.flatMap((text) => text.split(" "))),
    });
    for (let round = 0; round < 5; round++) await game.clock.pass(600_000).then(() => game.send("nextRound"));
    expect([
      game.view().outcomes?.length,
      game.view().outcomes?.[0].solvedBy !== undefined,
      game.errors,
    ]).toEqual([5, true, []]);
  });
});

describe("the race", () => {
  test("scores by the tiles that are still hidden, gives three tries, and reports what each sent", async () => {
    const game = await open(race());
    await game.send(solve("pink eraser"), 2);
    await game.clock.pass(13_000);
    for (const text of ["a", "b", "c"]) await game.send(solve(text), 0);
    expect([await game.send(solve("pink eraser"), 0), await game.send(solve("pink eraser"), 2)]).toEqual([
      "not-allowed",
      "not-allowed",
    ]);
    expect(controlsFor(game.getSnapshot()).prompt).toBe("1 of 3 have it.");
    await game.send(solve("pink eraser"), 1);
    expect([game.view().phase, game.scores(), controlsFor(game.getSnapshot(), 1).prompt]).toEqual([
      "scores",
      "0 700 1000",
      "You are number 2, with 700.",
    ]);
    await game.send("nextRound");
    await game.clock.pass(39_990);
    expect(game.hidden()).toBe(2);
    await game.clock.pass(20);
    await game.send("endGame");
    expect(raceReport(game.getGame())).toMatchObject([
      { solved: 2, results: [{ wrong: ["a", "b", "c"] }, { points: 700 }, { points: 1000 }] },
      { solved: 0 },
    ]);
  });
});

describe("the wheel and hangman", () => {
  const rich = ["spin", guess("r")];
  const playing = async (variant, ...moves) => open(variant, {}, ["startGame", "nextRound", ...moves]);

  test("the winnings of an unsolved round do not count at the end", async () => {
    const game = await playing(
      wheel({ wedges: [450] }),
      solve("pink eraser"),
      "nextRound",
      "spin",
      guess("l"),
      "endGame",
    );
    expect([game.scores(), game.view().leaders]).toEqual(["1000 0 0", [0]]);
  });

  test("a correction takes the winnings with it", async () => {
    expect(
      (
        await playing(
          wheel({ wedges: [700] }),
          ...rich,
          { type: "adjustScore", player: 0, points: -1400 },
          "skipRound",
        )
      ).scores(),
    ).toBe("0 0 0");
  });

  test("the log and the prompt say what happened", async () => {
    const spins = [0, 0.9];
    const game = await open(wheel({ wedges: [500, "bankrupt"] }), { random: () => spins.shift() }, [
      "startGame",
      "nextRound",
      ...rich,
      guess("e"),
      "spin",
    ]);
    expect(whatToTell(game.view()).map(({ note }) => note.message)).toEqual(["A spins Bankrupt."]);
    await game.send(solve("pink eraser"));
    expect(game.log()).toEqual([
      "roundStarted",
      "A spins 500.",
      "letterFound",
      "A buys a vowel for 250.",
      "letterFound",
      "A spins Bankrupt.",
      "solved",
      "That wins 1000.",
    ]);
    const lost = await playing(hangman({ lives: 1 }), guess("z"));
    expect([lost.log().slice(1), lost.getSnapshot().fixedRules]).toEqual([
      ["letterMissed", "The last balloon has flown.", "Nobody solved it."],
      expect.arrayContaining(["missPenalty"]),
    ]);
  });

  test.each([7, null, { winnings: "none" }])("the wheel plays after the data %j", (data) => {
    const { plan } = wheel({ wedges: [500] });
    const start = applyAction(createGame({ players: ["A"] }), { type: "setData", data });
    const game = [{ type: "startRound", puzzle: puzzleset.puzzles[0] }, { type: "spin" }, guess("r")].reduce(
      (game, move) => applyActions(game, plan(game, move, Math.random)),
      start,
    );
    expect(viewGame(game).data.winnings).toEqual([1000]);
  });
});

test.each(["plan", "mayAct", "deadline", "controls", "chooseMove"])(
  "onError hears when %s throws, and play goes on",
  async (member) => {
    const fail = () => {
      throw new TypeError("Oops.");
    };
    const plan = (_, move) => (member === "plan" && move.type === "passTurn" ? fail() : [move]);
    const game = await open(
      { name: "x", [member]: fail, plan },
      { players: ["A"], computers: [{ name: "X", level: 1 }], chooseMove: fail },
    );
    await game.send("passTurn", 0);
    await game.clock.pass(2000);
    expect(game.errors[0]).toMatchObject({
      code: "variant-failed",
      message: expect.stringContaining(member),
      cause: { message: "Oops." },
    });
    expect([await game.send("skipRound"), game.view().phase]).toEqual([undefined, "scores"]);
  },
);

test.each([
  ["mayact", "mayAct"],
  ["control", "controls"],
  ["suspence", "suspense"],
  ["deadlines", "deadline"],
  ["chooseWord", undefined],
  ["controller", undefined],
])("a member named %s is taken for a misspelt %s", async (written, member) => {
  const { errors } = await open({ name: "x", plan: (_, move) => [move], [written]: () => undefined });
  expect(errors.map(({ message }) => message)).toEqual(
    member ? [`The variant "x" failed: It has ${written}. Did you mean ${member}?`] : [],
  );
});

const computer = { players: ["A"], computers: [{ name: "X", level: 1 }] };
test.each([
  [
    "The move from deadline failed",
    { deadline: ({ round }) => round && { key: 1, after: 1000, move: { type: "timeUp" } } },
  ],
  ["The move from chooseMove failed", {}, { ...computer, chooseMove: () => ({ type: "dor" }) }],
  ["The move from chooseMove failed", {}, { ...computer, chooseMove: () => "door" }],
  ["must include that move", { plan: () => [{ type: "setData", data: 1 }] }],
  ["takes a secret, not data", { plan: (_, move) => [move, { type: "setSecret", data: 1 }] }],
  ["true, false, a note or nothing", { mayAct: () => "Not now" }],
  ["true, false, a note or nothing", { mayAct: async () => false }],
  ["a digit or Space", { controls: () => ({ buttons: [{ label: "B", move: { type: "b" }, key: "b" }] }) }],
])("a variant's mistake is named: %s", async (message, members, options) => {
  const game = await open({ name: "x", plan: (_, move) => [move], ...members }, options);
  game.view();
  await game.send("passTurn", 0);
  await game.clock.pass(2000);
  expect(game.errors[0]).toMatchObject({ code: "variant-failed", message: expect.stringContaining(message) });
});

test("in any variant, whoever sends what and when: undo inverts, a save restores, and no other screen has the answer", async () => {
  const kinds = [tossUp, bonus, race, hangman, wheel];
  const part = fc.record({
    variant: fc.constantFrom(undefined, ...kinds).map((make) => make?.()),
    rounds: fc.integer({ min: 1, max: 2 }),
  });
  const variant = fc.oneof(
    fc.constantFrom(...kinds).map((make) => make()),
    fc.array(part, { minLength: 1, maxLength: 4 }).map(programme),
  );
  const move = fc.constantFrom(
    ...[
      "buzz",
      "buzz",
      "spin",
      "spin",
      "passTurn",
      "nextRound",
      "nextRound",
      "nextRound",
      "undo",
      "redo",
      "resumeClock",
      "showTile",
      "timeUp",
      "right",
    ].map((type) => ({ type })),
    ...[..."mpdoz"].map(guess),
    solve("no"),
    { type: "solve" },
    { type: "buzz", player: "x" },
    { type: "guessLetter", letter: 7 },
    { type: "setActive", player: 1, active: false },
    { type: "setActive", player: 1, active: true },
  );
  const step = fc.tuple(
    move,
    fc.constantFrom(undefined, undefined, 0, 1, 2),
    fc.constantFrom(0, 0, 0, 700, 12_000),
  );
  let played = 0;
  await fc.assert(
    fc.asyncProperty(variant, fc.array(step, { maxLength: 50, size: "max" }), async (variant, steps) => {
      const game = await open(variant, { turnSeconds: 20 });
      for (const [move, seat, wait] of steps) {
        await game.clock.pass(wait);
        const before = game.getGame();
        const refusal = await game.send(
          move.type === "right" ? solve(texts[game.view().roundNumber - 1] ?? "x") : move,
          seat,
        );
        const [after, snapshot] = [game.getGame(), game.getSnapshot()];
        if (refusal) expect(after).toBe(before);
        else if (snapshot.steps?.length === 1 && after !== before && ++played)
          expect(viewGame(undo(after))).toEqual({ ...viewGame(before), canRedo: true });
        if (snapshot.view.round)
          expect(JSON.stringify(audienceSnapshot(snapshot))).not.toContain(
            texts[snapshot.view.roundNumber - 1].toUpperCase(),
          );
      }
      const restored = restoreGame(saveGame(game.getGame()));
      expect([viewGame(restored), gameLog(restored), game.errors]).toEqual([
        game.view(),
        gameLog(game.getGame()),
        [],
      ]);
    }),
    { numRuns: runs(200) },
  );
  expect(played).toBeGreaterThan(runs(500));
});

test("a programme seats as many as all its parts can", () => {
  const seatsOf = (...variants) =>
    createSession({ variant: programme(variants.map((variant) => ({ variant, rounds: 1 }))) }).getSnapshot()
      .seats;
  expect([seatsOf(race(), race({ seconds: 10 })), seatsOf(race(), wheel())]).toEqual([100, 8]);
});
