import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { launchOptions } from "../../../../../tests/support/browser.js";
import { eraserRound, gameOn, perilFile, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();
const demo = "/peril.html";

test("a host runs a whole evening by keyboard alone", async () => {
  const game = gameOn(await world.open(demo));
  const { press, shows, hasScores, page } = game;
  await shows("WORD PERIL MIX");
  await game.pickFiles({
    "desk.peril": perilFile("pink eraser", "blue pen", "note pad", "incomprehensibility"),
  });
  await shows("DESK 3 puzzles available");
  await shows("has a word longer than a row");

  await game.pickFiles({ "bad.peril": '{"Bad":\n {"thing": [42]}}' });
  await shows("Invalid File Line 2, column 13");
  await shows("DESK 3 puzzles available");

  await press("s", "Tab", "Tab", "Tab", "ArrowDown", "Escape", "Enter");
  for (const name of ["Ana", "", "Cy"]) {
    await press("Tab");
    await page.keyboard.type(name);
  }
  await press("Tab", "Enter");
  await shows("Ana opens the next round");

  await press("n", "r", "e", "z");
  await hasScores("50 0*");
  expect(await game.board()).toBe("____ER__ER");
  await game.solve("pink erasers");
  await hasScores("50* -200");
  await press("Pause");
  await shows("Took back Cy's wrong solve.");
  await press("Escape", "r");
  await game.solve("Pink-Eraser!");
  await hasScores("350* 0");
  expect(await game.board()).toBe("PINKERASER");

  await press("n", "Control+z", "n", "b");
  await shows("1 puzzle left");
  await game.solve("blue pen");
  await press("n", "Shift+End", "n");
  await shows("This set is used up");
  await press("Escape");
  await shows("A tie! Ana and Cy win!");
  await press("Control+z");
  await hasScores("350* 350*");
  await press("Escape", "Enter");

  await shows("0 puzzles available");
  await press("Enter", "r");
  await shows("Reset Puzzle Set!");
  await shows("3 puzzles available");
  await press("Control+z");
  await shows("0 puzzles available");
});

test("keys for an editor that is slow to come are played once it is there", async () => {
  const game = gameOn(await world.open(demo));
  await game.shows("available");
  await world.server.stallDuring(async () => {
    await game.press("e", ..."kitten");
    await game.shows("Loading");
  });
  await expect.poll(game.rows).toEqual(["kitten"]);
});

test("the first name can be typed without Tab", async () => {
  const game = gameOn(await world.open(demo));
  await game.shows("available");
  await game.press("Enter", ..."Ana", "Tab", ..."Ben", "Enter");
  await game.shows("opens the next round");
  expect(await game.element.evaluate(({ view }) => view.players.map(({ name }) => name))).toEqual([
    "Ana",
    "Ben",
  ]);
});

test("the host judges, passes, corrects and pauses by keyboard", async () => {
  const { press, shows, hasScores, page } = await eraserRound(world);
  await press("Shift+ArrowDown", "Shift+ArrowRight");
  await hasScores("-200 0 0*");
  await press("F2");
  await shows("Correct a name");
  await press("Tab");
  await page.keyboard.type("Di");
  await press("Tab");
  await page.keyboard.type("25");
  await press("Escape");
  await shows("Di's score is corrected. +225.");
  await press("F4");
  await shows("paused");
  await press("Shift+ArrowUp");
  await hasScores("25 0 300*");
});

test("with little time left, the prompt offers one more, and Y plays on", async () => {
  world.server.put("/two.peril", perilFile("blue pen", "note pad"));
  const game = await gameOn(
    await world.open(
      world.put('<word-peril-game src="/two.peril" players="A" minutes="1"></word-peril-game>'),
    ),
  ).startRound();
  await game.press("Shift+End");
  await game.shows("1:30 or less is left. Press Y");
  await game.press("y");
  await game.shows("New puzzle.");
});

test("a file can be dropped on the game", async () => {
  const game = gameOn(await world.open(demo));
  await game.shows("available");
  const dataTransfer = await game.page.evaluateHandle((text) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([text], "desk.peril"));
    return transfer;
  }, perilFile("blue pen"));
  await game.element.dispatchEvent("drop", { dataTransfer });
  await game.shows("DESK 1 puzzle available");
  await game.press("d");
  await game.shows("WORD PERIL MIX");
});

test("the element tells its page about changes and the end", async () => {
  const game = await eraserRound(world);
  await game.page.evaluate(() => {
    window.heard = [];
    for (const type of ["word-peril-change", "word-peril-end"]) {
      document.addEventListener(type, ({ detail }) =>
        heard.push(`${type} ${detail.phase} ${detail.players[0].score}`),
      );
    }
  });
  await game.press("r");
  await game.fromMenu("End game");
  expect(await game.page.evaluate(() => heard)).toEqual([
    "word-peril-change round 100",
    "word-peril-change over 100",
    "word-peril-end over 100",
  ]);
  expect(await game.element.evaluate((element) => element.view.leaders)).toEqual([0]);
});

test("played puzzles stay played after the browser restarts", async () => {
  const profile = mkdtempSync(join(tmpdir(), "word-peril-"));
  onTestFinished(() => rmSync(profile, { recursive: true, force: true }));
  world.server.put("/two.peril", perilFile("blue pen", "note pad"));
  const url = world.put('<word-peril-game src="/two.peril" players="A"></word-peril-game>');
  const visit = async (play) => {
    const context = await chromium.launchPersistentContext(profile, launchOptions());
    await play(gameOn(await world.open(url, context))).finally(() => context.close());
  };
  await visit(async (game) => {
    await game.startRound();
    await game.press("Shift+End", "Escape", "Enter", "Escape");
    await game.shows("1 puzzle available");
    await game.saved();
  });
  await visit((game) => game.shows("1 puzzle available (1 played)"));
});
