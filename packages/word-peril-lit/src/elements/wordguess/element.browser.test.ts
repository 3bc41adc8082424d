import { createGame, gameEvents } from "../../../../word-peril-core/src/wordguess";
import { indonesian } from "../../../../word-peril-words/src/indonesian";
import { expect, test } from "vitest";
import { everyElement } from "../../../../../tests/support/every-element";
import { gameOn, stopClock, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();
const tag = "word-peril-wordguess";
const open = async (attributes, context?) =>
  gameOn(await world.open(world.put(`<${tag} ${attributes} autofocus></${tag}>`, { tag }), context), tag);
const enter = async (game, word) => game.press(...word, "Enter");
const rows = (game) =>
  game.page
    .locator(".tile:is(.exact, .misplaced, .absent)")
    .evaluateAll((tiles) => tiles.map((tile) => tile.classList[1][0]).join(""));

everyElement(world, {
  tag,
  attributes: 'seed="1" num-words="2" word-list="english"',
  start: (game) => game.shows("Your guess (1/5)"),
  async move(game) {
    await game.element.evaluate((element) => element.focus());
    await enter(game, "house");
  },
  progress: (view) => view.guesses.length,
  async tour(game, check) {
    await game.shows("Your guess");
    await game.element.evaluate((element) => element.focus());
    for (const words of [
      ["train", "house"],
      ["xyzzy"],
      [[...Array(5).fill("Backspace"), ..."plump"], "brick", "gawky"],
    ]) {
      for (const word of words) await enter(game, word);
      await check();
    }
    for (const [name, text] of [
      ["Rules", "need not type it"],
      ["Settings", "Words in a game"],
    ]) {
      await game.click(name);
      await game.shows(text);
      await check();
      await game.click("Close");
    }
    await game.click("End game");
    await game.press("pause", "Enter");
    await game.shows("Final score");
    await check();
    await game.click("Statistics");
    await game.shows("Best streak");
    await check();
  },
});

test("a menu in Settings shows what was picked, though its options change with the pick", async () => {
  const game = await open('num-words="7"');
  await game.click("Settings");
  const menu = game.page.getByLabel("Words in a game");
  await menu.selectOption("10");
  await game.shows("Word 1/10");
  expect(await menu.inputValue()).toBe("10");
});

test("real and on-screen keys play a game that survives a reload and fills the chart", async () => {
  world.server.put("/words.txt", "\ufeffDREAD\r\nADDED\r\nOUR\r\n");
  const game = await open('word-list="/words.txt" num-words="2" seed="a"');
  await game.shows("Starts with");
  const [answer, other] =
    (await game.element.evaluate(({ view }) => view.firstLetter)) === "d"
      ? ["dread", "added"]
      : ["added", "dread"];
  await enter(game, "our");
  await game.shows("Sorry, not a 5-letter word!");
  await game.press("Backspace", "Backspace", "Backspace", "Control+x");
  for (const letter of other.toUpperCase()) await game.click(letter);
  await game.press("Enter");
  expect(await rows(game)).toBe(answer === "dread" ? "mmame" : "mamme");

  await game.saved();
  await game.page.reload();
  await game.shows("Your guess (2/5)");
  await game.page.evaluate(() =>
    addEventListener("word-peril-end", ({ detail }) => (window.finalScore = detail.score)),
  );
  await enter(game, answer);
  await game.shows("Correct (80 points)!");
  await game.press("Enter");
  await enter(game, other);
  await game.shows("2/2. Final score: 180.");
  expect(await game.page.evaluate(() => window.finalScore)).toBe(180);
  await game.click("Statistics");
  await game.shows("Words solved on each try 1 1 2 1 3 0");
});

test("an Indonesian browser gets Indonesian words, and downloads no others", async () => {
  const game = await open('min-len="7" max-guesses="3"', await world.context({ locale: "id-ID" }));
  await game.shows("Your guess (1/3)");
  await enter(game, "sekolah");
  expect(await rows(game)).toHaveLength(7);
  expect(
    await game.page.evaluate(() =>
      performance
        .getEntriesByType("resource")
        .map(({ name }) => name)
        .join(),
    ),
  ).not.toMatch(/english|peril-game/);
});

test.each([
  ['word-list="/missing.txt"', "answered 404"],
  ['word-list="/page.html"', "This is a web page"],
  ['num-words="lots"', "numWords must be a whole number"],
  ['min-len="40"', "no word of 40 letters"],
])("%s shows its cause, and mending it starts the game", async (attributes, message) => {
  const game = await open(attributes);
  await game.shows(message);
  await game.element.evaluate((element, name) => element.removeAttribute(name), attributes.split("=")[0]);
  await game.shows("Your guess");
});

test("when the list changes while loading, the newer one wins", async () => {
  let slow;
  world.server.put("/slow.txt", (response) => (slow = response));
  const game = await open('word-list="/slow.txt"');
  await expect.poll(() => slow).toBeDefined();
  await game.element.evaluate((element) => (element.words = ["zebra"]));
  slow.end("apple");
  await game.shows("Starts with Z");
});

test("a game that a second tab left is offered once that tab has gone", async () => {
  const context = await world.context();
  const first = await open('seed="1"', context);
  await first.shows("Your guess");
  const second = await open('seed="1"', context);
  await second.shows("Your guess");
  await enter(second, "house");
  await second.saved();
  await Promise.all([first.page.close(), second.page.close()]);
  const later = await open('seed="1"', context);
  await later.click("Open that game");
  await later.shows("Your guess (2/5)");
});

test("by touch, a player wins a six-letter Indonesian word, then plays today's once and copies its grid", async () => {
  const context = await world.context({
    hasTouch: true,
    isMobile: true,
    viewport: { width: 390, height: 844 },
    permissions: ["clipboard-read", "clipboard-write"],
  });
  const game = await open('seed="1"', context);
  await game.button("Settings").tap();
  await game.page.getByLabel("Word list").selectOption("indonesian");
  await game.page.getByLabel("Letters").selectOption("6");
  await game.button("Close").tap();
  await game.shows("Indonesian Word 1/10");
  const win = async (setup) => {
    const [{ answer }] = gameEvents(createGame({ words: indonesian, minLength: 6, seed: "1", ...setup }));
    // The first letter is given.
    for (const letter of answer.slice(1).toUpperCase()) await game.button(letter).tap();
    await game.button("Enter").tap();
    await game.shows("Correct (120 points)!");
  };
  await win();
  await game.button("Today's word").tap();
  await game.shows("Today's word Score 0");
  await win({ numWords: 1, day: await game.element.evaluate(({ view }) => view.day) });
  await game.button("Copy").tap();
  await game.shows("Copied.");
  expect(await game.page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Wordguess [\d-]+, Indonesian: 1\/6\n🟩{6}$/u,
  );
  await game.saved();
  const again = await open('seed="1"', context);
  await again.shows("A new word comes tomorrow.");
  await again.press("Enter");
  expect(await again.element.evaluate(({ view }) => view.phase)).toBe("over");
});

test("a reload keeps the word and three typed letters, and Enter twice keeps the end", async () => {
  const context = await world.context();
  await stopClock(context);
  const game = await open('num-words="1" max-guesses="1" min-len="8"', context);
  const tiles = () =>
    game.page
      .locator(".tile")
      .allTextContents()
      .then((all) => all.join(""));
  await game.shows("Your last guess");
  await game.press(..."xzq");
  const before = await tiles();
  await game.saved();
  await game.page.reload();
  await expect.poll(tiles).toBe(before);
  await game.press(...Array(3).fill("Backspace"));
  await game.element.evaluate(({ session }) => session.send({ type: "type", text: "elephant" }));
  await game.press("Enter", "Enter");
  await game.shows("Final score");
});

test("a short Spanish list plays on its own keyboard and takes any guess, and a word can be given up", async () => {
  world.server.put("/es.txt", "araña\nárbol\nniño");
  const game = await open('word-list="/es.txt"');
  await game.shows("es.txt");
  await game.press(..."ca");
  await game.click("Ñ");
  await game.press(..."as", "Enter");
  await game.shows("Your guess (2/5)");
  await game.click("Give up");
  await game.shows("The word was ");
});
