import { describe, expect, test } from "vitest";
import {
  createMemoryStorage,
  createSession,
  gameAnswer,
  restoreGame,
  shareGrid,
  standings,
  viewGame,
  writeCsv,
} from "../../index";
import { wheel } from "../variants";

const setOf = (...texts) => ({ title: "DESK", puzzles: texts.map((text) => ({ clue: "THING", text })) });
const puzzleset = setOf("PEN", "INK", "PAD", "CLIP", "TAPE", "GLUE", "LAMP");
const guesses = (letters) => [...letters].map((letter) => ({ type: "guessLetter", letter }));
const noon = (day) => new Date(2026, 0, day, 12).getTime();

async function open(options = {}, commands = ["startGame", "nextRound"]) {
  const session = createSession({
    puzzleset,
    players: ["A"],
    order: "file",
    hostless: true,
    resultsKey: "k",
    ...options,
  });
  const run = async (...list) => {
    for (const command of list.flat())
      void session.send(typeof command === "string" ? { type: command } : command);
    await session.saved();
    return session.getSnapshot();
  };
  await run(commands);
  return { ...session, run, answer: () => gameAnswer(session.getGame())?.text };
}

describe("without a host", () => {
  test("there are five rounds and no clock, and a full board solves itself", async () => {
    const { run } = await open();
    expect(await run(guesses("pen"))).toMatchObject({
      screen: "scores",
      clock: undefined,
      view: { players: [{ score: 400 }] },
    });
    expect((await run(Array(3).fill(["nextRound", "skipRound"]).flat())).screen).toBe("scores");
    expect(await run("nextRound", "skipRound")).toMatchObject({ screen: "results", round: 5 });
  });

  test("the wheel pays for a board that solves itself", async () => {
    const { run } = await open({ variant: wheel({ wedges: [300] }) });
    expect((await run("spin", guesses("p"), "spin", guesses("ne"))).view.players[0].score).toBe(1000);
  });

  test("the game ends with the set, and the next begins it afresh", async () => {
    const { run, answer } = await open({ puzzleset: setOf("PEN") });
    expect((await run("skipRound")).screen).toBe("results");
    await run("closeGame", "startGame", "nextRound");
    expect(answer()).toBe("PEN");
  });

  test("one player has a personal best, and a result that gives nothing away", async () => {
    const storage = createMemoryStorage();
    const { run, getGame } = await open({ storage, rounds: 1 });
    expect((await run(guesses("pzen"))).best).toEqual({ score: 350, isNew: true });
    expect(shareGrid(getGame())).toBe("🟩⬛🟩🟩⭐");
    await run("closeGame", "startGame", "nextRound", "skipRound");
    expect((await open({ storage, rounds: 1 }, [])).getSnapshot().best).toEqual({ score: 350, isNew: false });
  });
});

describe("a daily game", () => {
  const answersOn = async (day, options) => {
    const { run, answer } = await open({ daily: true, rounds: 2, now: () => noon(day), ...options });
    const first = answer();
    await run("skipRound", "nextRound");
    return [first, answer()];
  };

  test("counts no puzzle as played for a new visitor", async () => {
    const { getSnapshot } = await open({ daily: true, rounds: 2 }, []);
    expect(getSnapshot().set).toMatchObject({ total: 2, left: 2 });
  });

  test("is the same for everyone, and repeats nothing within half the set", async () => {
    expect(await answersOn(9, { order: "random" })).toEqual(await answersOn(9));
    for (const start of [1, 2, 30]) {
      const two = await Promise.all([0, 1].map((later) => answersOn(start + later)));
      expect(new Set(two.flat()).size).toBe(4);
    }
  });

  test("resumes on its day, counts once for the best, and makes way for the next day's", async () => {
    const options = { storage: createMemoryStorage(), daily: true, rounds: 1 };
    const first = await open({ ...options, now: () => noon(1) });
    const text = first.answer();
    await first.run("skipRound", "closeGame", "startGame", "nextRound");
    const again = await open({ ...options, now: () => noon(1) + 1000 }, []);
    expect((await again.run({ type: "solve", text })).best.score).toBe(0);
    expect((await open({ ...options, now: () => noon(2) })).answer()).toMatch(new RegExp(`^(?!${text})`));
  });
});

describe("with a host", () => {
  const hosted = { hostless: false, players: ["A", "B"] };

  test("rounds ends the game, and undo returns to the last answer", async () => {
    const { run } = await open({ ...hosted, rounds: 1 });
    expect((await run("skipRound")).screen).toBe("results");
    expect((await run("undo")).view.lastPuzzle.text).toBe("PEN");
  });

  test("the last 20 results stay until they are deleted, each game's once", async () => {
    const storage = createMemoryStorage();
    let time = 0;
    const { run } = await open({ ...hosted, storage, now: () => ++time }, []);
    for (let points = 1; points <= 21; points++)
      await run(
        "startGame",
        "endGame",
        "undo",
        { type: "adjustScore", player: 1, points },
        "endGame",
        "closeGame",
      );
    const later = await open({ ...hosted, storage }, []);
    await later.run({ type: "deletePastGame", id: (await later.pastGames())[1].id });
    const winners = (await later.pastGames()).map(
      ({ saved }) => standings(viewGame(restoreGame(saved)))[0].score,
    );
    expect([winners.length, ...winners.slice(0, 2), winners.at(-1)]).toEqual([19, 21, 19, 2]);
  });

  test("the next game keeps a corrected name, and a game that has not begun can go back to the names", async () => {
    const { run, send } = await open(hosted);
    expect((await send({ type: "cancelGame" })).code).toBe("wrong-phase");
    await run({ type: "renamePlayer", player: 1, name: "Bo" }, "endGame", "closeGame", "startGame");
    expect(await run("cancelGame")).toMatchObject({ screen: "players", settings: { players: ["A", "Bo"] } });
  });
});

test("text that a spreadsheet would run stays text in CSV, and numbers stay numbers", () => {
  expect(writeCsv([["=1+1", -50, "@A", "a;=1", 'x,"y"']])).toBe(`'=1+1,-50,'@A,a;'=1,"x,""y"""\n`);
});
