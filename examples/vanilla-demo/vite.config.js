import { cpSync, readdirSync } from "node:fs";
import { defineConfig } from "vite";
import { attachRelay } from "word-peril-server";

const pages = readdirSync(import.meta.dirname).filter((name) => name.endsWith(".html"));

const extras = {
  name: "extras",
  // The word lists' licences must go wherever the built demo does.
  writeBundle() {
    cpSync("node_modules/word-peril-lit/THIRD-PARTY-NOTICES.md", "dist/THIRD-PARTY-NOTICES.txt");
    cpSync("node_modules/word-peril-lit/dist/packed", "dist/packed", { recursive: true });
  },
  // After Vite has added its own handler, which the relay must come before.
  configurePreviewServer: ({ httpServer }) =>
    void httpServer.once("listening", () => attachRelay(httpServer)),
};

export default defineConfig({
  base: "./",
  appType: "mpa",
  plugins: [extras],
  build: { rolldownOptions: { input: pages } },
});
