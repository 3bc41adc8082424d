import { cpSync, readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { createFileStorage } from "word-peril-cli";
import { knowingEnglish } from "word-peril-core/computer";
import { attachRelay, keepHomework, runGames } from "word-peril-server";
import { english } from "word-peril-words/english";
import { writeManual } from "./manual.js";

const pages = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".html"));

const extras = {
  name: "extras",
  // The word lists' licences must go wherever the built demo does.
  writeBundle() {
    cpSync("node_modules/word-peril-lit/THIRD-PARTY-NOTICES.md", "dist/THIRD-PARTY-NOTICES.txt");
    cpSync("node_modules/word-peril-lit/dist/packed", "dist/packed", { recursive: true });
    writeManual("../..", "dist/manual");
  },
  // After Vite has added its own handler, which the relay must come before.
  configurePreviewServer: ({ httpServer }) =>
    void httpServer.once("listening", async () => {
      const storage = createFileStorage("node_modules/.cache/games");
      await runGames(await attachRelay(httpServer), { storage, chooseMove: knowingEnglish(english.answers) });
      await keepHomework(httpServer, { storage });
    }),
};

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [extras],
  build: { rolldownOptions: { input: pages } },
});
