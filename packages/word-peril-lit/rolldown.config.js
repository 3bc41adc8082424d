import minifyHTMLLiterals from "@lit-labs/rollup-plugin-minify-html-literals";
import { defineConfig } from "rolldown";
import { minify } from "terser";

const entries = {
  game: "game",
  wordguess: "wordguess",
  cannon: "cannon",
  player: "player",
  strings: "peril/default-strings",
};
const shared = { platform: "browser", plugins: [minifyHTMLLiterals({ failOnError: true })] };

// After Rolldown's own pass, this takes another half kilobyte from Word Peril's first download.
const squeeze = {
  name: "squeeze",
  async generateBundle(_, files) {
    const first = Object.values(files).find(({ name }) => name === "game");
    if (!first) return;
    // "Unsafe" assumes that the page has left the built-in objects alone.
    const compress = {
      passes: 2,
      unsafe: true,
      unsafe_arrows: true,
      lhs_constants: false,
      keep_fargs: false,
    };
    // The licences are in THIRD-PARTY-NOTICES.md, in the same folder.
    const format = { comments: false };
    first.code = (await minify(first.code, { module: true, ecma: 2020, compress, format })).code;
  },
};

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
    chunkFileNames: `${name}-[hash:6].js`,
    hashCharacters: "base36",
    minify: true,
    topLevelVar: true,
    plugins: [squeeze],
    // One file packs smaller than the many that lazy chunks would otherwise split off.
    codeSplitting: { groups: [{ name, tags: ["$initial"] }] },
  },
}));

// A page that is opened from disk can load no other file.
const packed = ["peril", "wordguess", "cannon"].map((game) => ({
  ...shared,
  input: `src/${game}/packed.ts`,
  output: { file: `dist/packed/${game}.js`, minify: true, codeSplitting: false },
}));

export default defineConfig([...standalone, ...packed]);
