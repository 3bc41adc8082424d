import { describe, expect, test } from "vitest";
import {
  eraserRound,
  gameOn,
  perilFile,
  stopClock,
  useBrowser,
} from "../../../../../tests/support/game-page";

const world = useBrowser();
const phone = { hasTouch: true, isMobile: true, viewport: { width: 390, height: 844 } };
const viewOf = (game) => game.element.evaluate((element) => element.view);

async function open(attributes = "", { after = "", context } = {}) {
  world.server.put("/desk.peril", perilFile("pink eraser", "blue pen"));
  const game = gameOn(
    await world.open(
      world.put(`<word-peril-game src="/desk.peril" autofocus ${attributes}></word-peril-game>${after}`),
      context,
    ),
  );
  await game.shows("available");
  return game;
}

describe.each([
  ["click", {}],
  ["tap", phone],
])("a double %s", (kind, options) => {
  test("is one action on every button of a game", async () => {
    world.server.put("/desk.peril", perilFile("pink eraser", "red kite", "dark room"));
    const game = gameOn(
      await world.open(
        world.put('<word-peril-game src="/desk.peril" players="A, B"></word-peril-game>'),
        await world.context(options),
      ),
    );
    await game.shows("available");
    await game.page.evaluate(() =>
      addEventListener("word-peril-change", ({ detail }) => (window.heard ??= []).push(detail.last?.type)),
    );
    // The guard against a second press is an animation, held still here so that the machine's speed plays no part.
    const devTools = await game.page.context().newCDPSession(game.page);
    const animate = (playbackRate) => devTools.send("Animation.setPlaybackRate", { playbackRate });
    const letPass = (milliseconds) =>
      game.element.evaluate(({ shadowRoot }, milliseconds) => {
        for (const animation of shadowRoot.getAnimations()) animation.currentTime += milliseconds;
      }, milliseconds);
    const twice = async (name) => {
      await game.button(name).click({ trial: true });
      const { x, y, width, height } = await game.button(name).boundingBox();
      const press =
        kind === "tap"
          ? (...at) => game.page.touchscreen.tap(...at)
          : (...at) => game.page.mouse.click(...at);
      await animate(0);
      await press(x + width / 2, y + height / 2);
      await letPass(250);
      await press(x + width / 2 + 3, y + height / 2);
      await animate(1);
    };
    for (const name of [
      "Play",
      "Start",
      "Next puzzle",
      "R",
      "Wrong",
      "Right",
      "Next puzzle",
      "Menu",
      "Skip",
      "End game",
    ])
      await twice(name);
    await game.shows("wins!");
    expect(await game.page.evaluate(() => window.heard.slice(1).join(" "))).toBe(
      "roundStarted letterFound solveMissed solved roundStarted roundSkipped gameEnded",
    );
  });
});

test("Esc twice, a held Esc and Enter twice on End game all leave the results", async () => {
  const context = await world.context();
  await stopClock(context);
  const game = await eraserRound(world, { context });
  await game.press("Shift+ArrowUp", "Escape");
  await context.clock.runFor(250);
  await game.press("Escape");
  await game.shows("A wins!");
  await game.press("Control+z");
  for (let repeat = 0; repeat < 4; repeat++)
    await game.page.keyboard.down("Escape").then(() => context.clock.runFor(150));
  await game.page.keyboard.up("Escape");
  await game.shows("A wins!");
  await game.press("Control+z");
  await game.button("End game").focus();
  await game.press("Enter", "Enter");
  await game.shows("A wins!");
  await context.clock.runFor(410);
  await game.press("Enter");
  await game.shows("available");
});

test("N twice starts a round and guesses nothing, while a quick host's keys all count", async () => {
  const context = await world.context();
  await stopClock(context);
  const game = await open('players="A, B"', { context });
  await game.press("Enter", "Enter", "n");
  await context.clock.runFor(250);
  await game.press("n", "e", "p", "z");
  await expect.poll(async () => (await viewOf(game))?.round?.usedLetters).toEqual(["E", "P", "Z"]);
});

test("one letter in the solve bar is a guess, and Shift+↑ in the empty bar is Right", async () => {
  const game = await eraserRound(world);
  await game.solve("s");
  await game.hasScores("50* 0 0");
  await game.press("Tab", "Shift+ArrowUp");
  await game.hasScores("350* 0 0");
});

test("the field that Add a player makes takes the typing", async () => {
  const game = await open('players="A, B, C"');
  await game.press("Enter");
  await game.click("Add a player");
  await game.press(..."Di", "Enter");
  await game.shows("opens");
  expect((await viewOf(game)).players.map(({ name }) => name)).toEqual(["A", "B", "C", "Di"]);
});

test("after Enter on the first name there is a way back, and two players cannot share a name", async () => {
  const game = await open();
  await game.press("Enter", ..."Ana", "Enter");
  await game.click("Back to the names");
  await game.page.getByLabel("Player 2").fill("ana ");
  await game.press("Enter");
  await game.shows("Two players are called ana.");
  expect(await viewOf(game)).toBeUndefined();
});

test("the page's own shortcut takes nothing that is typed or guessed", async () => {
  const game = await open("", {
    after: `<script>for (const type of ["keydown", "keypress"]) addEventListener(type, (event) => { if (event.key === "s") { event.preventDefault(); window.fired = true } })</script>`,
  });
  await game.press("Enter", "Tab", ..."horse", "Enter", "n", "s");
  await expect.poll(async () => (await viewOf(game))?.round?.usedLetters).toEqual(["S"]);
  expect([(await viewOf(game)).players[0].name, await game.page.evaluate(() => window.fired)]).toEqual([
    "horse",
    undefined,
  ]);
});

test("' and / in a round are kept from the browser's quick find", async () => {
  const game = await eraserRound(world);
  const reachesBrowser = (key) =>
    game.element.evaluate(
      (element, key) => element.dispatchEvent(new KeyboardEvent("keydown", { key, cancelable: true })),
      key,
    );
  expect([await reachesBrowser("'"), await reachesBrowser("/"), await reachesBrowser("F5")]).toEqual([
    false,
    false,
    true,
  ]);
});

test("a dead key that the browser does not join to its letter still gives Ó", async () => {
  world.server.put("/pl.peril", JSON.stringify({ Dom: { $language: "pl", rzecz: ["stół"] } }));
  const game = await gameOn(
    await world.open(world.put('<word-peril-game src="/pl.peril" players="A"></word-peril-game>')),
  ).startRound();
  for (const key of ["Dead", "o", "o"]) await game.element.dispatchEvent("keydown", { key });
  expect((await viewOf(game)).round.usedLetters).toEqual(["Ó", "O"]);
});

test("after a click outside, a hint says to click the game", async () => {
  const game = await eraserRound(world);
  const hint = game.page.getByText("Click the game");
  expect(await hint.isVisible()).toBe(false);
  await game.page.getByRole("heading", { name: "Test" }).click();
  expect(await hint.isVisible()).toBe(true);
});

test("each log row has the name of its time, arrows make one correction, and the next game keeps the name", async () => {
  const game = await (await open('players="A, B"')).startRound();
  await game.press("z", "F2");
  for (const name of ["Ann", "Anna"])
    await game.page
      .getByLabel("Player 1")
      .fill(name)
      .then(() => game.press("Enter"));
  await game.page.getByLabel("Score of B").focus();
  await game.press("ArrowUp", "ArrowUp", "ArrowUp", "Escape", "F8");
  await game.shows(
    "B's score is corrected. +3. Score of B: 3 The name is now Anna. The name is now Ann. No Z for A.",
  );
  await game.press("Escape", "Shift+End", "Escape", "Enter");
  expect(await game.page.getByLabel("Player 1").inputValue()).toBe("Anna");
});

test("a wake lock that was refused is asked for again at the next key, and interrupted sound is resumed", async () => {
  const context = await world.context();
  await context.addInitScript(() => {
    if (!navigator.wakeLock) return;
    navigator.wakeLock.request = async () => {
      if (!window.isAllowed) throw new DOMException("No gesture", "NotAllowedError");
      window.isAwake = true;
      return { release() {} };
    };
    Object.defineProperty(AudioContext.prototype, "state", { get: () => "interrupted" });
    AudioContext.prototype.resume = async () => (window.isResumed = true);
  });
  const game = await eraserRound(world, { context });
  await game.page.evaluate(() => (window.isAllowed = true));
  await game.press("Shift");
  expect(await game.page.evaluate(() => [window.isAwake, window.isResumed])).toEqual([true, true]);
});
