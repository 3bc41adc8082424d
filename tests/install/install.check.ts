import { exec, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { basename, delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { promisify } from "node:util";
import sirv from "sirv";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { inRepo, readRepoFile } from "../support/browser.js";
import { gameOn, useBrowser } from "../support/game-page";
import { modulesOf, packageNames } from "../support/packages.js";

const world = useBrowser();
const outside = mkdtempSync(join(tmpdir(), "word-peril-install-"));
afterAll(() => rmSync(outside, { recursive: true, force: true }));

// Nothing of the checkout may be found by way of the environment.
const env = {
  ...Object.fromEntries(
    Object.entries(process.env).filter(
      ([name]) => !/^(npm_(package|lifecycle)|npm_config_local_prefix|NODE_PATH|NODE_ENV)/.test(name),
    ),
  ),
  PATH: process.env.PATH.split(delimiter)
    .filter((folder) => !folder.startsWith(inRepo("")))
    .join(delimiter),
  XDG_DATA_HOME: join(outside, "data"),
  LANG: "C",
};

/** The commands are those that cmd.exe and a POSIX shell read alike. */
async function sh(cwd, command, more = {}) {
  try {
    return (await promisify(exec)(command, { cwd, env: { ...env, ...more }, maxBuffer: Infinity })).stdout;
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`);
  }
}

async function packTarballs() {
  const folder = join(outside, "tarballs");
  await sh(inRepo(""), `npm run pnpm -- --filter=word-peril-* pack --pack-destination "${folder}"`);
  return readdirSync(folder)
    .map((name) => `"${join(folder, name)}"`)
    .join(" ");
}

/** A repository of the files as they are now, committed or not. */
async function commitCopy() {
  const folder = join(outside, "repository");
  cpSync(inRepo(""), folder, {
    recursive: true,
    filter: (path) => !/^(\.git|node_modules)$/.test(basename(path)),
  });
  await sh(
    folder,
    "git init -q && git add -A && git -c user.name=test -c user.email=test@example.com commit -qm Test",
  );
  return `"git+${pathToFileURL(folder)}"`;
}

const inOnePackage = (text) =>
  text
    .replaceAll("word-peril-core", "word-peril")
    .replace(/word-peril-(lit|words|cli|server)/g, "word-peril/$1");

describe.each([
  { name: "tarballs", source: packTarballs, rename: (text) => text, installed: packageNames },
  { name: "git", source: commitCopy, rename: inOnePackage, installed: ["word-peril"] },
])("installed from $name", ({ name, source, rename, installed }) => {
  const app = join(outside, `from-${name}`);

  beforeAll(async () => {
    cpSync(inRepo("tests/install/consumer"), app, { recursive: true });
    for (const file of ["round.js", "types.mts", "types.cts", "index.html"].map((file) => join(app, file)))
      writeFileSync(file, rename(readFileSync(file, "utf8")));
    writeFileSync(join(app, "package.json"), '{ "private": true, "type": "module" }');
    const { typescript, vite } = JSON.parse(readRepoFile("package.json")).devDependencies;
    await sh(
      app,
      `npm install --allow-git=root --no-audit --no-fund ${await source()} typescript@${typescript} vite@${vite}`,
    );
  });

  test("the engine plays a round", async () => {
    expect(await sh(app, "node round.js")).toBe("400\n");
  });

  test("every module loads in Node, with the exports that it has in the checkout", async () => {
    for (const { name, file } of packageNames.flatMap(modulesOf)) {
      const exports = Object.keys(await import(inRepo(file)))
        .sort()
        .join();
      const loaders = name.startsWith("word-peril-lit") ? ["import"] : ["import", "require"];
      for (const load of loaders) {
        const script = `Promise.resolve(${load}('${rename(name)}')).then((all) => console.log(Object.keys(all).sort().join()))`;
        expect(await sh(app, `node -e "${script}"`), `${load} ${name}`).toBe(`${exports}\n`);
      }
    }
  });

  test.each(["nodenext", "preserve"])("a consumer type-checks with --module %s", async (module) => {
    expect(
      await sh(
        app,
        `npx --no -- tsc --strict --noEmit --declaration --target es2022 --module ${module} types.mts types.cts`,
      ),
    ).toBe("");
  });

  async function playRoundAt(url) {
    const game = gameOn(await world.open(url));
    await game.shows("1 puzzle available");
    await game.element.evaluate((element) => element.focus());
    await game.press("Enter", ..."Ana", "Enter", "n", "r");
    await game.hasScores("100*");
    expect(await game.board()).toBe("_____R___R");
    await game.solve("pink eraser");
    await expect.poll(game.scores).toMatch(/^400/);
  }

  test("a Vite page with the element plays", async () => {
    await sh(app, "npx --no -- vite build");
    const server = createServer(sirv(join(app, "dist")));
    onTestFinished(() => void server.close().closeAllConnections());
    await once(server.listen(0, "127.0.0.1"), "listening");
    await playRoundAt(`http://127.0.0.1:${server.address().port}/`);
  });

  test("word-peril check reads a file", async () => {
    expect(await sh(app, "npx --no -- word-peril check public/desk.csv")).toContain("1 puzzle under 1 clue");
  });

  async function started(...args) {
    const script = join(
      app,
      "node_modules",
      name === "git" ? "word-peril/dist/cli" : "word-peril-cli/dist",
      "word-peril.js",
    );
    const command = spawn(process.execPath, [script, ...args, "--port", "0"], { cwd: app, env });
    onTestFinished(() => void command.kill());
    const [line] = await once(command.stdout, "data");
    return /http\S+/.exec(line)[0];
  }

  test("word-peril play serves a game", async () => playRoundAt(await started("play", "public/desk.csv")));

  test("word-peril serve runs a room", async () => {
    const host = gameOn(await world.open(await started("serve")));
    const { url } = await host.element.evaluate((element) => element.openRoom());
    const phone = gameOn(await world.open(url), "word-peril-player");
    await phone.page.getByLabel("Your name").fill("Ana");
    await phone.click("Join");
    await phone.shows("will start soon");
    await host.press("Enter", "Enter", "n");
    await phone.click("E");
    await expect.poll(() => host.element.evaluate(({ view }) => view.round.usedLetters)).toEqual(["E"]);
  });

  test("word-peril serve runs a game online", async () => {
    const maker = gameOn(await world.open(await started("serve")));
    await maker.shows("puzzles available");
    await maker.page.getByLabel("Where").selectOption("Online, from anywhere");
    await maker.click("Play");
    const phone = gameOn(maker.page, "word-peril-player");
    await phone.page.getByLabel("Your name").fill("Ana");
    for (const name of ["Join", "Start", "Next puzzle", "E"]) await phone.click(name);
    await expect.poll(() => phone.element.evaluate(({ view }) => view.round.usedLetters)).toEqual(["E"]);
  });

  test("word-peril pack writes a page that plays", async () => {
    await sh(app, "npx --no -- word-peril pack public/desk.csv -o party.html");
    await playRoundAt(world.server.put("/party.html", readFileSync(join(app, "party.html"))));
  });

  test("wordguess plays a built-in list, and keeps its statistics", async () => {
    const [wordguess, data] = ["npx --no -- wordguess", { XDG_DATA_HOME: app, LOCALAPPDATA: app }];
    expect(await sh(app, `echo house | ${wordguess} --seed 1 -w 1 -g 1`, data)).toContain("Final score");
    expect(await sh(app, `${wordguess} --stats`, data)).toContain("Games: 1");
  });

  test.each(installed)("%s has its papers, and passes publint and are-the-types-wrong", async (name) => {
    const folder = join(app, "node_modules", name);
    const notices = name === "word-peril" ? "dist/lit/THIRD-PARTY-NOTICES.md" : "THIRD-PARTY-NOTICES.md";
    expect(["README.md", "LICENSE", notices].filter((file) => !existsSync(join(folder, file)))).toEqual([]);
    const tarball = join(app, `${name}.tgz`);
    await sh(app, `tar czf "${tarball}" -C node_modules ${name}`);
    expect(await sh(inRepo(""), `npx --no -- publint run --strict "${tarball}"`)).toContain("All good!");
    // The elements are ES modules only, as Lit is.
    const elements =
      name === "word-peril"
        ? "--exclude-entrypoints lit lit/wordguess lit/cannon lit/player lit/homework lit/class lit/parts lit/show-parts lit/react"
        : name === "word-peril-lit"
          ? "--profile esm-only"
          : "";
    await sh(inRepo(""), `npx --no -- attw "${tarball}" ${elements}`);
  });
});
