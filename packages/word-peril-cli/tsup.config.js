import { defineConfig } from "tsup";

export default defineConfig({
  entry: { "word-peril": "src/word-peril/main.ts" },
  format: "esm",
  platform: "node",
  removeNodeProtocol: false,
  clean: true,
});
