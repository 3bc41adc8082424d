// Collects the repository's Markdown, the API reference and the built games into generated/, for VitePress.
import { cpSync, existsSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename, dirname, extname, join } from "node:path";
import { writeReference } from "./reference.js";

const folder = join(import.meta.dirname, "generated");
process.chdir(dirname(import.meta.dirname));
rmSync(folder, { recursive: true, force: true });
const findInReference = await writeReference(folder);

const read = (file) => readFileSync(file, "utf8");
const copy = (from, to, filter) => cpSync(from, join(folder, to), { recursive: true, filter });
const filesIn = (parent, name, pageOf) =>
  readdirSync(parent).flatMap((each) =>
    existsSync(join(parent, each, name)) ? [[join(parent, each, name), pageOf(each)]] : [],
  );

/** Each Markdown file, and its page. All pages stand side by side: see relocate.js. */
const pages = new Map([
  [join("site", "home.md"), "index.md"],
  [join("site", "api-by-job.md"), "reference.md"],
  ...readdirSync("docs").flatMap((name) => (name.endsWith(".md") ? [[join("docs", name), name]] : [])),
  ...filesIn("examples", "README.md", (name) => `example-${name}.md`),
  ...filesIn("packages", "README.md", (name) => `about-${name}.md`),
  ...filesIn("packages", "CHANGELOG.md", (name) => `changes-${name}.md`),
]);

const isDemo = (file) => dirname(file) === join("examples", "vanilla-demo") && extname(file) === ".html";

/** Where a link to a file of the repository leads on the site. */
function addressOf(file, label) {
  if (pages.has(file)) return pages.get(file);
  if (dirname(file) === "site") return basename(file);
  if (isDemo(file)) return `demo/${basename(file)}`;
  if (extname(file) === ".ts") {
    const address = findInReference(file, label.replaceAll("`", ""));
    if (!address) throw new Error(`The API reference has no ${label} from ${file}.`);
    return address;
  }
  if (/\.(svg|png)$/.test(file)) return (copy(file, basename(file)), `./${basename(file)}`);
  // As .txt, a browser shows it.
  const name = `files/${file.replace(/[\\/]/g, "-")}.txt`;
  copy(file, `public/${name}`);
  return name;
}

/** A reader of the site has no checkout to find an example's code in. */
function sourcesOf(example) {
  return ["", "src"]
    .flatMap((part) =>
      existsSync(join(example, part)) ? readdirSync(join(example, part)).map((name) => join(part, name)) : [],
    )
    .filter((name) => /(?<!\.test)\.(js|tsx?|html|css)$/.test(name))
    .map(
      (name) => `\n## ${name}\n\n\`\`\`\`${extname(name).slice(1)}\n${read(join(example, name))}\`\`\`\`\n`,
    )
    .join("");
}

for (const [file, page] of pages) {
  const text = read(file).replace(
    /\[([^\]]+)\]\((?!https:|#)([^)#]+)([^)]*)\)/g,
    (_, label, path, anchor) => {
      const target = join(dirname(file), path);
      // Without a target, the site's router would take the demo for a page of its own.
      const address = addressOf(target, label) + anchor;
      return isDemo(target) ? `<a href="${address}" target="_blank">${label}</a>` : `[${label}](${address})`;
    },
  );
  writeFileSync(join(folder, page), page.startsWith("example-") ? text + sourcesOf(dirname(file)) : text);
}

copy("packages/word-peril-lit/dist/standalone", "public/vendor/word-peril");
copy("packages/word-peril-core/dist", "public/vendor/word-peril-core", (path) => !/\.(cjs|c?ts)$/.test(path));
copy(
  "packages/word-peril-core/THIRD-PARTY-NOTICES.md",
  "public/vendor/word-peril-core/THIRD-PARTY-NOTICES.txt",
);
copy("examples/vanilla-demo/dist", "public/demo", (path) => basename(path) !== "manual");
copy("examples/vanilla-demo/icon.svg", "public/icon.svg");
copy("example_puzzleset.peril", "public/office.peril");
// A static site has no server for phones, games online or homework.
for (const name of readdirSync("examples/vanilla-demo/dist").filter((name) =>
  /^(?!join).*\.html$/.test(name),
))
  writeFileSync(
    join(folder, "public/demo", name),
    read(`examples/vanilla-demo/dist/${name}`)
      .replace(/\s(homework-)?server="\.\/"/g, "")
      .replace("./manual/index.html", "../")
      .replace(/<a href="\.\/join.html">.*?<\/a>/, ""),
  );
