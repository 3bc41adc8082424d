import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { run, scratch } from "./support/commands";
import { gameOn, useBrowser } from "./support/game-page";

const world = useBrowser();
const clipboard = { permissions: ["clipboard-read", "clipboard-write"] };
const tags = { peril: "word-peril-game", wordguess: "word-peril-wordguess", cannon: "word-peril-cannon" };
const spanish = "Inglés\tEspañol\nspider\taraña\nchild\tniño";

/** Opens one of the demo's games at its editor. */
async function edit(name, context) {
  const game = gameOn(await world.open(`/${name}.html`, context), tags[name]);
  if (name === "wordguess") await game.click("Settings");
  if (name === "cannon") await game.page.getByRole("radio", { name: "Own list" }).check();
  await game.click({ peril: "List editor", wordguess: "Your lists", cannon: "Edit the list" }[name]);
  await game.page.locator("textarea").waitFor();
  return {
    ...game,
    box: game.page.locator("textarea"),
    play: () => game.page.getByRole("dialog").getByRole("button", { name: "Play" }).click(),
  };
}

async function linkFrom(game) {
  await game.click("Copy link");
  await game.page.getByRole("img", { name: "QR code of the link" }).waitFor();
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("a teacher loads a workbook and pastes a list, and later plays each in all three games", async () => {
  const first = await world.context();
  const teacher = await edit("peril", first);
  await teacher.page.locator("[type=file]").setInputFiles(inRepo("tests/fixtures/lists/week.xlsx"));
  await teacher.shows("3 puzzles, 1 left out");
  await teacher.click("New list");
  await teacher.box.fill(spanish);
  await teacher.page.getByLabel("Title").fill("Semana");
  await expect
    .poll(() => teacher.page.locator(".shelf option").evaluateAll((all) => all.map(({ text }) => text)))
    .toEqual(["Semana", "week"]);
  const context = await world.context({ storageState: await first.storageState({ indexedDB: true }) });

  for (const [label, falls, hasTilde] of [
    ["week", /otter|badger|kettle|incomp/, false],
    ["Semana", /spider|child/, true],
  ]) {
    for (const name of Object.keys(tags)) {
      const game = await edit(name, context);
      await game.page.getByLabel("Shelf").selectOption({ label });
      await expect.poll(() => game.page.getByLabel("Title").inputValue()).toBe(label);
      await game.play();
      if (name === "peril") {
        await game.shows("Who is playing?");
        await game.press("A", "Enter", "n");
        await game.shows("New puzzle.");
      }
      if (name === "wordguess") await game.shows(`${label} Word 1/`);
      if (name === "cannon")
        await expect
          .poll(() => game.element.evaluate(({ view }) => view?.words[0]?.label ?? ""))
          .toMatch(falls);
      else expect(await game.button("Ñ").count()).toBe(Number(hasTilde));
      if (name === "peril")
        await game.element.evaluate(({ session }) =>
          Promise.all(
            ["endGame", "closeGame", "showScreen"].map((type) => session.send({ type, screen: "setup" })),
          ),
        );
      await game.saved();
      await game.page.close();
    }
  }
});

test("a pupil opens a teacher's link to a Spanish list, wins the practice, and saves the report", async () => {
  const teacher = await edit("cannon", await world.context(clipboard));
  await teacher.box.fill(spanish);
  await teacher.page.getByLabel("Title").fill("=Semana");
  await teacher.page.getByLabel("Practise until all are hit").check();
  const pupil = gameOn(
    await world.open(await linkFrom(teacher), await world.context({ hasTouch: true, isMobile: true })),
    tags.cannon,
  );
  await pupil.shows("2 to go");
  const falling = () => pupil.element.evaluate(({ view }) => view.words[0]?.label);
  const first = await falling();
  await pupil.press(..."perro", "Enter");
  for (const left of [1, 0]) {
    await expect.poll(falling).toBeDefined();
    await pupil.page.keyboard.insertText({ spider: "araña", child: "niño" }[await falling()]);
    await pupil.press("Enter");
    await pupil.shows(left ? "1 to go" : "You hit them all!");
  }
  await pupil.page.getByLabel("Name").fill("Ana");
  const [download] = await Promise.all([pupil.page.waitForEvent("download"), pupil.click("Save as CSV")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    new RegExp(`Name,Ana\nList,'=Semana\n[^]*\n${first},\\S+ñ.,0,1\n$`),
  );
});

test("a link plays at once in a fresh profile and replaces nothing, and a cut one says so", async () => {
  const context = await world.context(clipboard);
  const links = {};
  for (const name of ["peril", "wordguess"]) {
    const teacher = await edit(name, context);
    if (name === "peril") {
      await teacher.element.evaluate(({ session }) =>
        session.send({ type: "chooseSettings", settings: { hostless: true, rounds: 2 } }),
      );
      await teacher.box.fill(spanish);
    }
    links[name] = await linkFrom(teacher);
  }
  const fresh = await world.context();
  const own = gameOn(await world.open("/peril.html", fresh));
  await own.shows("available");
  await own.press("Enter", "A", "Enter", "n", "z");
  await expect.poll(() => own.element.evaluate(({ view }) => view?.round?.usedLetters)).toEqual(["Z"]);
  await own.saved();
  const before = await own.element.evaluate(({ view }) => view);
  await own.page.goto(links.peril);
  await own.shows("Round 1 of 2");
  expect(await own.button("Ñ").count()).toBe(1);
  await own.page.goto(`${world.server.url}/peril.html`);
  await expect.poll(() => own.element.evaluate(({ view }) => view)).toEqual(before);
  await gameOn(await world.open(links.wordguess, fresh), tags.wordguess).shows("Word 1/2");
  for (const name of ["peril", "wordguess"])
    await gameOn(await world.open(links[name].slice(0, -9)), tags[name]).shows("This link is cut off");
});

test("lists that were typed before there was a shelf are on it, whichever game opens it", async () => {
  const context = await world.context();
  const page = await world.open("/index.html", context);
  const draft = (text, more) =>
    JSON.stringify({ version: 1, text, title: "", language: "", swapped: false, replaced: "", ...more });
  const records = {
    "word-peril:draft:demo": draft("kite\npen", { title: "Desk", replaced: "mill" }),
    "word-peril:draft:cannon:/cannon.html#": draft("owl"),
    "word-peril:played:DESK": '{"version":1,"played":["KITE"]}',
  };
  await page.evaluate(
    (records) =>
      new Promise((done) => {
        const opening = indexedDB.open("word-peril");
        opening.onupgradeneeded = () =>
          Object.entries(records).reduce(
            (store, [key, value]) => (store.put(value, key), store),
            opening.result.createObjectStore("records"),
          );
        opening.onsuccess = () => done();
      }),
    records,
  );
  const words = await edit("wordguess", context);
  expect(
    (await words.page.locator(".shelf option").evaluateAll((all) => all.map(({ text }) => text))).sort(),
  ).toEqual(["Desk", "My list", "My list"]);
  const game = await edit("peril", context);
  await game.page.getByLabel("Shelf").selectOption({ label: "Desk" });
  await game.shows("2 puzzles");
  await game.play();
  await game.click("Back");
  await game.shows("DESK 1 puzzle available (1 played)");
});

test("the shelf saves the same page that the command packs", async () => {
  const game = await edit("cannon", await world.context());
  await game.box.fill("kitten");
  await game.page.getByLabel("Title").fill("pets");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Save as a game")]);
  const cwd = scratch({ "pets.txt": "kitten" });
  run("word-peril", ["pack", "pets.txt", "--game", "cannon", "-o", "pets.html"], { cwd });
  expect(readFileSync(await download.path()).equals(readFileSync(`${cwd}/pets.html`))).toBe(true);
});

test("a page on a disk offers no link, which nobody else could open", async () => {
  const cwd = scratch({ "pets.txt": "kitten" });
  run("word-peril", ["pack", "pets.txt", "--game", "cannon", "-o", "pets.html"], { cwd });
  const game = gameOn(await (await world.context()).newPage(), tags.cannon);
  await game.page.goto(pathToFileURL(`${cwd}/pets.html`).href);
  await game.click("Edit the list");
  await game.page.locator("textarea").waitFor();
  expect(await game.button("Copy link").count()).toBe(0);
});
