import { defineConfig } from "tsup";

export default defineConfig({
  entry: ["src/puzzles.ts", "src/english.ts", "src/indonesian.ts", "src/glossary.ts", "src/trivia.ts"],
  format: ["esm", "cjs"],
  platform: "neutral",
  dts: true,
  clean: true,
  splitting: false,
});
