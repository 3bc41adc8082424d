import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/puzzles.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  dts: true,
  clean: true,
});
