import { withElement } from "./browser.js";
import { formats } from "./files.js";
import { printTable, times } from "./measure.js";

/** From a key in the list editor to the frame that shows it. */
export async function typing() {
  const rows = [];
  for (const count of [100, 100_000])
    await withElement("word-peril-game", "", async ({ page, open, element }) => {
      await open();
      await element.evaluate((game) => game.ready);
      await page.keyboard.press("e");
      const text = formats.CSV(count);
      await page.locator(".entries").waitFor();
      await page
        .locator(".list-picker")
        .setInputFiles({ name: "a.csv", mimeType: "text/csv", buffer: Buffer.from(text) });
      await page.getByRole("button", { name: "Import", exact: true }).click();
      await page.getByLabel("Answer, row 1", { exact: true }).focus();
      const delays = [];
      for (const key of "abcdefghijklmnopqrstu") {
        const start = performance.now();
        await page.keyboard.press(key);
        await page.evaluate("new Promise((shown) => requestAnimationFrame(() => setTimeout(shown)))");
        delays.push(performance.now() - start);
      }
      const median = delays.sort((a, b) => a - b)[10];
      rows.push({
        rows: count,
        ms: Math.round(median),
        ratio: times(median / (rows[0]?.ms ?? median)),
      });
    });
  printTable("A key in the list editor", rows);
}
