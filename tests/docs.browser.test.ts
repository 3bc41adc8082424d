import { execFileSync, spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { transformSync } from "esbuild";
import { expect, test } from "vitest";
import { inRepo, readRepoFile } from "./support/browser.js";
import { run, scratch } from "./support/commands";
import { gameOn, perilFile, useBrowser } from "./support/game-page";
import { readOwnList } from "../packages/word-peril-core/dist/cannon.js";

const world = useBrowser();
const inEach = (folder, name) =>
  readdirSync(inRepo(folder))
    .map((each) => `${folder}/${each}/${name}`)
    .filter((page) => existsSync(inRepo(page)));
const pages = [
  "README.md",
  ...inEach("examples", "README.md"),
  ...inEach("packages", "README.md"),
  ...readdirSync(inRepo("docs")).flatMap((name) => (name.endsWith(".md") ? `docs/${name}` : [])),
];
const examples = (language) =>
  pages.flatMap((page) =>
    [...readRepoFile(page).matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\``, "gms"))].map(
      ([, code]) => ({ page, code }),
    ),
  );

test.each([...examples("js"), ...examples("ts").filter(({ code }) => code.includes("console.log"))])(
  "a script in $page prints what its comments say",
  ({ code }) => {
    const said = [...code.matchAll(/^console\.log.*; \/\/ (.*\n)/gm)].map(([, line]) => line);
    const printed = execFileSync(
      process.execPath,
      ["--input-type=module", "-e", transformSync(code, { loader: "ts" }).code],
      {
        cwd: inRepo("packages/word-peril-cli"),
        env: {},
      },
    );
    expect(said).not.toEqual([]);
    expect(String(printed)).toBe(said.join(""));
  },
);

test("the TypeScript examples pass tsc --strict, with no cast", () => {
  const folder = inRepo("packages/word-peril-cli/node_modules/.manual");
  mkdirSync(folder, { recursive: true });
  const files = examples("ts").map(({ code }, index) => {
    expect(code).not.toMatch(/\bas (?!const)\w+[;,)]|\bany\b[;,)]/);
    writeFileSync(join(folder, `${index}.mts`), code);
    return join(folder, `${index}.mts`);
  });
  const flags = [
    "--strict",
    "--noEmit",
    "--skipLibCheck",
    "--module",
    "nodenext",
    "--target",
    "es2023",
    "--types",
    "node",
  ];
  const { stdout } = spawnSync(
    process.execPath,
    [inRepo("node_modules/typescript/bin/tsc"), ...flags, ...files],
    { cwd: inRepo("") },
  );
  expect([files.length > 0, String(stdout)]).toEqual([true, ""]);
});

test.each(examples("html"))("a page in $page shows a game", async ({ code }) => {
  world.server.put("/office.peril", perilFile("pink eraser"));
  const url = world.server.put(
    "/example.html",
    code.replaceAll("/vendor/word-peril/", "/standalone/").replaceAll("https://rooms.example.org", ""),
  );
  const [, tag] = /<(word-peril-\w+)/.exec(code);
  const [, text] = [
    [/ hostless/, "New puzzle."],
    [/office\.peril/, "1 puzzle available"],
    [/ audience/, "will start soon"],
    [/wordguess/, "Word 1/3"],
    [/cannon/, "F J 1"],
  ].find(([sign]) => sign.test(code));
  await gameOn(await world.open(url), tag).shows(text);
});

test("the manual's list for Word Cannon reads as the manual says", () => {
  const { code } = examples("text").find(({ page }) => page === "docs/word-cannon.md");
  expect(readOwnList(code).items.map(({ answers }) => answers)).toEqual([
    ["because"],
    ["56"],
    ["grey", "gray"],
    ["owl"],
  ]);
});

test.each(examples("json"))("a puzzle file in $page passes a strict check", ({ code }) => {
  const cwd = scratch({ "example.peril": code });
  expect(run("word-peril", ["check", "--strict", "example.peril"], { cwd }).status).toBe(0);
});

test.each(pages)("the links in %s lead somewhere", (page) => {
  const anchorsOf = (file) =>
    readRepoFile(file)
      .match(/^#+ .*/gm)
      .map((heading) =>
        heading
          .toLowerCase()
          .replace(/^#+ |[^\w -]/g, "")
          .replaceAll(" ", "-"),
      );
  const isBroken = ([, path, anchor]) => {
    const file = path ? join(dirname(page), path) : page;
    return !existsSync(inRepo(file)) || (anchor && !anchorsOf(file).includes(anchor));
  };
  const links = [...readRepoFile(page).matchAll(/\]\((?!https:)([^)#]*)#?([^)]*)\)/g)];
  expect(links.filter(isBroken).map(([link]) => link)).toEqual([]);
});
