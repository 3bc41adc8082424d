import { defineConfig } from "rolldown";

export const entry = {
  index: "src/index.ts",
  wordguess: "src/wordguess/index.ts",
  cannon: "src/cannon/index.ts",
  variants: "src/peril/variants/index.ts",
  browser: "src/browser/index.ts",
  editor: "src/editor/index.ts",
  results: "src/results/index.ts",
  homework: "src/homework/index.ts",
  room: "src/peril/room/index.ts",
  relay: "src/peril/relay/index.ts",
  computer: "src/peril/computer/index.ts",
  "on-demand": "src/peril/puzzleset/load-on-demand.ts",
};

// The ES modules: a file for each source file, because bundlers drop and defer whole files best.
export default defineConfig({
  input: entry,
  platform: "browser",
  external: ["socket.io-client"],
  // An inlined constant leaves a bare import behind, which esbuild warns our users about.
  optimization: { inlineConst: false },
  treeshake: { moduleSideEffects: false },
  output: {
    dir: "dist",
    preserveModules: true,
    preserveModulesRoot: "src",
    // npm leaves any folder named node_modules out of a package.
    entryFileNames: ({ name }) => `${name.replace(/^.*node_modules\//, "vendor/")}.js`,
  },
});
