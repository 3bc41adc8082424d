import { defineConfig } from "tsup";

const node = { platform: "node", shims: true, removeNodeProtocol: false };

export default defineConfig([
  { ...node, entry: { index: "src/index.ts" }, format: ["esm", "cjs"], dts: true },
  { ...node, entry: { "word-peril": "src/word-peril/main.ts" }, format: "esm" },
  // One CommonJS file with the engine inside starts fastest.
  { ...node, entry: { wordguess: "src/wordguess/main.ts" }, format: "cjs", noExternal: [/^word-peril-core/] },
]);
