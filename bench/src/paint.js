import assert from "node:assert/strict";
import { withElement } from "./browser.js";
import { formats } from "./files.js";
import { printTable } from "./measure.js";

/** In the page: from each key's own timestamp to the end of the first frame that shows its result. */
function watchKeys(game) {
  window.presses = [];
  addEventListener(
    "keydown",
    async ({ key, timeStamp }) => {
      // Asking for frames while it waits would add empty ones, which a player's browser never draws.
      await new Promise((changed) => game.addEventListener("word-peril-change", changed, { once: true }));
      await game.updateComplete;
      await new Promise(requestAnimationFrame);
      // A message posted during a frame arrives once that frame has been laid out and painted.
      const { port1, port2 } = new MessageChannel();
      port1.onmessage = () => window.presses.push({ key, delay: performance.now() - timeStamp });
      port2.postMessage(null);
    },
    true,
  );
}

export async function paint() {
  await withElement(
    "word-peril-game",
    'src="/big.peril" players="Ana, Ben, Cy" minutes="60"',
    async ({ page, server, open, element }) => {
      server.put("/big.peril", formats[".peril"](100_000));
      await open();
      await element.locator(".count", { hasText: "available" }).waitFor();
      for (const key of ["Enter", "Enter"]) await page.keyboard.press(key);
      await page.waitForFunction((game) => game.view, await element.elementHandle());
      await element.evaluate(watchKeys);
      const rounds = 25;
      for (let round = 0; round < rounds; round++) {
        for (const key of "netaoisrldq") {
          await page.keyboard.press(key);
          await page.waitForTimeout(120);
        }
        await element.evaluate((game) => game.session.send({ type: "skipRound" }));
        // The room reads the answer.
        await page.waitForTimeout(1500);
      }
      const presses = await page.evaluate(() => window.presses);
      assert.equal(presses.length, rounds * 11);
      // The game really was being saved if it is back after a reload.
      const last = await element.evaluate((game) => game.session.saved().then(() => game.view.last.type));
      await open();
      await page.waitForFunction(
        ([game, type]) => game.view?.last.type === type,
        [await element.elementHandle(), last],
      );

      const row = (keys, isWanted) => {
        const delays = presses
          .filter(isWanted)
          .map(({ delay }) => delay)
          .sort((a, b) => a - b);
        const at = (share) => delays[Math.ceil(delays.length * share) - 1].toFixed(1);
        const within = delays.filter((delay) => delay <= 2000 / 60).length;
        return {
          keys,
          "median ms": at(0.5),
          "95th percentile": at(0.95),
          "within two frames": `${within} of ${delays.length}`,
        };
      };
      printTable("Key press to paint, with 100,000 puzzles", [
        row("all", () => true),
        row("a letter", ({ key }) => key !== "n"),
        row("N, for a new round", ({ key }) => key === "n"),
      ]);
    },
  );
}
