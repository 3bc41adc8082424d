import { expect, test } from "vitest";
import { eraserRound, gameOn, perilFile, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();
const events = (game) =>
  game.element.evaluate(({ view }) => `${view.round.usedLetters.join("")} ${view.last.type}`);
const sendKey = (game, init) => game.element.dispatchEvent("keydown", init);

test("Pause, Ctrl+Z, Cmd+Z and the button all undo, and Shift redoes", async () => {
  const game = await eraserRound(world);
  await game.press(..."pnkrs", "Pause", "Control+z", "Meta+z");
  await game.click("Undo");
  await game.press("Control+Shift+z");
  expect(await events(game)).toBe("PN letterFound");
});

test("Ctrl+Z in the solve bar belongs to its text while it has some", async () => {
  const game = await eraserRound(world);
  await game.press("r", "Tab", "x", "Control+z");
  expect([await events(game), await game.page.getByRole("textbox").inputValue()]).toEqual([
    "R letterFound",
    "",
  ]);
  await game.press("Control+z");
  expect(await events(game)).toBe(" roundStarted");
});

test("shortcuts are no guesses, but AltGr letters are", async () => {
  const game = await eraserRound(world);
  for (const init of [
    { key: "r", ctrlKey: true },
    { key: "l", metaKey: true },
    { key: "d", altKey: true },
    { key: "d", altKey: true, ctrlKey: true },
    { key: "7" },
  ])
    await sendKey(game, init);
  await sendKey(game, { key: "ś", ctrlKey: true, altKey: true, modifierAltGraph: true });
  expect(await events(game)).toBe("S letterFound");
});

test("a held key is one guess", async () => {
  const game = await eraserRound(world);
  for (let repeat = 0; repeat < 3; repeat++) await game.page.keyboard.down("r");
  expect(await events(game)).toBe("R letterFound");
});

test("after a click on a letter, Enter and Space do not play it again, and one Tab reaches the solve bar", async () => {
  const game = await eraserRound(world);
  await game.click("R");
  await game.press("Enter", "Space");
  expect(await events(game)).toBe("R letterFound");
  await game.solve("pink eraser");
  await game.hasScores("400* 0 0");
});

test("a dead key and then E is one guess", async () => {
  const game = await eraserRound(world);
  await sendKey(game, { key: "Dead" });
  await sendKey(game, { key: "é" });
  expect(await events(game)).toBe("E letterFound");
});

test("the Enter that confirms IME input is no solve, and neither is an entry with no letters", async () => {
  const game = await eraserRound(world);
  await game.press("Tab", "x");
  await sendKey(game, { key: "Enter", isComposing: true });
  await sendKey(game, { key: "Enter", keyCode: 229 });
  await game.press("Backspace", "?", "Enter");
  await game.shows("A solve needs at least one letter.");
  expect(await events(game)).toBe(" roundStarted");
});

test("no key is lost while slow storage draws a puzzle", async () => {
  world.server.put("/desk.peril", perilFile("pink eraser"));
  const slow = `<script>const later = (job) => new Promise((done) => setTimeout(() => done(job()), 100));
    document.querySelector("word-peril-game").storage = { getItem: (key) => later(() => localStorage.getItem(key)), setItem: (key, value) => later(() => localStorage.setItem(key, value)) }</script>`;
  const game = gameOn(
    await world.open(
      world.put(`<word-peril-game src="/desk.peril" players="A" autofocus></word-peril-game>${slow}`),
    ),
  );
  await game.shows("available");
  await game.press("Enter", "Enter", "n", "r");
  await game.solve("pink eraser");
  await game.hasScores("400*");
});

test("touch alone runs a whole game", async () => {
  world.server.put("/desk.peril", perilFile("pink eraser"));
  const context = await world.context({
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
  });
  const game = gameOn(
    await world.open(
      world.put('<word-peril-game src="/desk.peril" players="A, B"></word-peril-game>'),
      context,
    ),
  );
  await game.shows("available");
  for (const name of [
    "Play",
    "Start",
    "Next puzzle",
    "R",
    "Z",
    "Undo",
    "Pass",
    "Wrong",
    "Right",
    "End game",
  ]) {
    await game.page.getByRole("button", { name, exact: true }).tap();
  }
  await game.hasScores("400* -200");
  await game.shows("A wins!");
});
