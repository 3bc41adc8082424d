import minifyHTMLLiterals from "@lit-labs/rollup-plugin-minify-html-literals";
import { defineConfig } from "rolldown";

const entries = {
  game: "game",
  parts: "parts",
  "show-parts": "show-parts",
  wordguess: "wordguess",
  cannon: "cannon",
  player: "player",
  homework: "homework",
  class: "class",
  strings: "strings",
};
// Inside an `svg` template, a tag that lost its slash would swallow all that follows it.
const options = { minifyOptions: { keepClosingSlash: true } };
const shared = { platform: "browser", plugins: [minifyHTMLLiterals({ failOnError: true, options })] };

// Each game is built on its own, so that its page downloads nothing of the others.
// This is not left to tsup, which puts all that a package's index could reach into the first download.
const standalone = Object.entries(entries).map(([name, entry]) => ({
  ...shared,
  input: { [`word-peril-${name}`]: `src/${entry}.ts` },
  // Chunks must not import the entry: with `?v=2` on its address, they would get a second copy.
  preserveEntrySignatures: "strict",
  output: {
    dir: "dist/standalone",
    // A server that is open to phones serves their files, and no others, by this prefix.
    chunkFileNames: `${name}-[hash:8].js`,
    hashCharacters: "base36",
    minify: true,
    // The licences are in THIRD-PARTY-NOTICES.md, in the same folder.
    comments: false,
    // One file packs smaller than the many that lazy chunks would otherwise split off.
    codeSplitting: { groups: [{ name, tags: ["$initial"] }] },
  },
}));

// A page that is opened from disk can load no other file.
const packed = ["peril", "wordguess", "cannon", "homework"].map((game) => ({
  ...shared,
  input: `src/packed/${game}.ts`,
  output: { file: `dist/packed/${game}.js`, minify: true, codeSplitting: false },
}));

export default defineConfig([...standalone, ...packed]);
