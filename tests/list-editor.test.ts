import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn, perilFile, useBrowser } from "./support/game-page";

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
    game.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    );
  expect(await scripts()).not.toContain("editor");
  await game.press("e");
  await game.page.keyboard.type("Thing: red kite\nThing: incomprehensibility\nPlace: old mill");
  await game.shows("2 puzzles, 1 left out");
  await game.shows('Line 2: "INCOMPREHENSIBILITY" has a word longer');
  expect([await preview(game), await scripts()]).toEqual(["OLDMILL", expect.stringContaining("editor")]);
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
  await game.box.fill("el niño comió\t<b>frase</b>\nla luna\tcosa");
  await page.getByLabel("Title").fill("Clase");
  await page.getByLabel("Swap the columns").check();
  await page.getByLabel("Language").selectOption("es");
  await page.getByLabel("Puzzle order").selectOption("file");

  const [download] = await Promise.all([page.waitForEvent("download"), game.click("Save as .peril")]);
  expect(download.suggestedFilename()).toBe("clase.peril");
  expect(JSON.parse(readFileSync(await download.path(), "utf8"))).toEqual({
    CLASE: { "<B>FRASE</B>": ["EL NIÑO COMIÓ"], COSA: ["LA LUNA"] },
    $language: "es",
  });

  await game.click("Print the answers");
  expect(await page.frameLocator("iframe").locator("td").allTextContents()).toEqual([
    "1",
    "<B>FRASE</B>",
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

test("a picked file opens in the editor, and the text that it replaces can be had back", async () => {
  const game = await setUp();
  await game.press("e");
  await game.box.fill("my own words");
  await game.press("Escape");
  await game.pickFiles({ "tiere.csv": Buffer.from("Tier;Bär", "latin1") });
  await game.shows("Windows-1252");
  await game.press("e");
  await expect.poll(() => game.box.inputValue()).toBe("Tier;Bär");
  await game.click("Earlier text");
  expect(await game.box.inputValue()).toBe("my own words");
});

test("several files play as one set, each in its own alphabet", async () => {
  const game = await setUp();
  await game.pickFiles({ "b.peril": perilFile("red kite"), "a.txt": "доброе утро", "c.pdf": "%PDF-1.4" });
  await game.shows("A + DESK 2 puzzles available");
  await game.shows("(c.pdf) This is a PDF");
  await game.press("s", "Tab", "Tab", "ArrowDown", "Escape", "Enter", "Enter", "n");
  await game.shows("New puzzle");
  await game.element.dispatchEvent("keydown", { key: "о", code: "KeyJ" });
  await expect.poll(game.board).toBe("_О__О____О");
  // On a Russian layout the key in N's place types т.
  await game.press("Shift+End");
  await game.element.dispatchEvent("keydown", { key: "т", code: "KeyN" });
  await game.press("r");
  await expect.poll(game.board).toBe("R______");
});
