import { defineConfig } from "vitepress";
import { readdirSync } from "node:fs";
import { base, relocate } from "../relocate.js";

const group = (text, pages, collapsed) => ({
  text,
  collapsed,
  items: Object.entries(pages).map(([page, text]) => ({ text, link: `/${page}.html` })),
});
const pagesLike = (pattern, titleOf) =>
  Object.fromEntries(
    readdirSync("generated")
      .map((name) => name.replace(/\.md$/, ""))
      .filter((page) => pattern.test(page))
      .sort()
      .map((page) => [page, titleOf(page)]),
  );

/** Makes each whole page in the manual one that can be edited and played. */
function liveExamples(markdown) {
  const { fence } = markdown.renderer.rules;
  markdown.renderer.rules.fence = (tokens, index, options, page, self) => {
    const { info, content } = tokens[index];
    const shown = fence(tokens, index, options, page, self);
    // A projector needs its host, and phones their relay.
    if (
      info !== "html" ||
      !content.includes("/vendor/word-peril/") ||
      / audience |server=|sendBeacon/.test(content)
    )
      return shown;
    return `<LiveExample code="${encodeURIComponent(content)}" :is-open="${page.relativePath === "examples.md"}">${shown}</LiveExample>`;
  };
}

/** A guide comes before the reference, and Word Peril's API before the other games'. It runs in the browser. */
function boostDocument(id) {
  const [, page] = /([\w.-]+)\.html/.exec(id) ?? [];
  if (/^(hosting|homework|online|on-a-site|tutorial|server|puzzle-files)$/.test(page)) return 2;
  return /^(word-peril-(?!core$)|changes-|about-|example-)/.test(page) ? 0.3 : 1;
}

export default defineConfig({
  title: "Word Peril",
  description: "Three word games, and the TypeScript engine behind them.",
  base,
  srcDir: "generated",
  srcExclude: ["public/**"],
  outDir: "dist",
  metaChunk: true,
  head: [["link", { rel: "icon", href: `${base}icon.svg` }]],
  markdown: {
    attrs: { disable: true },
    languageAlias: { mjs: "js" },
    // As GitHub names them, so that one link works in both places.
    anchor: {
      slugify: (heading) =>
        heading
          .toLowerCase()
          .replace(/[^\w -]/g, "")
          .replaceAll(" ", "-"),
    },
    config: liveExamples,
  },
  transformPageData({ relativePath, frontmatter }) {
    if (relativePath === "examples.md") Object.assign(frontmatter, { aside: false, pageClass: "wide" });
    if (relativePath.startsWith("word-peril-")) frontmatter.outline = [2, 3];
  },
  themeConfig: {
    logo: "/icon.svg",
    search: {
      provider: "local",
      options: { detailedView: true, miniSearch: { searchOptions: { boostDocument } } },
    },
    nav: [
      { text: "Manual", link: "/hosting" },
      { text: "Examples", link: "/examples" },
      { text: "API", link: "/reference" },
      { text: "Demo", link: "/demo/index.html", target: "_self" },
    ],
    sidebar: [
      group("Guides", {
        hosting: "Host an evening",
        homework: "Set homework",
        online: "Play online",
        "on-a-site": "Put a game on a site",
        tutorial: "Build a game",
        server: "Run a server",
        installing: "Installing",
      }),
      group("Playing", {
        rules: "Rules and keys",
        phones: "Players' phones",
        "puzzle-files": "Puzzle files",
        wordguess: "Wordguess",
        "word-cannon": "Word Cannon",
        commands: "The command",
      }),
      group("On your site", {
        examples: "Examples to try",
        embedding: "Embedding",
        daily: "A daily puzzle",
        elements: "Element reference",
      }),
      group("In your program", {
        concepts: "How the parts fit",
        api: "Games and lists",
        sessions: "Sessions",
        "own-game": "Variants",
        results: "Results and homework",
        storage: "Storage",
        rooms: "Rooms and the relay",
        "games-on-a-server": "Games on a server",
      }),
      group(
        "API reference",
        pagesLike(/^word-peril-/, (page) => page.replace(".", "/")),
        true,
      ),
      group(
        "The project",
        {
          promises: "Two promises",
          performance: "Performance",
          architecture: "Architecture",
          releasing: "Releasing",
        },
        true,
      ),
      group(
        "Changelogs",
        pagesLike(/^changes-/, (page) => page.replace("changes-", "")),
        true,
      ),
    ],
  },
  buildEnd: ({ outDir }) => relocate(outDir),
});
