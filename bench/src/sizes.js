import { once } from "node:events";
import { createServer } from "node:http";
import { attachRelay } from "word-peril-server";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { engineFiles } from "./actions.js";
import { withElement } from "./browser.js";
import { printTable } from "./measure.js";

const files = {
  ".peril": '{ "Desk": { "thing": ["pink eraser"] } }',
  "CSV or text": "Clue,Puzzle\nThing,pink eraser",
  "other JSON": '[{ "category": "thing", "phrase": "pink eraser" }]',
};

const gzipped = (bytes) => gzipSync(bytes, { level: 9 }).length;

async function bundled(contents) {
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    absWorkingDir: import.meta.dirname,
    bundle: true,
    minify: true,
    format: "esm",
    write: false,
    // The one path that Node can import is CommonJS, which a bundler cannot shake.
    alias: { "boardgame.io/dist/cjs/client.js": "boardgame.io/client" },
  });
  return gzipped(outputFiles[0].contents);
}

/** Gzipped bytes of the five functions that a game needs. */
export const engineSize = () =>
  bundled('export { applyAction, createGame, redo, undo, viewGame } from "word-peril-core";');

/** Gzipped bytes of the standalone file with the board, the letters and the scoreboard. */
export const partsSize = () =>
  withElement("word-peril-board", "", async ({ page, server }) => {
    const scripts = [];
    page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
    await page.goto(
      server.put("/parts.html", '<script type="module" src="/standalone/word-peril-parts.js"></script>'),
    );
    return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipped(body), 0);
  });

/** Gzipped bytes of every script that Chromium fetches to play a round from `src`. */
export function pageSize(file = files[".peril"]) {
  return withElement(
    "word-peril-game",
    'src="/desk" players="Ana"',
    async ({ page, server, open, element }) => {
      const scripts = [];
      page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
      server.put("/desk", file);
      await open();
      await element.locator(".count", { hasText: "available" }).waitFor();
      for (const key of ["Enter", "Enter", "n", "r"]) await page.keyboard.press(key);
      await page.waitForFunction(
        (game) => game.view?.players[0].score === 100,
        await element.elementHandle(),
      );
      return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipped(body), 0);
    },
  );
}

/** Gzipped bytes of every script that a phone fetches to take its turn in a wheel game. */
export async function phoneSize() {
  const site = createServer();
  const relay = await attachRelay(site);
  await once(site.listen(0, "127.0.0.1"), "listening");
  const address = `server="http://127.0.0.1:${site.address().port}"`;
  return withElement(
    "word-peril-game",
    `${address} hostless players="Ana" variant="wheel"`,
    async ({ page, server, open, element }) => {
      await open();
      const { code } = await element.evaluate((game) => game.openRoom());
      const phone = await page.context().browser().newPage();
      const scripts = [];
      phone.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
      await phone.goto(
        server.put(
          "/phone.html",
          `<script type="module" src="/standalone/word-peril-player.js"></script><word-peril-player ${address} room="${code}" name="Ana"></word-peril-player>`,
        ),
      );
      await phone.getByRole("button", { name: "Spin" }).click();
      return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipped(body), 0);
    },
  ).finally(() => relay.close());
}

export async function sizes() {
  const rows = [["Word Peril's five functions", await engineSize()]];
  for (const [form, file] of Object.entries(files))
    rows.push([`a page whose src is ${form}`, await pageSize(file)]);
  rows.push(["the three parts", await partsSize()]);
  rows.push(["a phone in a wheel game", await phoneSize()]);
  for (const [name, file] of Object.entries(engineFiles))
    if (name !== "Word Peril") rows.push([name, await bundled(`export * from "./engines/${file}.js";`)]);
  printTable(
    "Minified and gzipped",
    rows.map(([script, bytes]) => ({ script, kB: (bytes / 1000).toFixed(2) })),
  );
}
