import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { launch, serve } from "./browser.js";

/** Gives a test file a browser and a server. A test fails if any of its pages throws. */
export function useBrowser() {
  const world = {
    errors: [],
    contexts: [],
    async context(options = {}) {
      const context = await world.browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
      context.setDefaultTimeout(Number(process.env.WAIT ?? 30_000));
      context.on("weberror", (error) => world.errors.push(error.error()));
      world.contexts.push(context);
      return context;
    },
    async open(path, context?) {
      const page = await (context ?? (await world.context())).newPage();
      // Listening from the start, because the browser takes a moment to begin passing file choosers on.
      page.on("filechooser", () => undefined);
      await page.goto(path.startsWith("http") ? path : world.server.url + path);
      return page;
    },
    /** Serves a page with the standalone script of an element. */
    put(body, { tag = "word-peril-game", path = "/page.html", headers = {} } = {}) {
      const head = `<!doctype html><html lang="en"><title>Test</title><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">`;
      return world.server.put(
        path,
        `${head}<script type="module" src="/standalone/${tag}.js"></script><main><h1>Test</h1>${body}</main>`,
        headers,
      );
    },
  };
  beforeAll(async () => void ([world.browser, world.server] = await Promise.all([launch(), serve()])));
  afterEach(async () => {
    await Promise.all(world.contexts.splice(0).map((context) => context.close()));
    expect(world.errors.splice(0)).toEqual([]);
  });
  afterAll(async () => {
    world.server?.close();
    await world.browser?.close();
  });
  return world;
}

/** From now on, time passes in the context's pages only through `context.clock`. */
export async function stopClock(context) {
  await context.clock.install({ time: 0 });
  // The clock runs between the two calls, and cannot be set back.
  await context.clock.pauseAt(3_600_000);
}

const squeeze = (text) => text.replace(/\s+/g, " ").trim();

/** Reads a game from what is on the screen. */
export function gameOn(page, selector = "word-peril-game", frame = page) {
  const element = frame.locator(selector);
  const game = {
    page,
    element,
    shows: (text) =>
      expect.poll(async () => squeeze(await element.locator(".stage").innerText())).toContain(text),
    async press(...keys) {
      for (const key of keys) await (key === "pause" ? game.pause() : page.keyboard.press(key));
    },
    button: (name) => element.getByRole("button", { name, exact: true }),
    click: (name) => game.button(name).click(),
    async fromMenu(name) {
      await game.click("Menu");
      await game.click(name);
    },
    /** With another key between them, two presses of one key count twice, however quick they are. */
    pause: () => page.keyboard.press("NumLock"),
    /** Each score, with a star on the marked players. */
    scores: () =>
      element
        .locator("li.player")
        .evaluateAll((players) =>
          players
            .map(
              (player) =>
                player.querySelector(".score").textContent + (player.matches(".current, .leader") ? "*" : ""),
            )
            .join(" "),
        ),
    hasScores: (scores) => expect.poll(game.scores).toBe(scores),
    board: () =>
      element
        .locator(".tile:not(.unused)")
        .evaluateAll((tiles) => tiles.map((tile) => tile.textContent || "_").join("")),
    saved: () => element.evaluate((game) => game.session.saved()),
    async pickFiles(files, key = "l") {
      await game.pause();
      const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press(key)]);
      await chooser.setFiles(
        Object.entries(files).map(([name, content]) => ({
          name,
          mimeType: "text/plain",
          buffer: Buffer.from(content),
        })),
      );
    },
    /** In the list editor: pastes a list, and imports it as it is guessed. */
    async pasteList(text, { isChecked = true, into = element.locator("[name=text]").last() } = {}) {
      await into.evaluate((cell, text) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", text);
        cell.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
      }, text);
      if (isChecked) await game.finishImport();
    },
    async finishImport() {
      await element
        .getByRole("dialog")
        .locator("[part~=primary-button]:is([part~=import-button], [part~=add-button])")
        .click();
      await element.locator(".entries").waitFor();
    },
    cell: (column, row) => element.getByLabel(`${column}, row ${row}`, { exact: true }),
    /** The editor's rows, each as its clue and its answer. */
    rows: () =>
      element
        .locator("[data-row]")
        .evaluateAll((rows) =>
          rows
            .slice(0, -1)
            .map((row) =>
              ["clue", "text"].flatMap((name) => row.querySelector(`[name=${name}]`).value || []).join(": "),
            ),
        ),
    async solve(text) {
      await page.keyboard.press("Tab");
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
    },
    async startRound() {
      await game.shows("available");
      await element.evaluate((game) => game.focus());
      await game.press("Enter", "Enter", "n");
      await game.shows("New puzzle.");
      return game;
    },
  };
  return game;
}

export const perilFile = (...texts) => JSON.stringify({ Desk: { thing: texts } });

/** A round of PINK ERASER for A, B and C. */
export async function eraserRound(world, { attributes = "", after = "", context, headers } = {}) {
  world.server.put("/desk.peril", perilFile("pink eraser"));
  const url = world.put(
    `<word-peril-game src="/desk.peril" players="A, B, C" ${attributes}></word-peril-game>${after}`,
    { headers },
  );
  return gameOn(await world.open(url, context)).startRound();
}
