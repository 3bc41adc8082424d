import { expect, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { eraserRound, gameOn, perilFile, stopClock, useBrowser } from "./support/game-page";
import { build } from "esbuild";

const world = useBrowser();

async function visit(
  attributes,
  { tag = "word-peril-game", texts = ["pink eraser"], context, after = "" } = {},
) {
  world.server.put("/desk.peril", perilFile(...texts));
  const style = `<style>body { margin: 0 } h1 { display: none } ${tag} { height: 100vh }</style>`;
  const source = tag === "word-peril-game" ? 'src="/desk.peril"' : "";
  return gameOn(
    await world.open(
      world.put(`${style}<${tag} ${source} autofocus ${attributes}></${tag}>${after}`, { tag }),
      context,
    ),
    tag,
  );
}

async function listening(options) {
  const context = await world.context(options);
  await context.addInitScript(() => {
    window.heard = [];
    addEventListener("word-peril-move", ({ detail }) =>
      heard.push(detail.events.map(({ type }) => type).join("+")),
    );
    addEventListener("word-peril-change", ({ detail }) => (window.last = detail.last?.type ?? "none"));
    addEventListener("word-peril-end", () => heard.push("end"));
  });
  return context;
}
const heardIn = (game) => game.page.evaluate(() => window.heard.join(" "));

test("a letter, Wrong or Pass that is pressed twice is one action, and undo repeats", async () => {
  const context = await listening();
  await stopClock(context);
  const game = await eraserRound(world, { context });
  for (const key of ["z", "Shift+ArrowDown", "Shift+ArrowRight"]) {
    await game.press(key);
    await context.clock.runFor(100);
    await game.press(key);
  }
  expect(await heardIn(game)).toBe("roundStarted letterMissed solveMissed turnPassed");
  await game.press("Control+z", "Control+z");
  await game.hasScores("-50 0* 0");
});

test("the last solve is told before the end and said on screen, and a reload tells of no old move", async () => {
  const game = await visit('hostless players="Ana" rounds="1"', {
    context: await listening(),
    texts: ["vacuum cleaner"],
  });
  await game.shows("New puzzle.");
  await game.press("v");
  await game.saved();
  await game.page.reload();
  await game.shows("The game is back");
  expect([await heardIn(game), await game.page.evaluate(() => window.last)]).toEqual(["", "none"]);
  await game.press("Enter", ..."vacuum cleaner", "Enter");
  await game.shows("Ana solves it! +300.");
  expect(await heardIn(game)).toBe("solved gameEnded end");
});

test("ending a game with no undo, and deleting a past one, ask first", async () => {
  const context = await world.context();
  await stopClock(context);
  const game = await visit('hostless players="Ana"', { context, texts: ["ab", "ba"] });
  await game.shows("New puzzle.");
  await game.press("a", "b", "Escape");
  await game.shows("This cannot be undone.");
  await game.press("pause", "Escape");
  await game.shows("opens the next round");
  await game.press("pause", "Escape", "Enter");
  await game.shows("Press Enter to play again.");
  await game.fromMenu("Past games");
  await game.page.locator("summary").click();
  await game.button("Delete").focus();
  await game.press("pause", "Enter", "Enter");
  await game.shows("This cannot be undone.");
  await game.press("pause", "Enter");
  await game.shows("No game has ended yet.");
});

test("Wordguess asks before it ends a game", async () => {
  const game = await visit("", { tag: "word-peril-wordguess" });
  await game.click("End game");
  await game.click("Cancel");
  expect(await game.element.evaluate(({ view }) => view.phase)).toBe("guessing");
});

test.each([
  ["word-peril-game", 'hostless players="A, B, C, D, E, F, G, H"', 375, 553, ".tile.hidden"],
  ["word-peril-game", 'hostless variant="wheel" players="A, B, C, D, E, F, G, H"', 568, 320, ".tile.hidden"],
  ["word-peril-wordguess", 'min-len="12"', 360, 560, ".tile.open"],
])("<%s %s> at %i × %i has letters of 14 pixels", async (tag, attributes, width, height, tile) => {
  const context = await world.context({ viewport: { width, height }, hasTouch: true, isMobile: true });
  const game = await visit(attributes, { tag, context, texts: ["twenty thousand leagues under the sea"] });
  expect(
    await game.element
      .locator(tile)
      .first()
      .evaluate((tile) => parseFloat(getComputedStyle(tile).fontSize)),
  ).toBeGreaterThanOrEqual(13.99);
});

test("a computer waits while Correct is open", async () => {
  const context = await world.context();
  await stopClock(context);
  const game = await (await visit('players="A" computer="1"', { context })).startRound();
  await game.press("z", "F2");
  await context.clock.runFor(20_000);
  const mover = () => game.element.evaluate(({ view }) => view.last.player);
  expect(await mover()).toBe(0);
  await game.press("Escape");
  await expect.poll(() => context.clock.runFor(500).then(mover)).toBe(1);
});

test("the names' message counts the computer", async () => {
  const game = await visit("");
  await game.click("Play");
  await game.page.getByLabel("Computer").selectOption("Easy");
  await game.press("Enter");
  await game.shows("Type at least one name, to play against the computer.");
  await game.element.evaluate(({ session }) =>
    session.send({ type: "chooseSettings", settings: { players: [..."ABCDEFGH"] } }),
  );
  await game.shows("With the computer that makes 9 players");
});

test.each([
  ["the editor", (game) => game.press("e")],
  ["a file's reader", (game) => game.pickFiles({ "desk.csv": "Thing,kite" })],
  ["a variant", (game) => game.page.getByRole("radio", { name: "Wheel" }).click()],
  ["the built-in sets", (game) => game.press("b")],
])("when %s cannot be fetched, the message says to reload", async (_, ask) => {
  const game = await visit("");
  await game.shows("available");
  await game.page.route("**/standalone/*.js", (route) => route.abort());
  await ask(game);
  await game.shows("A part of the game could not be fetched. Check the connection and reload the page.");
});

test("in Español, the home page, the top bar and a missing clue have no English", async () => {
  const context = await world.context();
  const home = await world.open("/index.html", context);
  const english = (await home.locator("main, footer").allInnerTexts()).join("\n").split("\n");
  await home.getByRole("combobox").selectOption("es");
  const spanish = await home.locator("body").innerText();
  expect(
    english.filter(
      (line) =>
        line.trim() &&
        !/^Word|English|Español|Français|Deutsch|Português|Bahasa/.test(line.trim()) &&
        spanish.includes(line.trim()),
    ),
  ).toEqual([]);
  const game = gameOn(await world.open("/peril.html", context));
  await game.page.getByRole("link", { name: "Todos los juegos" }).waitFor();
  await game.shows("disponibles");
  await game.pickFiles({ "gato.txt": "gato negro" });
  await game.shows("GATO");
  await game.press("Enter", "A", "Enter", "n");
  await expect.poll(() => game.element.locator(".clue").innerText()).toMatch(/\bFRASE$/);
});

test("in a frame from another origin, no wake lock is asked for", async () => {
  world.server.put("/desk.peril", perilFile("pink eraser"));
  const inner = world.put('<word-peril-game src="/desk.peril" hostless players="A"></word-peril-game>', {
    path: "/inner.html",
  });
  const page = await world.open(world.server.put("/empty.html", ""));
  const logged = [];
  page.on("console", (message) => logged.push(message.text()));
  await page.goto(
    world.put(`<iframe src="${inner.replace("127.0.0.1", "localhost")}" width="1000" height="680"></iframe>`),
  );
  const game = gameOn(page, "word-peril-game", page.frameLocator("iframe"));
  await game.click("R");
  await game.hasScores("100*");
  expect(logged).toEqual([]);
});

test.each([
  [
    "word-peril-game",
    "",
    'createSession({ puzzleset: { title: "T", puzzles: [{ clue: "c", text: "kite" }] }, players: ["A"], hostless: true, autoStart: true })',
    ["k"],
    "There is one K",
  ],
  [
    "word-peril-wordguess",
    "/wordguess",
    'createSession({ words: ["opera"] })',
    [..."pera", "Enter"],
    "Correct (100 points)",
  ],
  ["word-peril-cannon", "/cannon", 'createSession({ defaults: { mode: "maths" } })', ["Enter"], "Score 0"],
])(
  "<%s> draws any object with the six members, stores nothing, and leaves it running",
  async (tag, entry, creation, keys, text) => {
    const contents = `import { createSession } from "word-peril-core${entry}";
    const real = (window.real = ${creation});
    const { ready, subscribe, saved } = real;
    const copy = (value) => JSON.parse(JSON.stringify(value));
    let last, copied;
    const getSnapshot = () => (real.getSnapshot() === last ? copied : (copied = copy((last = real.getSnapshot()))));
    const session = { ready, subscribe, saved, getSnapshot, send: async (command) => real.send(copy(command)), dispose: () => (window.isDisposed = true) };
    await ready;
    document.querySelector("main").append(Object.assign(document.createElement("${tag}"), { session, autofocus: true }));`;
    const { outputFiles } = await build({
      stdin: { contents, resolveDir: inRepo("examples/vanilla-demo") },
      bundle: true,
      format: "esm",
      write: false,
    });
    world.server.put("/own.js", outputFiles[0].text);
    const game = gameOn(
      await world.open(world.put('<script type="module" src="/own.js"></script>', { tag })),
      tag,
    );
    await game.element.locator(".stage:focus").waitFor();
    await game.press(...keys);
    await game.shows(text);
    await game.element.evaluate((element) => element.remove());
    expect(await game.page.evaluate(async () => [await indexedDB.databases(), window.isDisposed])).toEqual([
      [],
      undefined,
    ]);
  },
);

test("an element that leaves the page disposes of the session that it made", async () => {
  const game = await eraserRound(world);
  const refusal = await game.element.evaluate(async (element) => {
    const { session } = element;
    element.remove();
    await element.updateComplete;
    return (await session.send({ type: "passTurn" }))?.message;
  });
  expect(refusal).toBe("This session has been disposed of.");
});
