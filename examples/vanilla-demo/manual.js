// The manual as plain pages, so that the demo has it without the site.
import { cpSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { Marked } from "marked";

const style =
  "body { max-width: 48em; margin: auto; padding: 1em; font: 1rem/1.5 system-ui } pre, table { display: block; overflow: auto } td, th { padding: 0.3em 0.6em; border: 1px solid #bbb } table { border-collapse: collapse } img { max-width: 100% }";

/** Where a link leads, if it is to another page, the demo or the web. */
function addressOf(href) {
  if (/^(https:|#)/.test(href)) return href;
  if (/vanilla-demo\/\w+\.html/.test(href)) return `../${basename(href)}`;
  return /^(docs\/)?[\w-]+\.md/.test(href) ? basename(href).replace(".md", ".html") : undefined;
}

const marked = new Marked({
  renderer: {
    link({ href, tokens }) {
      const [address, text] = [addressOf(href), this.parser.parseInline(tokens)];
      return address ? `<a href="${address}">${text}</a>` : text;
    },
    heading({ depth, text, tokens }) {
      const id = text
        .toLowerCase()
        .replace(/[^\w -]/g, "")
        .replaceAll(" ", "-");
      return `<h${depth} id="${id}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    image: ({ href, text }) => `<img src="${basename(href)}" alt="${text}">`,
  },
});

export function writeManual(root, folder) {
  mkdirSync(folder, { recursive: true });
  for (const file of ["README.md", ...readdirSync(`${root}/docs`).map((name) => `docs/${name}`)]) {
    if (!file.endsWith(".md")) {
      cpSync(`${root}/${file}`, `${folder}/${basename(file)}`);
      continue;
    }
    writeFileSync(
      `${folder}/${file === "README.md" ? "index" : basename(file, ".md")}.html`,
      `<!doctype html><html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Word Peril: the manual</title><link rel="icon" href="data:,"><style>${style}</style>
<nav><a href="../">All games</a> · <a href="index.html">The manual</a></nav><main>${marked.parse(readFileSync(`${root}/${file}`, "utf8"))}</main>`,
    );
  }
}
