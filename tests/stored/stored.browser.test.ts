// The samples are what a release wrote. Never edit one: a new format gets a new folder.
import { cpSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { createFileStorage } from "../../packages/word-peril-cli/dist/index.js";
import * as peril from "../../packages/word-peril-core/dist/index.js";
import { hostRoom } from "../../packages/word-peril-core/dist/room.js";
import * as wordguess from "../../packages/word-peril-core/dist/wordguess.js";
import { inRepo, readRepoFile } from "../support/browser.js";
import { run, scratch } from "../support/commands";
import { gameOn, useBrowser } from "../support/game-page";

const world = useBrowser();

/** Opens an element in a browser that holds the sample's records. */
async function openWith(samples, tag, attributes) {
  const page = await world.open(world.server.put("/empty.html", ""));
  await page.evaluate(
    (records) =>
      new Promise((stored) => {
        const request = indexedDB.open("word-peril", 1);
        request.onupgradeneeded = () => {
          const store = request.result.createObjectStore("records");
          for (const [key, value] of Object.entries(records)) store.put(value, key);
        };
        request.onsuccess = () => stored(request.result.close());
      }),
    JSON.parse(readRepoFile(`${samples}/indexed-db.json`)),
  );
  await page.goto(world.put(`<${tag} id="one" ${attributes} autofocus></${tag}>`, { tag }));
  return gameOn(page, tag);
}

/** With the list and the attributes that the samples were played on. */
function openWordguessWith(samples) {
  world.server.put("/words.txt", "dread\nadded");
  return openWith(samples, "word-peril-wordguess", 'word-list="/words.txt" num-words="2" seed="a"');
}

describe("version 1", () => {
  const samples = "tests/stored/version-1";

  test("a Word Peril save has its scores, rules, board, undo and redo", () => {
    const game = peril.restoreGame(readRepoFile(`${samples}/word-peril-save.json`));
    const scores = (game) => peril.viewGame(game).players.map(({ name, score }) => `${name} ${score}`);
    expect(scores(game)).toEqual(["Ana 75", "Bén 300", "Cy -150"]);
    expect(peril.viewGame(game)).toMatchObject({
      currentPlayer: 2,
      round: { clue: "THING", usedLetters: ["E"] },
    });
    expect(scores(peril.applyAction(game, { type: "guessLetter", letter: "q" }))[2]).toBe("Cy -175");
    expect(peril.viewGame(peril.redo(peril.redo(game))).phase).toBe("over");

    let earlier = game;
    for (let step = 0; step < 5; step++) earlier = peril.undo(earlier);
    const { tiles } = peril.viewGame(peril.applyAction(earlier, { type: "guessLetter", letter: "e" })).round;
    expect(
      tiles
        .flat()
        .map(({ text }) => text)
        .join(""),
    ).toBe("RÈERÉE");
  });

  test("a Wordguess save has its words and score", () => {
    const game = wordguess.restoreGame(readRepoFile(`${samples}/wordguess-save.json`), ["dotes", "drive"]);
    expect(wordguess.viewGame(game)).toMatchObject({ phase: "over", score: 80, solved: 1, numWords: 2 });
    expect(wordguess.gameEvents(game).flatMap(({ word }) => word ?? [])).toEqual(["drive", "dotes", "drive"]);
  });

  test("file storage finds its played puzzles and statistics", async () => {
    const folder = scratch();
    cpSync(inRepo(`${samples}/files`), folder, { recursive: true });
    const storage = createFileStorage(folder);
    const puzzles = ["piña roja", "dos gatos"].map((text) => ({ clue: "cosa", text }));
    expect(await peril.createPuzzleCache(storage).unplayed({ title: "Mis cosas", puzzles })).toEqual([
      puzzles[1],
    ]);
    expect(await wordguess.readStatistics(storage)).toEqual({
      games: 1,
      words: 2,
      wins: 2,
      bestScore: 200,
      streak: 2,
      bestStreak: 2,
      tries: { 1: 2 },
    });
  });

  test.runIf(process.platform === "linux")("the wordguess command finds its statistics", () => {
    const folder = scratch();
    cpSync(inRepo(`${samples}/files`), join(folder, "wordguess"), { recursive: true });
    expect(run("wordguess", ["--stats"], { env: { XDG_DATA_HOME: folder } }).stdout).toContain(
      "Best score: 200",
    );
  });

  test("a browser resumes its show, with the set, settings, clock, played puzzles and typed list", async () => {
    const game = await openWith(samples, "word-peril-game", 'players="Ana, Ben" minutes="20"');
    await game.hasScores("360* -50");
    expect(await game.board()).toBe("Á_________");
    expect(await game.element.evaluate(({ session }) => session.getSnapshot())).toMatchObject({
      set: { title: "MIS COSAS", total: 3, left: 1, chosen: true },
      settings: { order: "file", sound: false },
      clock: { secondsLeft: 1197, paused: true },
    });
    await game.press("Control+Shift+z");
    await game.hasScores("420* -50");
    await game.press("Shift+End", "n");
    await expect.poll(game.board).toBe("_".repeat("DOSGATOS".length));
    await game.press("Shift+End", "Escape", "Enter", "Escape", "e");
    await expect.poll(game.rows).toEqual(["Thing: red kite", "Place: old mill"]);
  });

  test("a browser resumes its Wordguess game, with its statistics", async () => {
    const game = await openWordguessWith(samples);
    await game.shows("Your guess (2/5)");
    await game.press(..."dread", "Enter");
    await game.shows("2/2. Final score: 160.");
    await game.click("Statistics");
    await game.shows("Words solved on each try 1 0 2 2");
  });

  test("a browser has its Word Cannon high score and own list", async () => {
    const game = await openWith(samples, "word-peril-cannon", 'mode="own"');
    await game.page.getByLabel("Name").fill("Zoë");
    await game.shows("High score: 1");
    await game.click("Edit the list");
    await expect.poll(game.rows).toEqual(["because"]);
  });
});

describe("version 2", () => {
  const samples = "tests/stored/version-2";

  test("a browser resumes its wheel game, with its past games and its shelf", async () => {
    const game = await openWith(samples, "word-peril-game", 'players="Ana, Ben"');
    await game.hasScores("1200* 0");
    expect(await game.board()).toBe("_L___LL");
    const past = await game.element.evaluate(({ session }) => session.pastGames());
    expect(past.map(({ saved }) => peril.viewGame(peril.restoreGame(saved)).players[0])).toEqual([
      { id: "p1", name: "Ana", score: 300 },
    ]);
    await game.press("Control+z");
    await game.hasScores("0* 0");
    await game.element.evaluate(async ({ session }) => {
      for (const type of ["endGame", "closeGame"]) await session.send({ type });
      await session.send({ type: "showScreen", screen: "setup" });
    });
    await game.shows("1 puzzle available (2 played)");
    await game.press("e");
    await expect.poll(game.rows).toEqual(["Thing: red kite", "Place: old mill", "Thing: blue pen"]);
  });

  test("a browser resumes a Wordguess game with a word given up", async () => {
    const game = await openWordguessWith(samples);
    await game.shows("The word was ADDED.");
  });

  async function onTheDay() {
    const storage = peril.createMemoryStorage();
    for (const [key, text] of Object.entries(JSON.parse(readRepoFile(`${samples}/records.json`))))
      await storage.setItem(key, text);
    return { storage, now: () => Date.UTC(2026, 11, 26, 13) };
  }

  test("a show has its room, and the show that waited comes back after it", async () => {
    const options = await onTheDay();
    const session = peril.createSession({ ...options, minutes: 0 });
    const room = await hostRoom({ ...options, session, send: () => undefined });
    expect([session.getSnapshot().view.round.usedLetters, room.getSnapshot()]).toMatchObject([
      ["P", "E"],
      { secret: "a-secret-of-the-sample-room", guests: [{ name: "Ana", seat: "Ana" }], isLocked: true },
    ]);
    for (const type of ["endGame", "closeGame"]) await session.send({ type });
    await session.saved();
    expect(session.getSnapshot()).toMatchObject({
      set: { title: "SHED", left: 1 },
      view: { players: [{ name: "Ana", score: 50 }], round: { usedLetters: ["R"] } },
    });
    await room.dispose();
    await session.dispose();
  });

  test("the word of the day stays played", async () => {
    const words = { answers: ["opera"], guesses: ["overt"] };
    const session = wordguess.createSession({ ...(await onTheDay()), storageKey: "k", words, daily: true });
    await session.ready;
    expect(session.getSnapshot().view).toMatchObject({ phase: "over", score: 80 });
  });

  test("a browser has its Word Cannon choices", async () => {
    const game = await openWith(samples, "word-peril-cannon", "");
    await expect.poll(() => game.page.getByLabel("Name").inputValue()).toBe("Zoë");
  });
});
