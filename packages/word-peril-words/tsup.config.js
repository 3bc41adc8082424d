import { defineConfig } from "tsup";

export default defineConfig({
  entry: [
    "src/puzzles.ts",
    "src/sets.ts",
    "src/english.ts",
    "src/indonesian.ts",
    "src/by-length.ts",
    "src/glossary.ts",
    "src/trivia.ts",
  ],
  format: ["esm", "cjs"],
  platform: "neutral",
  dts: true,
  clean: true,
  // Each length of a list is a file of its own.
  splitting: true,
  // Otherwise a set's title becomes the name of an export, which breaks the CommonJS build.
  esbuildOptions: (options) => void (options.supported = { "arbitrary-module-namespace-names": false }),
});
