import { defineConfig } from "tsup";

export default defineConfig([
  {
    entry: { index: "src/index.ts", wordguess: "src/wordguess.ts", cannon: "src/cannon.ts" },
    format: "esm",
    platform: "browser",
    dts: true,
  },
  {
    entry: {
      "word-peril-game": "src/index.ts",
      "word-peril-wordguess": "src/wordguess.ts",
      "word-peril-cannon": "src/cannon.ts",
    },
    outDir: "dist/standalone",
    format: "esm",
    platform: "browser",
    noExternal: [/./],
    minify: true,
  },
]);
