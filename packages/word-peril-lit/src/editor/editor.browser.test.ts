import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn, perilFile, useBrowser } from "../../../../tests/support/game-page";

const world = useBrowser();

async function setUp() {
  const game = gameOn(
    await world.open(world.put('<word-peril-game players="A" autofocus></word-peril-game>')),
  );
  await game.shows("available");
  return { ...game, box: game.page.locator("textarea") };
}
const preview = (game) =>
  game.page
    .locator(".preview .tile.shown")
    .allTextContents()
    .then((tiles) => tiles.join(""));

test("the editor is fetched on demand, follows the cursor, and survives a reload", async () => {
  const game = await setUp();
  const scripts = () =>
    game.page.evaluate(async () => {
      const urls = new Set(performance.getEntriesByType("resource").map(({ name }) => name));
      return (await Promise.all([...urls].map(async (url) => (await fetch(url)).text()))).join();
    });
  expect((await scripts()).includes("<textarea")).toBe(false);
  await game.press("e");
  await game.page.keyboard.type("Thing: red kite\nThing: incomprehensibility\nPlace: old mill");
  await game.shows("2 puzzles, 1 left out");
  await game.shows('Line 2: "INCOMPREHENSIBILITY" has a word longer');
  expect([await preview(game), (await scripts()).includes("<textarea")]).toEqual(["OLDMILL", true]);
  await game.press("ArrowUp");
  await expect.poll(() => preview(game)).toBe("");
  await game.press("ArrowUp");
  await expect.poll(() => preview(game)).toBe("REDKITE");

  await game.saved();
  await game.element.evaluate((element) => element.session.send({ type: "chooseSettings", settings: {} }));
  await game.saved();
  await game.page.reload();
  await game.shows("available");
  await game.press("e");
  expect(await game.box.inputValue()).toContain("Place: old mill");
});

test("pasted cells are titled, swapped, saved, printed and played in Spanish", async () => {
  const game = await setUp();
  const { page } = game;
  await game.press("e");
  await game.box.fill("el niño comió\t<b>frase\nla luna\tcosa");
  await page.getByLabel("Title").fill("Clase");
  await page.getByLabel("Swap the columns").check();
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Puzzle order").selectOption("file");

  const [download] = await Promise.all([page.waitForEvent("download"), game.click("Save as .peril")]);
  expect(download.suggestedFilename()).toBe("clase.peril");
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({
    CLASE: { "<B>FRASE": ["EL NIÑO COMIÓ"], COSA: ["LA LUNA"] },
    $language: "es",
  });

  await game.click("Print the answers");
  expect(await page.frameLocator("iframe").locator("td").allTextContents()).toEqual([
    "1",
    "<B>FRASE",
    "EL NIÑO COMIÓ",
    "2",
    "COSA",
    "LA LUNA",
  ]);

  await page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await game.press("Enter", "n", "o");
  await game.click("Ñ");
  await expect.poll(game.board).toBe("____ÑO_O__Ó");
});

test("a picked file opens in the editor, where its encoding can be changed, and the list before it stays", async () => {
  const game = await setUp();
  await game.press("e");
  await game.box.fill("my own words");
  await game.press("Escape");
  await game.pickFiles({ "tiere.csv": Buffer.from("Tier;Bär", "latin1") });

  await expect.poll(() => game.box.inputValue()).toBe("Tier;Bär");
  await game.page.getByLabel("Encoding").selectOption("windows-1251");
  await expect.poll(() => game.box.inputValue()).toBe("Tier;Bдr");
  await game.page.getByLabel("Earlier versions").selectOption({ index: 1 });
  await expect.poll(() => game.box.inputValue()).toBe("Tier;Bär");
  await game.page.getByLabel("Shelf").selectOption({ label: "My list: my own words" });
  await expect.poll(() => game.box.inputValue()).toBe("my own words");
});

test("several files play as one set, each in its own alphabet", async () => {
  const game = await setUp();
  await game.pickFiles({ "b.peril": perilFile("red kite"), "a.txt": "доброе утро", "c.pdf": "%PDF-1.4" });
  await game.shows("A + DESK 2 puzzles available");
  await game.shows("(c.pdf) This is a PDF");
  await game.press("s");
  await game.page.getByLabel("Puzzle order").selectOption("file");
  await game.press("Escape", "Enter", "Enter", "n");
  await game.shows("New puzzle");
  await game.element.dispatchEvent("keydown", { key: "о", code: "KeyJ" });
  await expect.poll(game.board).toBe("_О__О____О");
  // On a Russian layout the key in N's place types т.
  await game.press("Shift+End");
  await game.element.dispatchEvent("keydown", { key: "т", code: "KeyN" });
  await game.press("r");
  await expect.poll(game.board).toBe("R______");
});

const shelf = (game) =>
  game.page
    .locator(".shelf .field select > option")
    .evaluateAll((all) => all.map(({ text }) => text))
    .then((all) => all.sort());
const everythingStored = (page) =>
  page.evaluate(async () => {
    const answer = (request) => new Promise((done) => (request.onsuccess = () => done(request.result)));
    const [{ name }] = await indexedDB.databases();
    const database = await answer(indexedDB.open(name));
    const [store] = database.objectStoreNames;
    return (await answer(database.transaction(store).objectStore(store).getAll())).join();
  });
const rows = (game) => game.page.locator(".rows td").allTextContents();
const saved = async (game, name) =>
  readFileSync(
    await (await Promise.all([game.page.waitForEvent("download"), game.click(name)]))[0].path(),
    "utf8",
  );

test("Tab makes a row of two cells, and Esc after a fix plays the fixed list", async () => {
  const game = await setUp();
  await game.press("e", ..."Gene", "Tab", ..."Unit of hereditu");
  await expect.poll(() => rows(game)).toEqual(["UNIT OF HEREDITU", "GENE"]);
  await game.press("Backspace", "y", "Escape");
  await game.shows("1 puzzle available");
  await game.press("Enter", "Enter", "n", "e");
  await expect.poll(game.board).toBe("_E_E");
  await game.shows("UNIT OF HEREDITY");
});

test("a list after a played one has its own title, options and record, which a rename keeps", async () => {
  const game = await setUp();
  await game.press("e");
  await game.box.fill("kite\npen");
  await game.page.getByLabel("Title").fill("One");
  await game.page.getByLabel("Language").selectOption("es");
  await game.page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  await game.shows("Who is playing?");
  await game.press("Enter", "n", "Shift+End", "Escape", "Enter", "Escape", "e");
  await game.page.getByLabel("Title").fill("First");
  await game.press("Escape");
  await game.shows("FIRST 1 puzzle available (1 played)");
  await game.press("e");
  await game.click("New list");
  await game.box.fill("kite\npen");
  expect([
    await game.page.getByLabel("Title").inputValue(),
    await game.page.getByLabel("Language").inputValue(),
  ]).toEqual(["", ""]);
  await game.press("Escape");
  await game.shows("MY LIST 2 puzzles available");
});

test("pasting over a list, two files, a second tab and an undone delete lose no list", async () => {
  const game = await setUp();
  await game.press("e");
  await game.box.fill("kite");
  await game.box.fill("pen");
  await game.page.getByLabel("Earlier versions").selectOption({ label: "kite (1 item)" });
  for (const name of ["a", "b"])
    await game.page
      .locator("[type=file]")
      .setInputFiles({ name: `${name}.txt`, mimeType: "text/plain", buffer: Buffer.from(name.repeat(3)) });
  await expect.poll(() => shelf(game)).toEqual(["My list: kite", "a", "b"]);
  const second = gameOn(await world.open(game.page.url(), game.page.context()));
  await second.shows("available");
  await second.press("e");
  await second.page.locator("textarea").fill("bbb\nfrom two");
  await second.shows("2 puzzles");
  // Two tabs that write at the same instant each keep the other's half-typed text as well.
  await expect.poll(() => everythingStored(second.page)).toContain("from two");
  await second.page.getByLabel("Shelf").selectOption({ label: "a" });
  await expect.poll(() => second.page.locator("textarea").inputValue()).toBe("aaa");
  await game.box.fill("bbb\nfrom one");
  await expect.poll(() => shelf(game)).toHaveLength(4);
  await game.click("Delete");
  await expect.poll(() => shelf(game)).toHaveLength(3);
  await game.click("Bring it back");
  await expect.poll(() => game.box.inputValue()).toBe("bbb\nfrom one");
});

test("a saved list keeps its order and its too-long row, and a file with nothing to play opens as text", async () => {
  const game = await setUp();
  await game.press("e");
  await game.box.fill("thing: kite\nplace: incomprehensibility\nthing: pen\nplace: mill");
  expect(Object.values(JSON.parse(await saved(game, "Save as .peril"))["MY LIST"]).flat()).toEqual([
    "KITE",
    "INCOMPREHENSIBILITY",
    "PEN",
    "MILL",
  ]);
  await game.shows("with 1 row that this board cannot play");
  for (const buffer of [
    Buffer.from("Straßenbahnhaltestelle und die Überraschungsgeschenke", "latin1"),
    Buffer.from("\ufeffÜberraschungsgeschenk", "utf16le"),
  ]) {
    await game.page
      .locator("[type=file]")
      .setInputFiles({ name: "lang.txt", mimeType: "text/plain", buffer });
    await expect
      .poll(() => game.box.inputValue())
      .toMatch(buffer[0] === 0xff ? /^Überraschungsgeschenk$/ : /^Straßen.* Über/);
  }
});

test("the built-in puzzles can be chosen by clue, and there is an easy set", async () => {
  const game = await setUp();
  await game.press("b");
  await game.page.getByLabel("RHYME TIME").uncheck();
  await game.click("The ticked clues");
  await game.shows("492 puzzles available");
  await game.press("b");
  await game.click("Easy words for children");
  await game.shows("EASY WORDS 100 puzzles");
});

test("a long list is edited a part at a time, and stays whole", async () => {
  const game = await setUp();
  const lines = Array.from({ length: 4500 }, (_, index) => `kite ${"abcdefghij"[index % 10]} ${index}`);
  await game.press("e");
  await game.box.evaluate(
    (box, text) => ((box.value = text), box.dispatchEvent(new Event("input"))),
    lines.join("\n"),
  );
  await game.page.getByLabel("Lines shown").selectOption({ label: "2001–4000" });
  await game.page.keyboard.type("pen");
  const shown = (await game.box.inputValue()).split("\n");
  expect([shown.length, shown[0]]).toEqual([2000, "pen"]);
  expect((await saved(game, "Save as text")).trim()).toBe(lines.with(2000, "pen").join("\n"));
});

test("while a slow storage changes the list, the one that still shows is not typed in or handed out", async () => {
  const slowStorage = `<script>
    const items = new Map();
    document.querySelector("word-peril-game").storage = {
      getItem: async (key) => (await window.held?.promise, items.get(key) ?? null),
      setItem: async (key, value) => (await window.held?.promise, void items.set(key, value)),
      removeItem: async (key) => void items.delete(key),
    };
  </script>`;
  const game = gameOn(
    await world.open(world.put(`<word-peril-game autofocus></word-peril-game>${slowStorage}`)),
  );
  const { page } = game;
  const [box, title, chosen] = [
    page.locator("textarea"),
    page.getByLabel("Title"),
    page.locator(".shelf option:checked").first(),
  ];
  async function whileHeld(change, check) {
    await page.evaluate(() => void (window.held = Promise.withResolvers()));
    await change();
    await box.focus();
    await page.keyboard.type("stray");
    expect([await title.isEditable(), await game.button("Copy link").isEnabled()]).toEqual([false, false]);
    await check?.();
    await page.evaluate(() => window.held.resolve());
    await expect.poll(() => box.isEditable()).toBe(true);
  }
  await game.shows("available");
  await game.press("e");
  await box.fill("otter");
  await game.shows("My list: otter");
  await whileHeld(() => game.click("New list"));
  expect(await box.inputValue()).toBe("");
  await box.fill("kite");
  await game.shows("My list: kite");
  await whileHeld(
    () => page.getByLabel("Shelf").selectOption({ label: "My list: otter" }),
    async () => expect(await chosen.textContent()).toContain("otter"),
  );
  expect([await box.inputValue(), await shelf(game)]).toEqual(["otter", ["My list: kite", "My list: otter"]]);
});
