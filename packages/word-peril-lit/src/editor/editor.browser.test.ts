import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn, useBrowser } from "../../../../tests/support/game-page";

const world = useBrowser();

async function setUp(after = "") {
  const game = gameOn(
    await world.open(world.put(`<word-peril-game players="A" autofocus></word-peril-game>${after}`)),
  );
  await game.shows("available");
  return game;
}

async function saved(game, name) {
  await game.click("Save");
  const [download] = await Promise.all([game.page.waitForEvent("download"), game.click(name)]);
  return readFileSync(await download.path(), "utf8");
}

test("a list is typed, corrected and undone by keyboard, says what cannot play, and survives a reload", async () => {
  const game = await setUp();
  await game.press("e", ..."kite");
  await expect.poll(game.rows).toEqual(["kite"]);
  await game.press("Shift+Tab", ..."Thing", "Enter", ..."Idea", "Tab", ..."incomprehensibility");
  await game.shows("1 puzzle, 1 left out");
  expect(await game.element.locator('[data-row="1"]').innerText()).toContain("has a word longer");
  await game.press("ArrowUp", "End", "s");
  await expect.poll(() => game.page.locator(".preview .tile.shown").allTextContents()).toEqual([..."KITES"]);
  await game.press("Control+z");
  await game.click("Move down");
  await expect.poll(game.rows).toEqual(["Idea: incomprehensibility", "Thing: kite"]);
  expect(Object.values(JSON.parse(await saved(game, "Save as .peril"))["MY LIST"]).flat()).toEqual([
    "INCOMPREHENSIBILITY",
    "KITE",
  ]);
  await game.press("Escape");
  await game.shows("1 puzzle available");
  await game.saved();
  await game.page.reload();
  await game.shows("available");
  await game.press("e");
  await expect.poll(game.rows).toEqual(["Idea: incomprehensibility", "Thing: kite"]);
});

test("pasted cells are swapped in the grid, titled, printed and played in Spanish", async () => {
  const game = await setUp();
  const { page } = game;
  await game.press("e");
  await game.pasteList("el niño comió\t<b>frase\nla luna\tcosa", { isChecked: false });
  await page.getByLabel("Column 1").selectOption("clue");
  await page.getByLabel("Column 1").selectOption("answer");
  await page.getByLabel("Language").selectOption("es");
  await game.finishImport();
  await page.getByLabel("Title").fill("Clase");
  await page.getByLabel("Puzzle order").selectOption("file");
  expect(JSON.parse(await saved(game, "Save as .peril"))).toEqual({
    CLASE: { "<B>FRASE": ["EL NIÑO COMIÓ"], COSA: ["LA LUNA"] },
    $language: "es",
  });
  await game.click("Save");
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

test("an unsure file opens in the import step, where its encoding can be changed, and the list before it stays", async () => {
  const game = await setUp();
  await game.press("e", ..."kite");
  await expect.poll(game.rows).toEqual(["kite"]);
  await game.press("Escape");
  await game.pickFiles({ "tiere.csv": Buffer.from("Tier;Bär", "latin1") });
  await game.page.getByLabel("Encoding").selectOption("windows-1251");
  await game.finishImport();
  await expect.poll(game.rows).toEqual(["Tier: Bдr"]);
  await game.page.getByLabel("Earlier versions").selectOption({ index: 1 });
  await expect.poll(game.rows).toEqual(["Tier: Bär"]);
  await game.page.getByLabel("Shelf").selectOption({ label: "My list: kite" });
  await expect.poll(game.rows).toEqual(["kite"]);
  await game.click("Delete");
  await game.click("Bring it back");
  await expect.poll(game.rows).toEqual(["kite"]);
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

test("a long list draws only the rows in sight, and stays whole", async () => {
  const game = await setUp();
  const lines = Array.from({ length: 6000 }, (_, index) => `kite ${"abcdefghij"[index % 10]} ${index}`);
  await game.press("e");
  await game.pasteList(lines.join("\n"));
  await game.element.locator(".entries").evaluate((rows) => (rows.scrollTop = 2000 * 44));
  await game.cell("Answer", 2003).fill("pen");
  expect(await game.element.locator("[data-row]").count()).toBeLessThan(100);
  expect((await saved(game, "Save as text")).trim().split("\n").slice(2)).toEqual(lines.with(2002, "pen"));
});

test("while a slow storage changes the list, the one that still shows is not typed in or handed out", async () => {
  const game = await setUp(`<script>
    const items = new Map();
    document.querySelector("word-peril-game").storage = {
      getItem: async (key) => (await window.held?.promise, items.get(key) ?? null),
      setItem: async (key, value) => (await window.held?.promise, void items.set(key, value)),
      removeItem: async (key) => void items.delete(key),
    };
  </script>`);
  await game.press("e", ..."otter");
  await game.shows("My list: otter");
  await game.page.evaluate(() => void (window.held = Promise.withResolvers()));
  await game.click("New list");
  expect([await game.cell("Answer", 1).isEditable(), await game.button("Share").isEnabled()]).toEqual([
    false,
    false,
  ]);
  await game.page.evaluate(() => window.held.resolve());
  await expect.poll(game.rows).toEqual([]);
});

test("pasted lines fill the empty clues beside the words, and Share says how many rows it leaves out", async () => {
  const game = await setUp();
  await game.press("e");
  await game.pasteList("cat\nincomprehensibility");
  await game.pasteList("It purrs\r\nIt baffles\r\n", { isChecked: false, into: game.cell("Clue", 1) });
  await expect.poll(game.rows).toEqual(["It purrs: cat", "It baffles: incomprehensibility"]);
  await game.click("Share");
  await game.shows("1 item, 1 left out");
});
