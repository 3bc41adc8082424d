import { expect, test } from "vitest";
import { violations } from "../../../../../tests/support/every-element";
import { useBrowser } from "../../../../../tests/support/game-page";
import { applyAction, createGame, viewGame } from "../../../../word-peril-core/src";

const world = useBrowser();
const start = { type: "startRound", puzzle: { clue: "Thing", text: "pink eraser" } };
const game = [start, ...[..."rz"].map((letter) => ({ type: "guessLetter", letter }))].reduce(
  applyAction,
  createGame({ players: ["Ana", "Ben"] }),
);

async function open(width, style = "") {
  const body = `<style>body { color: #fff; background: #070b24; ${style} }</style><word-peril-board></word-peril-board><word-peril-letters></word-peril-letters><word-peril-scoreboard></word-peril-scoreboard>`;
  const page = await world.open(
    world.put(body, { tag: "word-peril-parts" }),
    await world.context({ viewport: { width, height: 800 }, reducedMotion: "reduce" }),
  );
  const show = (view) =>
    page.evaluate(
      (view) => document.querySelectorAll("main > :not(h1, style)").forEach((part) => (part.view = view)),
      view,
    );
  await show(viewGame(game));
  return { page, show };
}

test("the parts draw a view, speak it, and tell of a letter once for a double click", async () => {
  const { page, show } = await open(900);
  await page.evaluate(() =>
    addEventListener("word-peril-letter", ({ detail }) => (window.heard ??= []).push(detail)),
  );
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 3_600_000);
  await page.getByRole("button", { name: "K", exact: true }).dblclick();
  await page.clock.resume();
  expect([
    await page.evaluate(() => window.heard),
    await page.locator(".score").allTextContents(),
    await violations(page),
  ]).toEqual([["K"], ["50", "0"], []]);
  expect(await page.getByRole("listitem").nth(1).textContent()).toBe(
    "Word 2, 6 tiles: blank, R, blank, blank, blank, R",
  );
  await show(viewGame(applyAction(game, { type: "skipRound" })));
  expect([
    (await page.locator(".tile.shown").allTextContents()).join(""),
    await page.getByRole("button").count(),
  ]).toEqual(["PINKERASER", 0]);
});

test("on a phone the board takes fewer columns, and a transparent tile is clear", async () => {
  const { page } = await open(360, "--word-peril-unused-tile: transparent");
  const background = await page
    .locator(".tile.unused")
    .first()
    .evaluate((tile) => [getComputedStyle(tile).backgroundColor, getComputedStyle(tile).backgroundImage]);
  expect(background).toEqual(["rgba(0, 0, 0, 0)", "none"]);
  expect((await page.locator(".tile.shown").first().boundingBox()).width).toBeGreaterThan(360 / 10);
});
