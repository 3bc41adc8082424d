import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { overflows, violations } from "../../../../../tests/support/every-element";
import { gameOn, perilFile, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();

async function round(players, options) {
  world.server.put("/desk.peril", perilFile("pink eraser"));
  const markup = `<style>body { margin: 0 } h1 { position: absolute } word-peril-game { height: 100vh }</style><word-peril-game src="/desk.peril" players="${players}"></word-peril-game>`;
  return gameOn(await world.open(world.put(markup), await world.context(options))).startRound();
}

test("results are saved as CSV with the log, printed, and kept until they are deleted", async () => {
  const game = await round("=1+1, Zoë");
  await game.press("z", "Shift+ArrowUp", "Escape");
  await game.shows("Zoë wins! 1 Zoë 300 2 =1+1 -50");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.press("s")]);
  expect(
    readFileSync(await download.path(), "utf8")
      .split("\n")
      .slice(0, 7),
  ).toEqual([
    "\uFEFFPlace,Name,Score",
    "1,Zoë,300",
    "2,'=1+1,-50",
    "",
    "Round,What happened,'=1+1,Zoë",
    "1,Round 1: THING,0,0",
    "1,No Z for =1+1. −50.,-50,0",
  ]);
  await game.press("p");
  await expect
    .poll(() => game.page.frames()[1]?.locator("td").allTextContents())
    .toEqual(["1", "Zoë", "300", "2", "=1+1", "-50"]);

  await game.press("Enter");
  await game.saved();
  await game.page.reload();
  await game.fromMenu("Past games");
  await game.page.getByText("Zoë wins!").click();
  await game.shows("2. =1+1: -50");
  expect(await violations(game.page)).toEqual([]);
  await game.click("Delete");
  await game.press("Enter");
  await game.shows("No game has ended yet.");
});

test("where the clipboard refuses, the result is shown to be copied by hand", async () => {
  const game = await round("A, B");
  await game.page.evaluate(() => delete Navigator.prototype.clipboard);
  await game.press("Shift+ArrowUp", "Escape", "c");
  await game.shows("1. A: 300 2. B: 0");
});

const longNames = [..."ABCDEFGH"].map((last) => `AlexandrWhitmoreman${last}`);

/** Text that its box cuts off or that is too small to read, and targets that are too low for a finger. */
const faults = (element, isTouch) =>
  element.evaluate(({ shadowRoot }, isTouch) => {
    const parts = (selector) => [...shadowRoot.querySelectorAll(`:is(${selector}):not([inert] *)`)];
    // A tall font reaches past its line, which hides nothing unless the box clips.
    const isCut = (part) =>
      part.scrollWidth > part.clientWidth + 1 ||
      (getComputedStyle(part).overflowY !== "visible" && part.scrollHeight > part.clientHeight + 4);
    return [
      ...parts(".name, h2, .log li").filter(isCut),
      ...parts(".name, button, .log li").filter((part) => parseFloat(getComputedStyle(part).fontSize) < 9),
      ...parts("button").filter((part) => isTouch && part.offsetHeight < 44),
    ].map((part) => part.textContent.trim());
  }, isTouch);

test.each([
  [390, 844, true],
  [844, 390, true],
  [1024, 768, true],
  [1920, 1080, false],
])(
  "at %i × %i, eight long names, a four-way tie and the log can be read, and the board stays put",
  async (width, height, hasTouch) => {
    const game = await round(longNames, {
      viewport: { width, height },
      hasTouch,
      isMobile: hasTouch,
      reducedMotion: "reduce",
    });
    const check = async (text) => {
      await game.shows(text);
      expect([...(await faults(game.element, hasTouch)), ...(await overflows(game.element))]).toEqual([]);
    };
    const board = () => game.element.locator(".board").boundingBox();
    const before = await board();
    await game.press("z");
    await check("No Z");
    await game.press("Shift+ArrowUp");
    await check("solves it");
    expect(await board()).toEqual(before);
    await game.press("F8");
    await check("Newest first");
    await game.element.evaluate(({ session }) =>
      [2, 4, 7].forEach((player) => session.send({ type: "adjustScore", player, points: 300 })),
    );
    await game.press("Escape", "pause", "Escape");
    await check(`A tie! ${longNames[1]}, ${longNames[2]}, ${longNames[4]}, and ${longNames[7]} win!`);
  },
);

test("the demo opens on the three games, with Word Peril one key away", async () => {
  const page = await world.open("/index.html");
  expect([await page.getByRole("heading", { level: 2 }).allTextContents(), await violations(page)]).toEqual([
    ["Word Peril", "Wordguess", "Word Cannon"],
    [],
  ]);
  await page.keyboard.press("Enter");
  await gameOn(page).shows("available");
  expect(await gameOn(page).element.getAttribute("storage-key")).toBe("demo");
});
