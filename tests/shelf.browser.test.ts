import { inflateSync } from "node:zlib";
import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { run, scratch } from "./support/commands";
import { violations } from "./support/every-element";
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
  await game.page.locator(".entries").waitFor();
  return {
    ...game,
    play: () => game.page.getByRole("dialog").getByRole("button", { name: "Play" }).click(),
  };
}

async function linkFrom(game) {
  await game.click("Share");
  await game.click("Copy link");
  await game.shows("Only this computer can open this link.");
  return game.page.evaluate(() => navigator.clipboard.readText());
}

test("a teacher loads a workbook and pastes a list, and later plays each in all three games", async () => {
  const first = await world.context();
  const teacher = await edit("peril", first);
  await teacher.page.locator(".list-picker").setInputFiles(inRepo("tests/fixtures/lists/week.xlsx"));
  await teacher.finishImport();
  await teacher.shows("3 puzzles, 1 left out");
  await teacher.click("New list");
  await teacher.pasteList(spanish);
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
  await teacher.pasteList(spanish);
  await teacher.page.getByLabel("Title").fill("=Semana");
  await teacher.page.getByLabel("Practise until all are hit").check();
  const pupil = gameOn(
    await world.open(await linkFrom(teacher), await world.context({ hasTouch: true, isMobile: true })),
    tags.cannon,
  );
  await pupil.page.getByLabel("Name").fill("Ana");
  await pupil.click("Play");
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
  const [download] = await Promise.all([pupil.page.waitForEvent("download"), pupil.click("Save as CSV")]);
  expect(readFileSync(await download.path(), "utf8")).toMatch(
    new RegExp(`Name,Ana\nList,'=Semana\n[^]*\n${first},\\S+ñ.,0,1,perro,0\n$`),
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
      await teacher.pasteList(spanish);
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
  ).toEqual(["Desk", "My list", "My list (2)"]);
  const game = await edit("peril", context);
  await game.page.getByLabel("Shelf").selectOption({ label: "Desk" });
  await game.shows("2 puzzles");
  await game.play();
  await game.click("Back");
  await game.shows("DESK 1 puzzle available (1 played)");
});

test("a link and a saved game hold only what plays, and the game has its settings and language", async () => {
  const teacher = await edit("peril", await world.context(clipboard));
  await teacher.element.evaluate(({ session }) =>
    session.send({ type: "chooseSettings", settings: { hostless: true, variantName: "wheel" } }),
  );
  await teacher.pasteList("Clue\tPuzzle\tNotes\nAnimal\totter\tZebedee struggles");
  const link = await linkFrom(teacher);
  await teacher.page.locator("nav select").selectOption("es");
  await teacher.shows("Copiar enlace");
  const [download] = await Promise.all([
    teacher.page.waitForEvent("download"),
    teacher.element.locator("[part~=save-packed-button]").click(),
  ]);
  const file = `${scratch()}/game.html`;
  await download.saveAs(file);
  const handedOut = [inflateSync(Buffer.from(link.split("=").at(-1), "base64url")), readFileSync(file)].map(
    String,
  );
  expect(handedOut.map((text) => [text.includes("OTTER"), text.includes("Zebedee")])).toEqual([
    [true, false],
    [true, false],
  ]);
  const pupil = gameOn(await (await world.context()).newPage());
  await pupil.page.goto(pathToFileURL(file).href);
  await pupil.shows("Girar");
  expect(await pupil.element.locator("[part~=right-button]").count()).toBe(0);
});

test("a page on a disk offers no link, which nobody else could open, and saves itself again", async () => {
  const cwd = scratch({ "pets.txt": "kitten" });
  run("word-peril", ["pack", "pets.txt", "-o", "pets.html"], { cwd });
  const game = gameOn(await (await world.context()).newPage());
  await game.page.goto(pathToFileURL(`${cwd}/pets.html`).href);
  await game.shows("PETS 1 puzzle available");
  await game.click("List editor");
  await game.click("Share");
  await game.page.getByLabel("A host").check();
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click("Save as a game")]);
  expect(await game.button("Copy link").count()).toBe(0);
  await download.saveAs(`${cwd}/again.html`);
  await game.page.goto(pathToFileURL(`${cwd}/again.html`).href);
  await game.shows("PETS 1 puzzle available");
});

test("a teacher puts an unsure list right in one tap, plays it in every game, and takes the shelf along", async () => {
  const file = { "pets.csv": "dog,perro\nhorse,caballo\nsheep,oveja" };
  const context = await world.context();
  await context.addInitScript(
    () => navigator.storage && (navigator.storage.persist = async () => (window.wasAsked = true)),
  );
  const game = gameOn(await world.open("/peril.html", context));
  await game.shows("available");
  await game.element.evaluate((element) => element.focus());
  await game.pickFiles(file);
  await game.shows('The first entry was read as the clue "dog" and the answer "perro".');
  await game.click("Swap the columns");
  await expect.poll(() => game.element.locator(".doubt").count()).toBe(0);
  await game.finishImport();
  await game.element.getByRole("dialog").getByRole("button", { name: "Close" }).click();
  await game.shows("PETS 3 puzzles available");
  expect(await game.page.evaluate(() => window.wasAsked)).toBe(true);

  await game.pickFiles(file);
  await game.saved();
  for (const command of [
    { type: "chooseSettings", settings: { players: ["A"], order: "file" } },
    { type: "startGame" },
    { type: "nextRound" },
  ])
    await game.element.evaluate(({ session }, command) => session.send(command), command);
  await game.shows("PERRO");
  expect([await game.board(), await game.page.locator(".editor").count()]).toEqual(["___", 0]);

  async function playsEverywhere(context) {
    const words = await edit("wordguess", context);
    await words.play();
    await words.shows("Word 1/3");
    expect("dhs").toContain(await words.element.evaluate(({ view }) => view.firstLetter));
    const cannon = await edit("cannon", context);
    await expect.poll(cannon.rows).toContain("perro: dog");
    await cannon.play();
    await expect
      .poll(() => cannon.element.evaluate(({ view }) => JSON.stringify(view)))
      .toMatch(/perro|caballo|oveja/);
  }
  await playsEverywhere(context);

  const editor = await edit("cannon", context);
  await editor.click("Save");
  const [download] = await Promise.all([
    editor.page.waitForEvent("download"),
    editor.click("Save the shelf"),
  ]);
  const fresh = await world.context();
  const other = await edit("peril", fresh);
  await other.page.locator(".list-picker").setInputFiles(await download.path());
  await expect.poll(other.rows).toContain("perro: dog");
  await playsEverywhere(fresh);

  await other.click("Delete");
  await other.click("Erase the deleted lists");
  await other.shows("This cannot be undone.");
  await other.click("Erase the deleted lists");
  await expect.poll(() => other.page.locator(".shelf option").count()).toBe(1);
});

test.each([
  ["a laptop", {}],
  ["a tablet", { hasTouch: true, isMobile: true, viewport: { width: 820, height: 1180 } }],
])(
  "on %s a teacher imports a workbook, corrects a word, adds five photos, and plays them in every game and from one file",
  async (_, device) => {
    const context = await world.context({ ...device, reducedMotion: "reduce" });
    const teacher = await edit("peril", context);
    const pick = (picker, files) =>
      teacher.page
        .locator(picker)
        .setInputFiles(files.map(([name, buffer]) => ({ name, mimeType: "image/png", buffer })));
    await teacher.page.locator(".list-picker").setInputFiles(inRepo("tests/fixtures/lists/week.xlsx"));
    await teacher.page.getByLabel("Sheet: Sheet3").uncheck();
    await teacher.shows("It is read as: 2 items");
    expect(await violations(teacher.page)).toEqual([]);
    await teacher.finishImport();
    await teacher.cell("Answer", 2).fill("beaver");
    await teacher.press("Enter");
    for (const word of ["heron", "stoat", "trout"])
      await teacher.cell("Answer", (await teacher.rows()).length + 1).fill(word);
    await teacher.cell("Answer", 1).focus();
    const photo = await teacher.page.screenshot();
    await pick(".picture-picker", [
      ["fine.png", photo],
      ["cut.png", photo.subarray(0, 20)],
    ]);
    await teacher.shows("cut.png is not a picture");
    expect(await teacher.element.locator(".entries img").count()).toBe(0);
    await pick(".picture-picker", Array(5).fill(["photo.png", photo]));
    await expect.poll(() => teacher.element.locator(".entries img").count()).toBe(5);
    expect(await violations(teacher.page)).toEqual([]);

    await teacher.click("Share");
    const [download] = await Promise.all([
      teacher.page.waitForEvent("download"),
      teacher.click("Save as a game"),
    ]);
    const file = `${scratch()}/game.html`;
    await download.saveAs(file);
    const showsPicture = (game) =>
      expect
        .poll(() => game.element.locator("[part=picture] img").evaluate(({ naturalWidth }) => naturalWidth))
        .toBeGreaterThan(100);
    const pupil = gameOn(await (await world.context(device)).newPage());
    await pupil.page.goto(pathToFileURL(file).href);
    await showsPicture(pupil);

    const words = await edit("wordguess", context);
    await words.play();
    await showsPicture(words);
    const cannon = await edit("cannon", context);
    await cannon.page.evaluate(() => {
      const { drawImage } = CanvasRenderingContext2D.prototype;
      CanvasRenderingContext2D.prototype.drawImage = function (...all) {
        window.hasDrawn = true;
        drawImage.apply(this, all);
      };
    });
    await cannon.play();
    await cannon.page.waitForFunction("window.hasDrawn");
    expect(await cannon.element.evaluate(({ view }) => JSON.stringify(view.words))).not.toMatch(
      /otter|beaver|heron|stoat|trout/,
    );
  },
);

test("a link to another game leads to that game's page, and Word Peril's is for players", async () => {
  const teacher = await edit("peril", await world.context(clipboard));
  await teacher.pasteList("otter\nbadger");
  const pupil = gameOn(await world.open(await linkFrom(teacher)));
  await pupil.shows("pick a letter");
  expect(await pupil.button("Right").count()).toBe(0);
  await teacher.page.getByRole("radio", { name: "Wordguess" }).check();
  await teacher.click("Copy link");
  await gameOn(await world.open(await teacher.page.locator("textarea").inputValue()), tags.wordguess).shows(
    "Word 1/2",
  );
});

test("a teacher goes to and fro between two tabs of one list, and keeps one list", async () => {
  const context = await world.context();
  const addWord = async ({ page }, row, word) => {
    // A headless browser gives every tab the focus at once, so tell the page as a desktop would.
    await page.evaluate(() => dispatchEvent(new Event("focus")));
    await page.locator(`[data-row="${row}"] [name=text]`).fill(word);
    await page.getByRole("button", { name: "Save", exact: true }).click();
    await page.getByRole("button", { name: "Close" }).click();
  };
  const first = await edit("peril", context);
  await addWord(first, 0, "cat");
  const second = await edit("cannon", context);
  await addWord(second, 1, "dog");
  await addWord(first, 2, "hen");
  await first.shows("3 puzzles");
  expect(await first.page.getByLabel("Shelf").locator("option").allTextContents()).toEqual([
    "My list: cat dog hen",
  ]);
});
