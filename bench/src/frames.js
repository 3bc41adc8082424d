import { withElement } from "./browser.js";
import { printTable } from "./measure.js";

/** The frame rate over five seconds, and the fewest words on screen meanwhile. */
function sample(element) {
  return element.evaluate(async (game) => {
    const frames = [await new Promise(requestAnimationFrame)];
    let words = Infinity;
    while (frames.at(-1) - frames[0] < 5000) {
      frames.push(await new Promise(requestAnimationFrame));
      words = Math.min(words, game.view?.words.length ?? 0);
    }
    const late = frames.filter((time, index) => time - frames[index - 1] > 25).length;
    return {
      words,
      "frames a second": (((frames.length - 1) * 1000) / (frames.at(-1) - frames[0])).toFixed(1),
      "late frames": late,
    };
  });
}

export async function frames() {
  await withElement(
    "word-peril-cannon",
    'src="/letters.txt" aim-assist',
    async ({ page, server, open, element }) => {
      server.put("/letters.txt", "at be go hi in it me no on up we".replaceAll(" ", "\n"));
      await open();
      const idle = await sample(element);
      await element.evaluate(
        (game) => (game.rules = { lives: 1e6, interval: 0.01, fallTime: 8, rampTime: 1e6 }),
      );
      await page.keyboard.press("Enter");
      await page.waitForTimeout(8000);
      printTable("Word Cannon's frame rate", [
        { screen: "welcome", ...idle },
        { screen: "a full sky", ...(await sample(element)) },
      ]);
    },
  );
}
