import { expect, test } from "vitest";
import { violations } from "../../../../../tests/support/every-element";
import { gameOn, perilFile, stopClock, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();

async function visit(attributes, { texts = ["pink eraser"], context } = {}) {
  world.server.put("/desk.peril", perilFile(...texts));
  const game = gameOn(
    await world.open(
      world.put(`<word-peril-game src="/desk.peril" hostless autofocus ${attributes}></word-peril-game>`),
      context,
    ),
  );
  await game.element.evaluate((element) => element.ready);
  return game;
}

test("a visitor finishes a game by touch alone, and copies a result with no answer in it", async () => {
  const context = await world.context({
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const game = await visit('players="You"', { context });
  for (const name of ["R", "Z", "Solve", ..."PINKEASS", "Erase", "E"]) await game.button(name).tap();
  expect([await game.board(), await violations(game.page)]).toEqual(["PINKERASER", []]);
  await game.button("That's it!").tap();
  await game.shows("350 points");
  await game.shows("A new personal best!");
  await game.button("Copy").tap();
  await game.shows("Copied.");
  expect(await game.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^DESK, .*\n350 points\n🟩⬛⭐$/u,
  );
  await game.button("Play again").tap();
  await game.shows("New puzzle.");
});

test("a visitor finishes a game by keys alone, and the page hears of its end", async () => {
  const game = await visit('players="A, B" rounds="2"', { texts: ["ab", "ba", "abba"] });
  await game.page.evaluate(() =>
    addEventListener("word-peril-end", ({ detail }) => (window.end = detail.leaders)),
  );
  await game.press("Enter", ..."zzzz", "Enter");
  await game.hasScores("-200 0*");
  await game.press("a", "b");
  await game.shows("B solves it!");
  await game.press("Enter");
  await game.shows("Round 2 of 2");
  await game.press("a", "b");
  await game.shows("B wins!");
  expect(await game.page.evaluate(() => window.end)).toEqual([1]);
});

test("no key or button takes points or shows the answer, and there is no clock", async () => {
  const game = await visit('players="A, B"');
  await game.press("z", "Shift+ArrowUp", "Shift+ArrowDown", "Shift+End", "Control+z", "Pause", "F2");
  await game.hasScores("-50 0*");
  await game.click("Menu");
  const text = await game.element.locator(".stage").innerText();
  expect(text).toContain("Give up");
  expect(text).not.toMatch(/Right|Wrong|Undo|Correct|Skip|Settings|Load|Reset|PINK|\d:\d\d/);
  await game.click("Give up");
  await expect.poll(game.board).toBe("PINKERASER");
});

test("without players there is a set-up, but no files; and a file that fails is not passed over", async () => {
  const game = await visit("");
  expect(await game.element.locator(".stage").innerText()).not.toMatch(/file|Reset/);
  await game.element.evaluate(
    (element) => Object.assign(element, { players: "A", src: "/missing.peril" }).ready,
  );
  await game.shows("Invalid File");
});

test("the computer plays its own turns, and nobody can play them for it", async () => {
  const context = await world.context();
  await stopClock(context);
  const game = await visit('players="A" computer="3"', { context });
  await game.press("z", "q", "Enter");
  await game.shows("Computer is thinking");
  const lastMover = () => game.element.evaluate(({ view }) => view.last.player);
  await expect.poll(() => context.clock.runFor(500).then(lastMover)).toBe(1);
  expect(await game.element.evaluate(({ view }) => view.round.usedLetters)).not.toContain("Q");
});

test("the set-up screen offers no host, hangman and a computer", async () => {
  const game = gameOn(await world.open("/peril.html"));
  await game.shows("available");
  await game.page.getByLabel("Host").selectOption("With no host");
  await game.page.getByRole("radio", { name: "Hangman" }).check();
  await game.press("Enter", "A");
  await game.page.getByLabel("Computer").selectOption("Easy");
  await game.press("Enter", "n");
  await game.page.getByRole("img", { name: "6 lives left." }).waitFor();
  await game.shows("A 0 at play Computer 0");
  expect(await game.button("Right").count()).toBe(0);
});

test("in hangman, six misses let the balloons go and show the answer", async () => {
  const game = await visit('players="A" variant="hangman"', { texts: ["ab", "ba"] });
  await game.press("z");
  await game.shows("5 lives left.");
  await game.press(..."yxwvu");
  await game.shows("The last balloon has flown.");
  expect(await game.board()).toMatch(/^(AB|BA)$/);
});
