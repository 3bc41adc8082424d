import ts from "typescript";
import { build } from "vite";
import { expect, test } from "vitest";
import { inRepo, readRepoFile } from "./support/browser.js";
import { everyElement, violations } from "./support/every-element";
import { eraserRound, gameOn, perilFile, useBrowser } from "./support/game-page";

const world = useBrowser();

everyElement(world, {
  tag: "word-peril-game",
  attributes: 'src="/desk.peril" players="A, B, C, D, E, F, G, H" audience-src="/projector.html"',
  setup: () => world.server.put("/desk.peril", perilFile("pink eraser", "blue pen", "1984")),
  start: (game) => game.startRound(),
  async move(game, again) {
    await game.element.evaluate((element) => element.focus());
    await game.press(again ? "q" : "z");
  },
  progress: (view) => view.round.usedLetters.length,
  async tour(game, check) {
    const visit = async (text, ...keys) => {
      await game.press(...keys);
      await game.shows(text);
      await check();
    };
    await game.shows("available");
    await game.element.evaluate((element) => element.focus());
    await visit("available");
    await visit("Take turns", "h");
    await visit("Penalty", "Escape", "s");
    await game.press("Escape");
    await game.click("1 warning");
    await visit("no letter");
    await game.press("Escape", "e");
    await game.pasteList("thing: kite\nthing: 42");
    await visit("1 left out");
    await game.press("Escape");
    await game.pickFiles({ "bad.peril": "{}" });
    await visit("Invalid File");
    await visit("Who is playing?", "Enter");
    await visit("opens the next round", "Enter");
    await visit("No Z", "n", "e", "z");
    await game.click("Menu");
    await visit("Full screen");
    await visit("Correct a name", "F2");
    await visit("Newest first", "Escape", "F8");
    await visit("solves it", "Escape", "Shift+ArrowUp");
    await visit("wins!", "Escape");
  },
});

async function openGame(attributes) {
  const context = await world.context();
  await context.addInitScript(() =>
    addEventListener("word-peril-error", ({ detail }) => (window.reported = detail)),
  );
  const game = gameOn(
    await world.open(world.put(`<word-peril-game ${attributes}></word-peril-game>`), context),
  );
  return { ...game, reported: () => game.page.evaluate(() => window.reported) };
}

test("when src changes while loading, the newer file wins, however late the older one is", async () => {
  let slow;
  world.server.put("/slow.peril", (response) => (slow = response));
  world.server.put("/quick.peril", perilFile("blue pen"));
  const game = await openGame('src="/slow.peril"');
  await expect.poll(() => slow).toBeDefined();
  await game.element.evaluate((element) => (element.src = "/quick.peril"));
  await game.shows("DESK 1 puzzle");
  slow.end('{"Slow": {"a": ["b"]}}');
  await game.press("Tab", "Enter");
  await game.shows("Who is playing?");
  expect([
    await game.element.evaluate((element) => element.session.getSnapshot().set.title),
    await game.reported(),
  ]).toEqual(["DESK", undefined]);
});

test.each([
  ['src="/missing.peril"', "fetch-failed", "Invalid File The server answered 404"],
  ['src="/page.html"', "web-page", "This is a web page"],
  ['minutes="soon"', "invalid-setup", "available"],
  ['rounds="1.5"', "invalid-setup", "available"],
  ['variant="darts"', "invalid-setup", "available"],
  ['computer="4"', "invalid-setup", "available"],
])("%s is reported to the page", async (attributes, code, text) => {
  const game = await openGame(attributes);
  await game.shows(text);
  expect(await game.reported()).toMatchObject([{ severity: "error", code }]);
});

test("a puzzleset set later wins over src, but waits for the next game", async () => {
  const game = await eraserRound(world);
  await game.element.evaluate(
    (element) => (element.puzzleset = { title: "LATER", puzzles: [{ clue: "A", text: "KITE" }] }),
  );
  await game.press("r", "Shift+End");
  await game.shows("DESK");
  await game.press("Escape", "Enter", "Escape");
  await game.shows("LATER 1 puzzle");
});

test("a puzzleset's unplayable puzzle is reported as a file's is", async () => {
  const game = await openGame("");
  const give = (...texts) =>
    game.element.evaluate(
      (element, texts) =>
        (element.puzzleset = { title: "T", puzzles: texts.map((text) => ({ clue: "A", text })) }),
      texts,
    );
  await give("kite", "antidisestablishmentarianism");
  await game.shows("has a word longer than a row");
  await give("1984");
  await game.shows("Invalid File");
  expect(await game.reported()).toMatchObject([{ code: "no-puzzles" }]);
});

test("the page's own storage and rules are used", async () => {
  const script = `<script>Object.assign(document.querySelector("word-peril-game"), { storage: localStorage, rules: { consonantPoints: 7 } })</script>`;
  const game = await eraserRound(world, { after: script });
  await game.press("r");
  await game.hasScores("14* 0 0");
  expect(await game.page.evaluate(() => localStorage.getItem("word-peril:played:DESK"))).toContain(
    "PINK ERASER",
  );
});

test("an element that replaces another takes over its game", async () => {
  const game = await eraserRound(world);
  await game.press("r");
  await game.element.evaluate((element) => element.replaceWith(element.cloneNode()));
  await game.hasScores("100* 0 0");
});

test("it does so too when the other's last write is slow", async () => {
  const game = await eraserRound(world, {
    after: `<script>
      const records = new Map();
      window.delay = 0;
      const slowly = (job) => new Promise((done) => setTimeout(() => done(job()), delay));
      document.querySelector("word-peril-game").storage = {
        getItem: async (key) => records.get(key) ?? null,
        setItem: (key, value) => slowly(() => void records.set(key, value)),
        removeItem: async (key) => void records.delete(key),
      };
    </script>`,
  });
  await game.saved();
  await game.element.evaluate(async (element) => {
    window.delay = 1000;
    await element.session.send({ type: "guessLetter", letter: "r" });
    element.replaceWith(Object.assign(element.cloneNode(), { storage: element.storage }));
  });
  await game.hasScores("100* 0 0");
});

test("markup in titles, names, clues and puzzles stays text", async () => {
  const tag = "<img src=x>";
  world.server.put("/markup.peril", JSON.stringify({ [tag]: { [tag]: [tag] } }));
  const game = await (await openGame(`src="/markup.peril" players="${tag}"`)).startRound();
  await game.solve("<img>");
  await game.press("Shift+ArrowUp", "F8");
  await game.shows("Round 1: <IMG SRC=X>");
  await game.shows("<img src=x> solves it! +300. It was <IMG SRC=X>.");
  expect(await game.page.locator("img").count()).toBe(0);
});

test("without a height it is 16:9 when wide, and taller than wide on a phone", async () => {
  const game = await openGame("");
  const shape = () => game.element.boundingBox().then(({ width, height }) => width / height);
  await game.shows("available");
  expect(await shape()).toBeCloseTo(16 / 9, 2);
  await game.page.setViewportSize({ width: 390, height: 844 });
  expect(await shape()).toBeLessThan(0.6);
});

test("the demo's embedding page themes its second game", async () => {
  const page = await world.open("/embedding.html");
  await gameOn(page, "#bakery").shows("FROM THE OVEN");
  await gameOn(page, "#light").startRound();
  expect(await page.locator("output").textContent()).toBe("roundStarted");
});

test("the demo's engine-only page plays with no Lit", async () => {
  const page = await world.open("/no-lit.html");
  await page.getByRole("textbox").fill("not the answer");
  await page.keyboard.press("Enter");
  expect(await page.getByRole("status").textContent()).toBe("Ana -200, Ben 0. Ben to play.");
  expect([await page.evaluate(() => window.litElementVersions), await violations(page)]).toEqual([
    undefined,
    [],
  ]);
});

/** Builds the manual's example in a language, with some lines after it, and opens it. */
async function openExample(language, mount) {
  const [, example] = new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "s").exec(
    readRepoFile("docs/embedding.md"),
  );
  const entry = inRepo(`examples/vanilla-demo/example.${language}`);
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    plugins: [
      {
        name: "example",
        resolveId: (id) => (id === entry ? id : undefined),
        load: (id) => (id === entry ? example + mount : undefined),
      },
    ],
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: { input: entry, output: { codeSplitting: false } },
    },
  });
  world.server.put("/example.js", output[0].code);
  return gameOn(
    await world.open(
      world.server.put("/example.html", '<main></main><script type="module" src="/example.js"></script>'),
    ),
  );
}

test("the React example in the docs runs", async () => {
  const game = await openExample(
    "tsx",
    `import { StrictMode } from "react"; import { createRoot } from "react-dom/client";
    createRoot(document.querySelector("main")).render(<StrictMode><Embedded /><OwnScreen /></StrictMode>);`,
  );
  await game.startRound();
  await game.press("r");
  await game.page.getByText("Ana has 100").waitFor();
  await game.page.getByRole("button", { name: "Screen: setup" }).click();
  expect(await game.page.getByText("Screen: scores").count()).toBe(1);
});

test("the React example plays its own set when it is rendered on a server and hydrated", async () => {
  const game = await openExample(
    "tsx",
    `import { renderToString } from "react-dom/server"; import { hydrateRoot } from "react-dom/client";
const main = document.querySelector("main");
main.innerHTML = renderToString(<Embedded />);
hydrateRoot(main, <Embedded />);`,
  );
  await game.startRound();
  await game.press("r");
  await game.page.getByText("Ana has 100").waitFor();
  expect(await game.board()).toBe("_____R___R");
});

test("the React example and the events have types, which refuse a mistake", () => {
  const [, example] = /```tsx\n(.*?)```/s.exec(readRepoFile("docs/embedding.md"));
  const file = inRepo("examples/vanilla-demo/typed.tsx");
  const source = `${example}
    document.createElement("word-peril-game").addEventListener("word-peril-end", ({ detail }) => detail.winner);
    export const wrong = <word-peril-game hostless="yes" />;`;
  const options = {
    strict: true,
    skipLibCheck: true,
    jsx: ts.JsxEmit.ReactJSX,
    target: ts.ScriptTarget.ES2022,
    moduleResolution: ts.ModuleResolutionKind.Bundler,
    types: [],
  };
  const host = ts.createCompilerHost(options);
  host.readFile = (name) => (name.endsWith("typed.tsx") ? source : ts.sys.readFile(name));
  const program = ts.createProgram([file], options, host);
  expect(program.getSemanticDiagnostics().map(({ messageText }) => messageText)).toEqual([
    "Property 'winner' does not exist on type 'GameView<Json>'.",
    "Type 'string' is not assignable to type 'boolean | undefined'.",
  ]);
});

test("the Vue example in the docs runs", async () => {
  const game = await openExample("mjs", "");
  await game.click("R");
  await game.page.getByText("You have 100").waitFor();
});

test("the example in the docs that drives the session runs", async () => {
  const game = await openExample("ts", "");
  await game.hasScores("100* 0");
});

test("every button has a part of its own, and the English strings can be imported", async () => {
  const game = await eraserRound(world);
  const parts = await game.element
    .locator("[part~=button]")
    .evaluateAll((buttons) => buttons.map(({ part }) => part[1]));
  expect(parts.join(" ")).toBe("solve-button right-button wrong-button pass-button undo-button menu-button");
  expect(
    await game.page.evaluate(
      'import("/standalone/word-peril-strings.js").then(({ defaultStrings }) => defaultStrings.goOn)',
    ),
  ).toBe("Play");
});
