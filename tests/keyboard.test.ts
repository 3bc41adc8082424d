import fc from "fast-check";
import { expect, test } from "vitest";
import { eraserRound, gameOn, perilFile, useBrowser } from "./support/game-page";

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

test(
  "after 5,000 random keys and clicks, the screen equals the engine's view",
  { timeout: 300_000 },
  async () => {
    const keys = [
      ..."abcdefghijklmnnnnopqrrstuvwxyyz1 ",
      ..."Enter Enter Enter Escape Escape Escape Tab Shift+Tab Backspace Pause Control+z Control+Shift+z F2 F4 F8 F9".split(
        " ",
      ),
      ...["ArrowUp", "ArrowDown", "ArrowRight", "End"].map((key) => `Shift+${key}`),
    ];
    const click = fc.tuple(fc.double({ min: 0.01, max: 0.99, noNaN: true }), fc.nat(1000));
    const steps = fc.sample(fc.oneof({ weight: 8, arbitrary: fc.constantFrom(...keys) }, click), {
      numRuns: 5000,
      seed: 1914,
      unbiased: true,
    });
    const context = await world.context({ viewport: { width: 640, height: 400 } });
    await context.addInitScript(() => {
      // The same puzzles on every run, and no dialog that only a person could close.
      let state = 1;
      Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
      Element.prototype.requestFullscreen = async () => undefined;
    });
    const game = gameOn(
      await world.open(
        world.put('<word-peril-game players="A, B, C" minutes="0" autofocus></word-peril-game>'),
        context,
      ),
    );
    const { page } = game;
    await game.shows("available");
    const phases = new Set();
    const compare = async (element) => {
      await element.session.saved();
      await element.updateComplete;
      const { view, shadowRoot } = element;
      const texts = (selector) =>
        [...shadowRoot.querySelectorAll(selector)].map((part) => part.textContent.trim());
      const tiles = [...shadowRoot.querySelectorAll(".play .tile")].map(
        (tile) => tile.textContent || tile.classList[1],
      );
      const current = [...shadowRoot.querySelectorAll("li.player")].findIndex((player) =>
        player.matches(".current"),
      );
      const round = view?.round;
      return {
        phase: view?.phase,
        screen: [texts(".name"), texts(".score"), tiles, texts(".letters .used").sort(), current],
        engine: [
          view?.players.map(({ name }) => name.trim()) ?? [],
          view?.players.map(({ score }) => String(score)) ?? [],
          round?.tiles.flat().map((tile) => tile.text ?? tile.kind) ?? [],
          round?.usedLetters.toSorted() ?? [],
          round ? view.currentPlayer : -1,
        ],
      };
    };
    const element = await game.element.elementHandle();
    for (const [index, step] of steps.entries()) {
      if (typeof step === "string") await page.keyboard.press(step);
      else {
        const point = await element.evaluate(({ shadowRoot }, [across, choice]) => {
          const targets = shadowRoot.querySelectorAll(
            ":is(.stage, button, input:not([hidden])):not([inert] *)",
          );
          const { x, y, width, height } = targets[choice % targets.length].getBoundingClientRect();
          return [x + width * across, y + height / 2];
        }, step);
        await page.mouse.click(...point);
      }
      if (index % 20 !== 19) continue;
      const { phase, screen, engine } = await element.evaluate(compare);
      expect(screen).toEqual(engine);
      phases.add(phase);
    }
    expect(phases).toEqual(new Set([undefined, "scores", "round", "over"]));
  },
);
