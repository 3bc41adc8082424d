import { exec } from "node:child_process";
import { once } from "node:events";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { promisify } from "node:util";
import sirv from "sirv";
import { afterAll, afterEach, beforeAll, expect, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { gameOn, useBrowser } from "./support/game-page";

const world = useBrowser();
const folder = inRepo("site/dist");
const path = "/any/sub-path/";
const faults = [];
let server, root;

beforeAll(async () => {
  await promisify(exec)("npm --prefix site run build", {
    cwd: inRepo(""),
    env: { ...process.env, NODE_ENV: "production" },
  });
  const files = sirv(folder, { dev: true });
  server = createServer((request, response) =>
    request.url.startsWith(path)
      ? files(Object.assign(request, { url: request.url.slice(path.length - 1) }), response)
      : response.writeHead(404).end(),
  );
  await once(server.listen(0, "127.0.0.1"), "listening");
  root = `http://127.0.0.1:${server.address().port}${path}`;
}, 600_000);
afterAll(() => server?.close().closeAllConnections());
afterEach(() => expect(faults.splice(0)).toEqual([]));

/** Notes whatever is fetched from elsewhere or is not found. */
async function open(page, options) {
  const context = await world.context(options);
  context.on(
    "request",
    (request) =>
      request.url().startsWith(root) || /^(data|blob):/.test(request.url()) || faults.push(request.url()),
  );
  context.on("response", (response) => response.status() >= 400 && faults.push(response.url()));
  return world.open(root + page, context);
}

test("every link and picture leads somewhere within the site, and every page can be reached", async () => {
  const names = readdirSync(folder).filter((name) => name.endsWith(".html") && name !== "404.html");
  const parsed = await (
    await open("")
  ).evaluate(
    (texts) =>
      texts.map((text) => {
        const all = (selector) => [
          ...new DOMParser().parseFromString(text, "text/html").querySelectorAll(selector),
        ];
        return {
          ids: all("[id]").map(({ id }) => id),
          links: all("[href], [src]:not([src^='data:'])").map(
            (each) => each.getAttribute("href") ?? each.getAttribute("src"),
          ),
        };
      }),
    names.map((name) => readFileSync(`${folder}/${name}`, "utf8")),
  );
  const links = names.flatMap((name, index) =>
    parsed[index].links.map((link) => ({ name, url: new URL(link, root + name) })),
  );
  const fileOf = ({ pathname }) => decodeURI(pathname.slice(path.length)) || "index.html";
  const isBroken = ({ url }) =>
    !url.href.startsWith(root) ||
    !existsSync(`${folder}/${fileOf(url)}`) ||
    (url.hash && !parsed[names.indexOf(fileOf(url))].ids.includes(decodeURI(url.hash.slice(1))));
  expect(links.length).toBeGreaterThan(2000);
  expect(links.filter(isBroken).map(({ name, url }) => `${name}: ${url}`)).toEqual([]);
  expect(
    names.filter(
      (name) =>
        !name.startsWith("about-") && !links.some((link) => link.name !== name && fileOf(link.url) === name),
    ),
  ).toEqual([]);
});

test("search finds the manual and the API reference, and leads there", async () => {
  const page = await open("");
  for (const [query, heading] of [
    ["Moves out of turn", "Variants"],
    ["hardestPuzzles", "word-peril-core/variants"],
  ]) {
    await expect
      .poll(async () => (await page.keyboard.press("/"), page.getByRole("searchbox").isVisible()))
      .toBe(true);
    await page.getByRole("searchbox").fill(query);
    await page
      .getByRole("link", { name: `${heading} >` })
      .first()
      .click();
    await expect.poll(() => page.locator("h1").innerText()).toContain(heading);
  }
});

test("search leads first to the guide, or to Word Peril's own function, and Note leads to the type", async () => {
  const page = await open("");
  await expect
    .poll(async () => (await page.keyboard.press("/"), page.getByRole("searchbox").isVisible()))
    .toBe(true);
  for (const [query, address] of [
    ["share a list", "puzzle-files.html#share-a-list"],
    ["homework", "homework.html"],
    ["teacher", "homework.html"],
    ["createSession", "word-peril-core.html#createsession"],
  ]) {
    await page.getByRole("searchbox").fill("");
    await page.locator("a.result").first().waitFor({ state: "detached" });
    await page.getByRole("searchbox").fill(query);
    expect(await page.locator("a.result").first().getAttribute("href")).toContain(`/${address}`);
  }
  await page.goto(`${root}word-peril-core.html`);
  expect(await page.locator("#note").innerText()).toMatch(/^Note\b/);
});

test("a live example offers no projector and no link, which could not work in it", async () => {
  const page = await open("embedding.html");
  await page.getByRole("button", { name: "Try it" }).first().click();
  const game = gameOn(page, undefined, page.frameLocator("iframe"));
  await game.shows("available");
  expect(await game.button("Projector").count()).toBe(0);
  await game.click("List editor");
  await game.cell("Answer", 1).fill("pen");
  await game.click("Share");
  await game.button("Copy embed code").waitFor();
  expect(await game.button("Copy link").count()).toBe(0);
});

test("the live examples play, and a variant that is edited plays as edited", async () => {
  const page = await open("examples.html", { viewport: { width: 1400, height: 900 } });
  const example = (index, tag) => gameOn(page, tag, page.frameLocator("iframe >> nth=" + index));
  await example(1).shows("New puzzle.");
  await example(2, "word-peril-wordguess").shows("Word 1/3");
  await example(3, "word-peril-cannon").click("Play");
  await example(3, "word-peril-cannon").shows("Press F");
  const variant = example(0);
  await variant.click("Buy a hint");
  await variant.shows("That hint cost 100 points.");

  await page.getByRole("button", { name: "Edit" }).first().click();
  const code = page.getByLabel("The example's code");
  async function runWith(old, text) {
    await code.fill((await code.inputValue()).replace(old, text));
    await page.getByRole("button", { name: "Run" }).click();
  }
  await runWith("price = 100", "price = 7");
  await variant.hasScores("0*");
  await variant.click("Buy a hint");
  await variant.shows("That hint cost 7 points.");
  await runWith("price = 7", "price = seven");
  await expect.poll(() => page.locator(".source [role=alert]").innerText()).toContain("seven is not defined");
  await runWith("price = seven", 'price = 7; Promise.reject(new Error("later"))');
  await expect.poll(() => page.locator(".source [role=alert]").innerText()).toContain("later");
  await page.getByRole("link", { name: "Set homework" }).click();
  await page.goBack();
  expect(await code.inputValue()).toContain("price = 7;");
  await expect.poll(() => page.locator(".source [role=alert]").innerText()).toContain("later");
  world.errors.length = 0;
});

test("on a phone no page is wider than the screen, and the demo plays", async () => {
  const page = await open("", { viewport: { width: 390, height: 844 }, isMobile: true, hasTouch: true });
  for (const name of ["concepts", "examples", "sessions", "word-peril-core.variants", "index"]) {
    await page.goto(`${root}${name}.html`);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(390);
  }
  await page.getByRole("link", { name: "Play the demo" }).click();
  await page.getByRole("link", { name: "Word Peril" }).click();
  const game = gameOn(page);
  await game.shows("puzzles available");
  await game.press("Enter", ..."Ana", "Enter", "n");
  await game.shows("New puzzle.");
});
