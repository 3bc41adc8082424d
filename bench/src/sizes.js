import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { engineFiles } from "./actions.js";
import { withElement } from "./browser.js";
import { printTable } from "./measure.js";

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
  return gzipSync(outputFiles[0].contents).length;
}

/** Gzipped bytes of the five functions that a game needs. */
export const engineSize = () =>
  bundled('export { applyAction, createGame, redo, undo, viewGame } from "word-peril-core";');

/** Gzipped bytes of every script that Chromium fetches to play a round from `src`. */
export function pageSize() {
  return withElement(
    "word-peril-game",
    'src="/desk.peril" players="Ana"',
    async ({ page, server, open, element }) => {
      const scripts = [];
      page.on("response", (response) => response.url().endsWith(".js") && scripts.push(response.body()));
      server.put("/desk.peril", '{ "Desk": { "thing": ["pink eraser"] } }');
      await open();
      await element.locator(".count").waitFor();
      for (const key of ["Enter", "Enter", "n", "r"]) await page.keyboard.press(key);
      await page.waitForFunction(
        (game) => game.view?.players[0].score === 100,
        await element.elementHandle(),
      );
      return (await Promise.all(scripts)).reduce((sum, body) => sum + gzipSync(body).length, 0);
    },
  );
}

export async function sizes() {
  const rows = [
    ["Word Peril's five functions", await engineSize()],
    ["a page with src", await pageSize()],
  ];
  for (const [name, file] of Object.entries(engineFiles))
    if (name !== "Word Peril") rows.push([name, await bundled(`export * from "./engines/${file}";`)]);
  printTable(
    "Minified and gzipped",
    rows.map(([script, bytes]) => ({ script, kB: (bytes / 1000).toFixed(1) })),
  );
}
