import { build } from "esbuild";
import { describe } from "vitest";
import { inRepo } from "../support/browser.js";
import { useBrowser } from "../support/game-page";
import { conforms, four } from "./conforms";

const world = useBrowser();

async function openTab(context) {
  const contents = `import { indexedDbStorage } from "../../packages/word-peril-core/dist/browser.js";
    import { contract } from "./contract.js";
    import { drawShare } from "./draw.js";
    Object.assign(window, { run: (name) => contract[name].run(indexedDbStorage), draw: () => drawShare(indexedDbStorage) });`;
  const stdin = { contents, resolveDir: inRepo("tests/storage") };
  const { outputFiles } = await build({ stdin, bundle: true, format: "esm", write: false });
  world.server.put("/storage.js", outputFiles[0].text);
  return world.open(world.put('<script type="module" src="/storage.js"></script>'), context);
}

describe("IndexedDB, in tabs", () =>
  conforms({
    run: async (name) => (await openTab()).evaluate((name) => window.run(name), name),
    async drawTogether() {
      const context = await world.context();
      const tabs = await four(() => openTab(context));
      return Promise.all(tabs.map((tab) => tab.evaluate(() => window.draw())));
    },
  }));
