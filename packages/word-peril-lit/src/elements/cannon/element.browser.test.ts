import { expect, test } from "vitest";
import { everyElement } from "../../../../../tests/support/every-element";
import { gameOn, stopClock, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();
const tag = "word-peril-cannon";
const viewOf = (game) => game.element.evaluate(({ view }) => view);
const shoot = (game, text) => game.press(...text, "Enter");
const hasFocusInBox = (game) =>
  game.element.evaluate(({ shadowRoot }) => shadowRoot.activeElement?.matches(".entry input"));

/** Opens a game on a clock that the test drives, so that no result depends on the machine's speed. */
async function open(attributes, options = {}) {
  const context = await world.context(options);
  await stopClock(context);
  const style = `<style>body, h1 { margin: 0 } ${tag} { height: 90vh }</style>`;
  const game = gameOn(
    await world.open(
      world.put(`${style}<${tag} ${attributes} autofocus></${tag}><a href="#">out</a>`, { tag }),
      context,
    ),
    tag,
  );
  const play = async (name = "Play") => {
    await game.click(name);
    await expect.poll(async () => (await viewOf(game))?.phase).toBe("playing");
  };
  return { ...game, play, wait: (seconds) => context.clock.runFor(seconds * 1000) };
}

async function pointAt(game, { x, y, width = 0, height = 0 }) {
  const [{ field }, box] = [await viewOf(game), await game.page.locator("canvas").boundingBox()];
  const scale = Math.min(box.width / field.width, box.height / (field.height + 1));
  await game.page.mouse.click(
    box.x + box.width / 2 + (x + width / 2 - field.width / 2) * scale,
    box.y + box.height - (field.height + 1 - y - height / 2) * scale,
  );
}

everyElement(world, {
  tag,
  attributes: 'seed="1" aim-assist',
  async start(game) {
    await game.click("Play");
    await game.shows("Score 0");
  },
  async move(game, again) {
    if (again) await game.click("Resume");
    await shoot(game, "qq");
  },
  progress: (view) => view.shots,
  async tour(game, check) {
    const visit = async (button, text) => {
      await game.click(button);
      await game.shows(text);
      await check();
    };
    await visit("How to Play", "Zap them");
    await visit("Back", "High score");
    await game.page.getByRole("radio", { name: "Own list" }).check();
    await check();
    await visit("Edit the list", "Type a word in each row");
    await game.cell("Answer", 1).fill("cat");
    await game.click("Close");
    await visit("Play", "Score 0");
    await visit("Menu", "New Game");
    await game.click("Menu");
    await visit("Pause", "Paused");
    await game.element.evaluate((element) => (element.rules = { lives: 1, fallTime: 0.2 }));
    await visit("New Game", "Game over");
    await visit("Exit", "Thanks for playing");
  },
});

test("a child plays from Welcome to Game over with a pointer and keys, and the high score lasts", async () => {
  const game = await open('seed="7"');
  await game.click("How to Play");
  await game.click("Back");
  await game.page.getByLabel("Name").fill("Ana");
  await game.play();
  const [word] = (await viewOf(game)).words;

  await pointAt(game, { x: word.x > 15 ? 2 : 30, y: 13 });
  await game.wait(1);
  expect(await hasFocusInBox(game)).toBe(true);
  await shoot(game, word.label);
  await game.shows("Point the cannon at it, and press Enter again");
  await pointAt(game, (await viewOf(game)).words[0]);
  await game.wait(1);
  await shoot(game, `${word.label.slice(0, -1)}q`);
  await game.shows("Check your spelling");
  await game.press(...word.label.toUpperCase());
  await game.click("Zap!");
  await game.shows(`★ ${word.label}: `);
  expect([await viewOf(game), await game.page.getByRole("textbox").inputValue()]).toMatchObject([
    { score: 1, lives: 5, words: [] },
    "",
  ]);

  await game.wait(32.5);
  await game.shows("♥♥♥♥ 0:34 Score 1");
  await game.wait(30);
  await game.shows(`Game over A new high score! Score 1 Time 0:5`);
  await game.shows(`Spelling 50% Aim 50% Letters to practise: ${word.label.at(-1)}`);
  await game.play("Play Again");
  expect(await viewOf(game)).toMatchObject({ score: 0, lives: 5 });

  await game.page.reload();
  await game.shows("High score: 1");
  expect(await game.page.getByLabel("Name").inputValue()).toBe("Ana");
  await game.page.getByRole("radio", { name: "Medium" }).check();
  await game.shows("High score: 0");
});

test.each(["Menu", "Pause", "Game over"])("from %s, every way out works", async (place) => {
  const game = await open("");
  await game.element.evaluate((element) => {
    element.rules = { lives: 1, fallTime: 2 };
    document.addEventListener("word-peril-exit", () => (window.hasExited = true));
  });
  const reach = async () => {
    await game.wait(place === "Game over" ? 2 : 0.5);
    if (place !== "Game over") await game.click(place);
  };
  await game.play();
  await reach();
  await game.play(place === "Game over" ? "Play Again" : "New Game");
  expect([(await viewOf(game)).seconds, await hasFocusInBox(game)]).toEqual([0, true]);
  await reach();
  await game.click("Main Menu");
  await game.play();
  await reach();
  await game.click("Exit");
  await game.shows("Thanks for playing!");
  expect(await game.page.evaluate(() => window.hasExited)).toBe(true);
  await game.click("Open again");
  await game.shows("How to Play");
});

test("Esc, a loss of focus and a hidden tab each pause, and a stall costs nothing", async () => {
  const game = await open("");
  await game.play();
  const ways = [
    () => game.press("Escape"),
    () => game.page.getByRole("link").focus(),
    () =>
      game.page.evaluate(() => {
        Object.defineProperty(document, "hidden", { value: true, configurable: true });
        document.dispatchEvent(new Event("visibilitychange"));
        delete document.hidden;
      }),
  ];
  for (const leave of ways) {
    await leave();
    await game.wait(60);
    await game.click("Resume");
    expect([await viewOf(game), await hasFocusInBox(game)]).toMatchObject([
      { phase: "playing", seconds: 0 },
      true,
    ]);
  }
  await game.page.clock.fastForward(600_000);
  expect(await viewOf(game)).toMatchObject({ phase: "playing", lives: 5, seconds: 0 });
});

test.each([
  [
    'mode="maths" level="1"',
    (label) => String(label.split(" + ").reduce((sum, each) => sum + Number(each), 0)),
  ],
  [
    'mode="trivia" level="3" seed="5"',
    async (label) => (await import("../../../../word-peril-words/src/trivia.json")).default[3][label].at(-1),
  ],
  ['src="/list.csv"', () => "56"],
])("with %s, the aim assist needs only the keyboard", async (attributes, answerTo) => {
  world.server.put("/list.csv", "Question,Answer\n<b>7 x 8</b>,56");
  const game = await open(`aim-assist ${attributes}`);
  await game.play();
  await game.page.keyboard.type(await answerTo((await viewOf(game)).words[0].label));
  await game.wait(1);
  await game.press("Enter");
  await game.shows("Score 1");
  expect(await game.page.locator(".spoken b, .note b").count()).toBe(0);
});

test("a typed list lasts through a reload, and a file can take its place", async () => {
  const game = await open('mode="own"');
  await game.click("Play");
  await game.pasteList("because\nfriend");
  await game.press("Escape");
  await game.play();
  await game.saved();
  await game.page.reload();
  await game.shows("2 items");
  await game.click("Edit the list");
  await game.page.locator(".entries").waitFor();
  await game.page
    .locator(".list-picker")
    .setInputFiles({ name: "words", mimeType: "text/plain", buffer: Buffer.from("zebra") });
  await game.shows("1 item");
  await game.finishImport();
  await game.click("Close");
  await game.shows("words: 1 item");
  await game.saved();
  await game.page.reload();
  await game.shows("words: 1 item");
  await game.play();
  expect((await viewOf(game)).words).toMatchObject([{ label: "zebra" }]);
});

test.each([
  ['src="/missing.txt"', "answered 404"],
  ['src="/page.html"', "This is a web page"],
  ['level="9"', "level must be one of 1, 2, 3"],
])("%s shows its cause", async (attributes, message) => (await open(attributes)).shows(message));

test("on a tablet it is sharp, aims by itself, and fits above the keyboard", async () => {
  const game = await open("", {
    hasTouch: true,
    isMobile: true,
    deviceScaleFactor: 2,
    viewport: { width: 1024, height: 768 },
  });
  expect(await game.page.getByLabel("Aim for me").isChecked()).toBe(true);
  await game.play();
  await game.page.evaluate(() => {
    Object.defineProperty(visualViewport, "height", { value: 380 });
    visualViewport.dispatchEvent(new Event("resize"));
  });
  const [hud, note] = [
    await game.page.locator(".bar").boundingBox(),
    await game.page.locator(".note").boundingBox(),
  ];
  expect(note.y + note.height - hud.y).toBeLessThanOrEqual(380);
  await expect
    .poll(() =>
      game.page.locator("canvas").evaluate((canvas) => Math.abs(canvas.height - canvas.clientHeight * 2)),
    )
    .toBeLessThan(2);
  const letterHeight = async () =>
    (await game.page.locator("canvas").boundingBox()).height / ((await viewOf(game)).field.height + 1);
  await expect.poll(letterHeight).toBeGreaterThan(21);
});

test("the demo's front page leads to all three games, and Exit leads back", async () => {
  const page = await world.open("/index.html");
  await page.keyboard.press("Enter");
  await gameOn(page).shows("puzzles available");
  await page.getByRole("link", { name: "Wordguess" }).click();
  await gameOn(page, "word-peril-wordguess").shows("Your guess");
  await page.goBack();
  await page.getByRole("link", { name: "Word Cannon" }).click();
  for (const button of ["Play", "Menu", "Exit"]) await gameOn(page, tag).click(button);
  await page.waitForURL(/\/$/);
});

test("a right word with the wrong aim stays in the box, and the way to Zap! does not spoil the aim", async () => {
  const game = await open('seed="7"');
  await game.play();
  const [word] = (await viewOf(game)).words;
  const away = { x: word.x > 15 ? 2 : 30, y: 11 };
  const point = async (at) => pointAt(game, at).then(() => game.wait(1));
  await point(away);
  await shoot(game, word.label);
  await game.shows("Point the cannon at it, and press Enter again");
  await point((await viewOf(game)).words[0]);
  await point(away);
  await game.click("Zap!");
  await game.shows("Score 1");
});

test("the help counts the game's own lives, and a game of maths ends on figures for sums", async () => {
  const game = await open('mode="maths"');
  await game.element.evaluate((element) => (element.rules = { lives: 3, fallTime: 1, interval: 1 }));
  await game.click("How to Play");
  await game.shows("You have 3 lives.");
  await game.click("Back");
  await game.play();
  await shoot(game, "99");
  await game.shows("“99” is not it.");
  await game.wait(9);
  await game.shows("Answers a minute");
});

test("a list from src can be edited", async () => {
  world.server.put("/pets.txt", "cat\ndog");
  const game = await open('src="/pets.txt"');
  await game.click("Edit the list");
  await expect.poll(game.rows).toEqual(["cat", "dog"]);
});
