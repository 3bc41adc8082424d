import minifyHTMLLiterals from "@lit-labs/rollup-plugin-minify-html-literals";
import { defineConfig } from "rolldown";

const entries = { game: "game", wordguess: "wordguess", cannon: "cannon", strings: "peril/default-strings" };

// The standalone files. Each game is built on its own, so that its page downloads nothing of the others.
// This is not left to tsup, which puts all that a package's index could reach into the first download.
export default defineConfig(
  Object.entries(entries).map(([game, entry]) => ({
    input: { [`word-peril-${game}`]: `src/${entry}.ts` },
    platform: "browser",
    plugins: [minifyHTMLLiterals({ failOnError: true })],
    // Chunks must not import the entry: with `?v=2` on its address, they would get a second copy.
    preserveEntrySignatures: "strict",
    output: { dir: "dist/standalone", chunkFileNames: "[name]-[hash].js", minify: true,
 // One file packs smaller than the many that lazy chunks would otherwise split off.
 codeSplitting: { groups: [{ name: game, tags: ["$initial"] }] } },
  })),
);
