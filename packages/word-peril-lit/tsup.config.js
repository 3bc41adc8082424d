import { defineConfig } from "tsup";

export default defineConfig({
  entry: {
    index: "src/index.ts",
    wordguess: "src/wordguess.ts",
    cannon: "src/cannon.ts",
    player: "src/player.ts",
    homework: "src/homework.ts",
    class: "src/class.ts",
    parts: "src/parts.ts",
    "show-parts": "src/show-parts.ts",
  },
  format: "esm",
  platform: "browser",
  dts: true,
  clean: true,
});
