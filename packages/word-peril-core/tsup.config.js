import { defineConfig } from "tsup";
import { entry } from "./rolldown.config.js";

// The few library functions that the core uses are bundled, so that it has no runtime dependency
// and its CommonJS build can use libraries that ship only as ES modules.
export default defineConfig({
  entry,
  format: "cjs",
  // So that no library brings in a module of Node's.
  platform: "browser",
  dts: true,
  clean: true,
  treeshake: true,
  esbuildOptions(options) {
    options.mainFields = ["module", "main"];
  },
});
