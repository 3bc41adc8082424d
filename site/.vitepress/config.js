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
    search: { provider: "local", options: { detailedView: true } },
    nav: [
      { text: "Manual", link: "/concepts" },
      { text: "Examples", link: "/examples" },
      { text: "API", link: "/reference" },
      { text: "Demo", link: "/demo/index.html", target: "_self" },
    ],
    sidebar: [
      group("Start here", {
        concepts: "How the parts fit",
        installing: "Installing",
        tutorial: "Tutorial",
        examples: "Examples to try",
      }),
      group("Playing", {
        hosting: "Host's guide",
        phones: "Players' phones",
        online: "Games online",
        homework: "Set homework",
        server: "Run a server",
        results: "Results and homework",
        "puzzle-files": "Puzzle files",
        wordguess: "Wordguess",
        "word-cannon": "Word Cannon",
        commands: "The command",
      }),
      group("On your site", {
        embedding: "Embedding",
        daily: "A daily puzzle",
        elements: "Element reference",
      }),
      group("In your program", {
        api: "Games and lists",
        sessions: "Sessions",
        "own-game": "Make your own game",
        storage: "Storage",
        rooms: "Rooms and the relay",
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
