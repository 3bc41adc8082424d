import { expect, test } from "vitest";
import {
  audienceSnapshot,
  boardText,
  controlsFor,
  createMemoryStorage,
  createSession,
  GameError,
  gameLog,
  gameSecret,
  note,
  restoreGame,
  saveGame,
} from "../../index";
import { chooseMove } from "../computer/index";
import { bonus, programme, tossUp, wheel } from "./index";

const puzzleset = {
  title: "Desk",
  puzzles: ["pink eraser", "red pen", "old desk"].map((text) => ({ clue: "Thing", text })),
};
const plain = { name: "own", plan: (_, move) => [move] };

async function started(variant, options = {}) {
  const timers = [];
  const setTimer = (fire, after) => (timers.push({ fire, after }), () => undefined);
  const session = createSession({
    variant,
    puzzleset,
    order: "file",
    minutes: 0,
    players: ["Ana", "Ben"],
    now: () => 0,
    setTimer,
    ...options,
  });
  for (const type of ["startGame", "nextRound"]) await session.send({ type });
  return Object.assign(session, { timers });
}

test("a secret is saved and undone with the game, is in no snapshot or log, and no seat can set it", async () => {
  const storage = createMemoryStorage();
  const session = await started(plain, { storage });
  await session.send({ type: "setSecret", secret: { prize: "a yacht" } });
  expect(JSON.stringify([session.getSnapshot(), gameLog(session.getGame())])).not.toMatch(/yacht|secretSet/);
  expect((await session.send({ type: "setSecret", secret: 1 }, { as: 0 })).code).toBe("not-allowed");
  expect(gameSecret(restoreGame(saveGame(session.getGame())))).toEqual({ prize: "a yacht" });
  await session.dispose();
  const again = createSession({ variant: plain, puzzleset, storage });
  await again.ready;
  expect(gameSecret(again.getGame())).toEqual({ prize: "a yacht" });
  await again.send({ type: "undo" });
  expect(gameSecret(again.getGame())).toBeUndefined();
});

test("a part of a programme does not get the last part's secret", async () => {
  const session = await started(programme([{ variant: plain, rounds: 1 }, { rounds: 1 }]));
  for (const command of [{ type: "setSecret", secret: 7 }, { type: "skipRound" }, { type: "nextRound" }])
    await session.send(command);
  expect([session.getSnapshot().round, gameSecret(session.getGame())]).toEqual([2, undefined]);
});

test("notes reach the screens beside their English, and say why a move is refused", async () => {
  const [title, label, why] = [note("t", "Duel"), note("b", "Hit {n}", { n: 2 }), note("w", "Not yet.")];
  const session = await started({
    name: "duel",
    messages: { es: { t: "Duelo" } },
    plan(_, move) {
      if (move.type === "hit") throw new GameError("not-allowed", why);
      return [move];
    },
    mayAct: (_, seat) => (seat === 1 ? why : undefined),
    controls: () => ({ title, buttons: [{ label, move: { type: "hit" } }] }),
  });
  const shown = audienceSnapshot(session.getSnapshot());
  expect(shown).toMatchObject({
    messages: { es: { t: "Duelo" } },
    controls: { title: "Duel", titleNote: title, buttons: [{ label: "Hit 2", labelNote: label }] },
  });
  expect(controlsFor(shown, 1).may).toEqual([]);
  expect(await session.send({ type: "passTurn" }, { as: 1 })).toMatchObject({
    code: "not-allowed",
    message: "Not yet.",
    note: why,
  });
  await session.send({ type: "hit" });
  expect(session.getSnapshot().notice.note).toEqual(why);
});

test("any move can be kept in suspense, even one that ends the game", async () => {
  const session = await started({ ...plain, suspense: (_, after) => (after.round ? 0 : 900) }, { rounds: 1 });
  const before = audienceSnapshot(session.getSnapshot());
  await session.send({ type: "solve", text: "pink eraser" });
  const during = audienceSnapshot(session.getSnapshot());
  expect([during.screen, during.view, during.spin.isTurning]).toEqual(["round", before.view, true]);
  expect(JSON.stringify(during)).not.toContain("PINK");
  session.timers.findLast(({ after }) => after === 900).fire();
  expect(audienceSnapshot(session.getSnapshot()).screen).toBe("results");
});

test("a labelled wedge is told by its label, and pays its points", async () => {
  const session = await started(wheel({ wedges: [{ label: "A day off", points: 1000 }] }));
  await session.send({ type: "spin" });
  expect(session.getSnapshot().view.step[0].note.message).toBe("Ana spins: A day off");
  await session.send({ type: "guessLetter", letter: "r" });
  expect(session.getSnapshot().view.players[0].score).toBe(2000);
  expect(() => wheel({ wedges: [{ points: 5 }] })).toThrow("{ label, points }");
});

test("a computer asks the variant first, makes the usual move for undefined, and waits for null", async () => {
  const { view } = (await started(plain)).getSnapshot();
  const moveWith = (own) =>
    chooseMove(view, { level: 1, random: () => 0.5, variant: { chooseMove: () => own } })?.type;
  expect([{ type: "hit" }, undefined, null].map(moveWith)).toEqual(["hit", "guessLetter", undefined]);
});

test("the board as text", async () => {
  const session = await started(plain, { rules: { board: { rows: 2, columns: 8 } } });
  await session.send({ type: "guessLetter", letter: "r" });
  expect(boardText(session.getSnapshot().view)).toBe("_ _ _ _\n_ R _ _ _ R");
  await session.send({ type: "skipRound" });
  expect(boardText(session.getSnapshot().view)).toBe("P I N K\nE R A S E R");
});

test.each([
  [{ plan: plain.plan }, "has no name"],
  [{ name: "own" }, '"own" has no plan'],
  [{ ...plain, about: { name: "Own" } }, "note()"],
  [{ ...plain, messages: { es: "hola" } }, "by language and id"],
])("a variant's mistake is named, and no other game starts in its place: %j", async (variant, message) => {
  expect(() => createSession({ variant })).toThrow(message);
  const session = createSession({
    puzzleset,
    players: ["Ana"],
    variantName: "own",
    findVariant: () => variant,
  });
  expect((await session.send({ type: "startGame" })).message).toContain(message);
  expect(session.getSnapshot().variantProblem).toContain(message);
  await session.send({ type: "chooseSettings", settings: { variantName: "" } });
  expect(await session.send({ type: "startGame" })).toBeUndefined();
});

test("a button with no label is reported, and not drawn", async () => {
  const errors = [];
  const session = await started(
    { ...plain, controls: () => ({ buttons: [{ move: { type: "hit" } }] }) },
    { onError: ({ message }) => errors.push(message) },
  );
  expect(session.getSnapshot().controls.buttons).toEqual([]);
  expect(errors).toEqual(['The controls of the variant "own" failed: Each button needs a label and a move.']);
});

test("before the bonus round the screens say who will play it and why, and have its rules", async () => {
  const session = await started(
    programme([
      { variant: wheel(), rounds: 1 },
      { variant: bonus(), rounds: 1 },
    ]),
  );
  await session.send({ type: "skipRound" });
  expect(session.getSnapshot().controls).toMatchObject({
    prompt: "The lead is tied. Ana sits first, and plays the bonus round.",
    opener: false,
    rules: { id: "bonus/rules" },
  });
  await session.send({ type: "adjustScore", player: 1, points: 5 });
  expect(session.getSnapshot().controls.prompt).toBe("Ben leads, and plays the bonus round.");
  for (const command of [
    { type: "nextRound" },
    ...[..."bcd"].map((letter) => ({ type: "guessLetter", letter })),
    { type: "undo" },
  ])
    await session.send(command);
  expect(session.getSnapshot().controls.prompt).toContain("We have B C. Another consonant, please.");
});

test("a player who is locked out of a toss-up is marked, and told why a buzz does not count", async () => {
  const session = await started(tossUp());
  for (const move of [{ type: "buzz" }, { type: "solve", text: "no" }]) await session.send(move, { as: 1 });
  expect(session.getSnapshot().controls.out).toEqual([1]);
  expect((await session.send({ type: "buzz" }, { as: 1 })).message).toBe("You are out of this puzzle.");
});

test.each([
  [() => [{ type: "addPoints" }], 'There is no action "addPoints".'],
  [() => [{ type: "announce", note: "hola" }], "announce needs what note() gives."],
  [
    () => {
      throw new GameError("No more.");
    },
    "needs a code, and then a message",
  ],
])("a mistake in a plan is named: %#", async (mistake, message) => {
  const errors = [];
  const session = await started(
    { name: "own", plan: (_, move) => (move.type === "hit" ? mistake() : [move]) },
    { onError: (error) => errors.push(error.message) },
  );
  await session.send({ type: "hit" });
  expect(errors).toEqual([expect.stringContaining(message)]);
});
