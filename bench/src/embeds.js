import { gzipSync } from "node:zlib";
import { launch, readRepoFile, serve } from "../../tests/support/browser.js";
import { withElement } from "./browser.js";
import { printTable } from "./measure.js";

const pages = [
  "README.md",
  "docs/daily.md",
  "docs/embedding.md",
  "docs/examples.md",
  "docs/rooms.md",
  "docs/tutorial.md",
  "packages/word-peril-lit/README.md",
];

/** The cumulative layout shift of each example in the manual, between two paragraphs, when its script comes late. */
async function shifts() {
  const [browser, server] = await Promise.all([launch(), serve()]);
  server.put("/office.peril", '{"Desk":{"Thing":["pen"]}}');
  const rows = [];
  for (const name of pages)
    for (const [, code] of readRepoFile(name).matchAll(/^```html\n(.*?)^```/gms))
      for (const width of [390, 1200]) {
        const page = await browser.newPage({ viewport: { width, height: 844 } });
        await page.route("**/*.js", (route) => setTimeout(() => route.continue(), 200));
        const body = code
          .replaceAll("/vendor/word-peril/", "/standalone/")
          .replaceAll("https://rooms.example.org", server.url);
        await page.goto(
          server.put("/post.html", `<!doctype html><p>Before</p>${body}<p>${"After. ".repeat(400)}</p>`),
          { waitUntil: "networkidle" },
        );
        const shift = await page.evaluate(() => {
          const observer = new PerformanceObserver(() => undefined);
          observer.observe({ type: "layout-shift", buffered: true });
          return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
        });
        rows.push({ page: name, width, shift: shift.toFixed(3) });
        await page.close();
      }
  server.close();
  await browser.close();
  return rows;
}

const dailyWordSize = () =>
  withElement("word-peril-wordguess", "daily", async ({ page, open, element }) => {
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
    await open();
    await element.locator(".grid").waitFor();
    return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body, { level: 9 }).length, 0);
  });

export async function embeds() {
  printTable("Today's word, gzipped", [{ kB: ((await dailyWordSize()) / 1000).toFixed(1) }]);
  printTable("Layout shift", await shifts());
}
