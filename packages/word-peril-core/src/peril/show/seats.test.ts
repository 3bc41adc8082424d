import fc from "fast-check";
import { afterEach, describe, expect, test, vi } from "vitest";
import { createMemoryStorage, createSession, GameError, gameAnswer, saveGame } from "../../index";
import { chooseMove } from "../computer";
import { hangman, wheel } from "../variants";

const puzzleset = {
  title: "DESK",
  puzzles: ["PINK ERASER", "BLUE PEN", "NOTE PAD"].map((text) => ({ clue: "THING", text })),
};
const guess = (letter) => ({ type: "guessLetter", letter });

async function open(options = {}, commands = ["startGame", "nextRound"]) {
  const session = createSession({ puzzleset, players: ["A", "B"], order: "file", minutes: 0, ...options });
  const run = async (...list) => {
    for (const command of list) void session.send(typeof command === "string" ? { type: command } : command);
    await session.saved();
    return session.getSnapshot();
  };
  await run(...commands);
  return { ...session, run, answer: () => gameAnswer(session.getGame())?.text };
}

afterEach(() => vi.useRealTimers());

describe("a seat", () => {
  test("is judged when its command's turn comes, so a second guess costs the next player nothing", async () => {
    const { send, getSnapshot } = await open({}, ["startGame"]);
    const errors = await Promise.all([
      send({ type: "nextRound" }),
      send(guess("z"), { as: 0 }),
      send(guess("q"), { as: 0 }),
    ]);
    expect(errors.map((error) => error?.code)).toEqual([undefined, undefined, "not-your-turn"]);
    expect(getSnapshot()).toMatchObject({
      view: { players: [{ score: -50 }, { score: 0 }] },
      notice: undefined,
    });
  });

  test.each([
    [{ type: "judgeSolve", correct: true }, { as: 0 }, "not-allowed"],
    [{ type: "undo" }, { as: 0 }, "not-allowed"],
    [{ type: "setData", data: 1 }, { as: 0 }, "not-allowed"],
    [{ ...guess("r"), points: 900 }, { as: 0 }, "not-allowed"],
    [guess("r"), { as: 2 }, "not-allowed"],
    [guess("r"), { as: "0" }, "not-allowed"],
    [guess("r"), { as: null }, "not-allowed"],
    [guess("r"), { as: 0, revision: 0 }, "stale"],
    [guess("7"), { as: 0 }, "unknown-letter"],
    [{ type: "solve", text: "a".repeat(2000) }, { as: 0 }, "invalid-action"],
    [{ type: "constructor" }, { as: 0 }, "invalid-action"],
  ])("sending %j with %j is told %s, and nobody else is", async (command, sender, code) => {
    const { send, getSnapshot, subscribe } = await open();
    const [before, listener] = [getSnapshot(), vi.fn()];
    subscribe(listener);
    expect((await send(command, sender)).code).toBe(code);
    expect(getSnapshot()).toBe(before);
    expect(listener).not.toHaveBeenCalled();
  });

  test.each([undefined, wheel(), hangman()])(
    "cannot break a game with anything that it sends (%#)",
    async (variant) => {
      const { send, getGame } = await open({ variant });
      const before = saveGame(getGame());
      const junk = fc
        .anything({ withBigInt: true, withNullPrototype: true, withMap: true })
        .filter((each) => typeof each !== "string");
      const typed = fc.record({
        type: fc.constantFrom("guessLetter", "solve", "__proto__", "setTurn"),
        letter: junk,
        text: junk,
      });
      await fc.assert(
        fc.asyncProperty(fc.oneof(junk, typed), async (command) => {
          expect([(await send(command, { as: 0 })).name, saveGame(getGame())]).toEqual(["GameError", before]);
        }),
      );
    },
  );

  test("of a player who joins in mid-game can play", async () => {
    const { run, send } = await open();
    await run({ type: "addPlayer", name: "C" }, "passTurn", "passTurn");
    await send(guess("r"), { as: 2 });
    expect((await run()).view.players[2]).toMatchObject({ name: "C", score: 100 });
  });
});

test("the revision grows with a move, an undo and a restart, even one that lost the last moves", async () => {
  const storage = createMemoryStorage();
  let time = 1000;
  const { run } = await open({ storage, now: () => time });
  const stored = storage.getItem("word-peril:show:default");
  const seen = [(await run()).revision, (await run(guess("r"))).revision, (await run("undo")).revision];
  storage.setItem("word-peril:show:default", stored);
  time += 1000;
  seen.push((await (await open({ storage, now: () => time }, [])).run()).revision);
  expect(seen).toEqual([...new Set(seen)].sort((a, b) => a - b));
});

describe("a variant", () => {
  test("gives the same spin after undo, and after a restart", async () => {
    const storage = createMemoryStorage();
    const { run } = await open({ storage, variant: wheel() });
    for (let turn = 0; turn < 8; turn++) {
      const { data } = (await run("spin")).view;
      expect((await run("undo", "spin", "undo")).canRedo).toBe(true);
      const copy = { getItem: storage.getItem, setItem() {}, removeItem() {} };
      expect((await (await open({ storage: copy, variant: wheel() }, [])).run("spin")).view.data).toEqual(
        data,
      );
      await run("spin", "passTurn");
    }
  });

  test("never resumes another's game, which waits for it", async () => {
    const storage = createMemoryStorage();
    const { view } = await (await open({ storage, variant: hangman() })).run(guess("z"));
    const standard = await open({ storage }, []);
    expect(standard.getSnapshot()).toMatchObject({ view: undefined, notice: { code: "other-variant" } });
    await standard.run("startGame", "nextRound");
    expect((await (await open({ storage, variant: hangman() }, [])).run(guess("z"), "undo")).view).toEqual({
      ...view,
      canRedo: true,
    });
    expect((await open({ storage }, [])).answer()).toBe("BLUE PEN");
    expect((await open({ storage, variant: wheel() }, [])).getSnapshot().view).toBeUndefined();
  });

  test("can be the host's choice, and is then found again for a saved game", async () => {
    const options = {
      storage: createMemoryStorage(),
      findVariant: async (name) => ({ wheel, hangman })[name]?.(),
    };
    const choose = (variantName) => ({ type: "chooseSettings", settings: { variantName } });
    const { run, send } = await open(options, []);
    expect((await send(choose("darts"))).message).toMatch(/no variant "darts"/);
    await run(choose("hangman"), "startGame", "nextRound", choose("wheel"));
    const again = await open(options, []);
    expect((await again.run(guess("z"))).view.data.lives).toBe(5);
    expect((await again.run("endGame", "closeGame")).variant).toBe("wheel");
  });

  test("that starts a round of its own does not put the drawn puzzles out of step", async () => {
    const bonus = { type: "startRound", puzzle: { clue: "BONUS", text: "JAM" } };
    const { run, answer } = await open({
      variant: { name: "bonus", plan: (_, move) => [move.type === "bonus" ? bonus : move] },
    });
    await run("skipRound", "bonus", "skipRound", "nextRound", "undo", "undo", "undo");
    expect([(await run("nextRound")).set.left, answer()]).toEqual([1, "BLUE PEN"]);
  });

  test("that refuses a round uses up no puzzle", async () => {
    const plan = vi
      .fn((_, move) => [move])
      .mockImplementationOnce(() => {
        throw new GameError("not-allowed", "Not yet.");
      });
    const { run, answer } = await open({ variant: { name: "shy", plan } });
    expect([(await run("nextRound")).set.left, answer()]).toEqual([2, "PINK ERASER"]);
  });
});

describe("a server's session", () => {
  test("with a playedKey has a record of its own", async () => {
    const storage = createMemoryStorage();
    const answers = [];
    for (const [storageKey, playedKey] of [
      ["a", "one"],
      ["b", "two"],
      ["c", "one"],
      ["d", undefined],
    ])
      answers.push((await open({ storage, storageKey, playedKey })).answer());
    expect(answers).toEqual(["PINK ERASER", "PINK ERASER", "BLUE PEN", "PINK ERASER"]);
  });

  test("can keep its clock running through a restart, unless it was paused", async () => {
    const options = { storage: createMemoryStorage(), minutes: 5, keepClockRunning: true };
    await open(options);
    const again = await open(options, []);
    expect(again.getSnapshot().clock.running).toBe(true);
    await again.run("pauseClock");
    expect((await open(options, [])).getSnapshot().clock.running).toBe(false);
  });

  test("leaves no timer when disposed of, and with erase only what others share", async () => {
    vi.useFakeTimers();
    const items = new Map();
    const storage = {
      getItem: (key) => items.get(key) ?? null,
      setItem: items.set.bind(items),
      removeItem: items.delete.bind(items),
    };
    for (const playedKey of ["room", undefined]) {
      const { subscribe, send, dispose } = await open({ storage, storageKey: "room", playedKey, minutes: 5 });
      subscribe(() => undefined);
      await vi.advanceTimersByTimeAsync(6000);
      void send(guess("r"));
      await dispose({ erase: true });
      expect([vi.getTimerCount(), (await send(guess("k"))).code]).toEqual([0, "wrong-phase"]);
    }
    expect([...items.keys()]).toEqual(["word-peril:played:DESK"]);
  });
});

describe("a seated computer", () => {
  async function seat(options = {}) {
    const timers = new Set();
    const setTimer = (callback, delay) => {
      const timer = { callback, delay };
      timers.add(timer);
      return () => timers.delete(timer);
    };
    const session = await open({
      players: ["A"],
      computers: [{ name: "Robo", level: 3 }],
      chooseMove: (view, how) => chooseMove(view, { ...how, words: ["pink", "eraser"] }),
      setTimer,
      ...options,
    });
    session.subscribe(() => undefined);
    const fire = async () => {
      const [timer] = timers;
      timers.delete(timer);
      timer.callback();
      await new Promise((later) => setTimeout(later));
      return session.run();
    };
    return { ...session, fire, delays: () => [...timers].map(({ delay }) => delay) };
  }

  test("plays its own turns by the session's timers, and waits longer after an undo", async () => {
    const { run, fire, delays, dispose } = await seat();
    expect([(await run()).computerSeats, delays()]).toEqual([[1], []]);
    await run(guess("z"));
    expect([(await fire()).view.last, delays()]).toMatchObject([{ type: "letterFound", player: 1 }, [1500]]);
    await run("undo");
    expect(delays()).toEqual([6000]);
    await dispose();
    expect(delays()).toEqual([]);
  });

  test("passes when it cannot move", async () => {
    const { run, fire } = await seat({ chooseMove: () => Promise.reject(new Error("offline")) });
    await run(guess("z"));
    expect((await fire()).view.last).toMatchObject({ type: "turnPassed", player: 1 });
  });
});
