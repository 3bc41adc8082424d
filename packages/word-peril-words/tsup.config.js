import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/puzzles.ts", "src/english.ts", "src/indonesian.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  dts: true,
  clean: true,
  splitting: false,
});
