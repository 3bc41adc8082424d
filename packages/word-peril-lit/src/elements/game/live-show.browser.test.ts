import { describe, expect, test } from "vitest";
import { violations } from "../../../../../tests/support/every-element";
import {
  eraserRound,
  gameOn,
  perilFile,
  stopClock,
  useBrowser,
} from "../../../../../tests/support/game-page";

const world = useBrowser();
const everything = (game) => game.element.evaluate(({ shadowRoot }) => shadowRoot.innerHTML);

async function reload(game, text) {
  await game.saved();
  await game.page.reload();
  await game.shows(text);
  await game.element.evaluate((element) => element.focus());
}

async function withScript(script) {
  const context = await world.context();
  await context.addInitScript(script);
  return context;
}

describe("the projector window", () => {
  test("follows the game through a reload of each window, and is never sent the answer", async () => {
    world.put("<word-peril-game audience></word-peril-game>", { path: "/screen.html" });
    const context = await withScript(() => {
      const post = BroadcastChannel.prototype.postMessage;
      BroadcastChannel.prototype.postMessage = function (message) {
        window.sent = (window.sent ?? "") + JSON.stringify(message);
        post.call(this, message);
      };
    });
    const host = await eraserRound(world, { attributes: 'audience-src="/screen.html"', context });
    await host.press("F8");
    expect(await everything(host)).not.toContain("PINK");
    await host.press("Escape");
    const [popup] = await Promise.all([host.page.waitForEvent("popup"), host.fromMenu("Projector")]);
    const audience = gameOn(popup);
    await host.shows("Answer: PINK ERASER");
    await host.press("r");
    await host.solve("pink erasers");
    await audience.hasScores("-100 0* 0");
    expect(await host.page.evaluate(() => window.sent)).toMatch(/^(?!.*pink).*THING/i);

    await popup.reload();
    await audience.hasScores("-100 0* 0");
    await reload(host, "Answer: PINK ERASER");
    await audience.shows("paused");
    await host.press("k");
    await expect.poll(audience.board).toBe("___K_R___R");
    expect([await violations(popup), await violations(host.page), await everything(audience)]).toEqual([
      [],
      [],
      expect.not.stringContaining("PINK"),
    ]);

    await host.click("Right");
    await expect.poll(audience.board).toBe("PINKERASER");
    await host.press("Pause");
    await popup.close();
    await expect.poll(() => everything(host)).not.toContain("PINK");
    await host.press("s");
    await host.hasScores("-100 100* 0");
  });

  test("an audience element on the host's own page does not bring the answer on screen", async () => {
    world.server.put("/desk.peril", perilFile("pink eraser"));
    const page = await world.open(
      world.put(
        '<word-peril-game id="host" storage-key="k" src="/desk.peril" players="A"></word-peril-game><word-peril-game storage-key="k" audience></word-peril-game>',
      ),
    );
    const host = await gameOn(page, "#host").startRound();
    await host.press("r");
    await gameOn(page, "[audience]").hasScores("100*");
    expect(await everything(host)).not.toContain("PINK");
  });
});

describe("nothing is lost", () => {
  test("a reload brings back the file, names, scores, board, undo and a paused clock", async () => {
    const context = await world.context();
    await stopClock(context);
    const game = gameOn(
      await world.open(world.put('<word-peril-game autofocus players="A, B, C"></word-peril-game>'), context),
    );
    await game.shows("available");
    await game.pickFiles({ "desk.peril": perilFile("pink eraser") });
    await game.shows("DESK");
    await reload(game, "DESK 1 puzzle");
    await game.startRound();
    await game.press("r", "z");
    await context.clock.runFor(1500);
    await game.shows("9:59");
    await reload(game, "The game is back, with the clock paused.");
    await game.shows("paused DESK");
    expect([await game.scores(), await game.board(), await game.page.getByRole("timer").innerText()]).toEqual(
      ["50 0* 0", "_____R___R", expect.stringMatching(/^9:5/)],
    );
    await game.press("Control+z");
    await game.hasScores("100* 0 0");
  });

  test("a game survives a crash of its tab", async () => {
    const game = await eraserRound(world);
    const url = game.page.url();
    await game.press("r");
    await game.saved();
    const tools = await game.page.context().newCDPSession(game.page);
    const crashed = game.page.waitForEvent("crash");
    tools.send("Page.crash").catch(() => undefined);
    await crashed;
    await gameOn(await world.open(url, game.page.context())).hasScores("100* 0 0");
  });

  function withoutLocks() {
    delete Navigator.prototype.locks;
    // A tab then waits a moment for the others to answer, which a busy test machine can outlast.
    const wait = setTimeout;
    window.setTimeout = (job, delay) => wait(job, delay * 10);
  }

  test.each([
    ["with Web Locks", () => undefined],
    ["without them", withoutLocks],
  ])("%s, two tabs keep their own games and draw different puzzles", async (_, script) => {
    const context = await withScript(script);
    world.server.put("/three.peril", perilFile("red kite", "blue pen", "old mill"));
    const url = world.put('<word-peril-game src="/three.peril" players="A"></word-peril-game>');
    const first = await gameOn(await world.open(url, context)).startRound();
    await first.press("Shift+ArrowUp");
    const second = gameOn(await world.open(url, context));
    await second.shows("also open in another tab");
    await second.startRound();
    await second.press("Shift+End");
    await reload(first, "1 puzzle left");
    await reload(second, "1 puzzle left");
    expect([await first.scores(), await second.scores()]).toEqual(["300*", "0"]);
    expect(await first.board()).not.toBe(await second.board());
    await first.page.close();
    await reload(second, "The game is back");
    await second.hasScores("0");
  });

  test("a game that a second tab left is offered once that tab has gone", async () => {
    const context = await world.context();
    world.server.put("/desk.peril", perilFile("pink eraser"));
    const url = world.put('<word-peril-game src="/desk.peril" players="A"></word-peril-game>');
    const first = gameOn(await world.open(url, context));
    await first.shows("available");
    const second = await gameOn(await world.open(url, context)).startRound();
    await second.press("r");
    await second.saved();
    await Promise.all([first.page.close(), second.page.close()]);
    const later = gameOn(await world.open(url, context));
    await later.click("Open that game");
    await later.hasScores("100*");
    await reload(later, "The game is back");
  });

  test("a page that Back brings out of the browser's cache shows the newest game", async () => {
    const cached = await eraserRound(world);
    const transition = (type) =>
      cached.page.evaluate((type) => dispatchEvent(new PageTransitionEvent(type, { persisted: true })), type);
    await cached.saved();
    await transition("pagehide");
    const newer = gameOn(await world.open(cached.page.url(), cached.page.context()));
    await newer.click("R");
    await newer.saved();
    await newer.page.close();
    await transition("pageshow");
    await cached.hasScores("100* 0 0");
    await cached.click("K");
    await cached.saved();
    expect(
      await cached.element.evaluate(({ session }) => session.getSnapshot().storageProblem),
    ).toBeUndefined();
  });

  test("a reloaded tab gets its game back, however slowly the browser grants its lock", async () => {
    const context = await withScript(() => {
      if (!navigator.locks) return;
      const request = navigator.locks.request.bind(navigator.locks);
      navigator.locks.request = async (...call) => {
        await new Promise((resolve) => setTimeout(resolve, call[1].signal ? 700 : 0));
        return request(...call);
      };
    });
    const game = await eraserRound(world, { context });
    await game.press("r");
    await game.saved();
    await game.page.reload();
    await game.hasScores("100* 0 0");
  });

  test("a reloaded second tab gets its own game back, though the page stalls while its lock is granted", async () => {
    const context = await withScript(() => {
      if (!navigator.locks) return;
      const request = navigator.locks.request.bind(navigator.locks);
      navigator.locks.request = (...call) => {
        const requested = request(...call);
        const end = performance.now() + (call[1].signal ? 700 : 0);
        // After the caller has set its timer, so that the timer and the grant both wait for the page.
        queueMicrotask(() => {
          while (performance.now() < end);
        });
        return requested;
      };
    });
    world.server.put("/two.peril", perilFile("red kite", "blue pen"));
    const url = world.put('<word-peril-game src="/two.peril" players="A"></word-peril-game>');
    const first = await gameOn(await world.open(url, context)).startRound();
    const second = await gameOn(await world.open(url, context)).startRound();
    await second.press("Shift+ArrowUp");
    await first.saved();
    await first.page.close();
    // The browser chooses whether the timer or the grant comes first.
    for (let reloads = 0; reloads < 4; reloads++) {
      await reload(second, "The game is back");
      expect(await second.scores()).toBe("300*");
    }
  });

  test("a typed list that could not be read at first is not typed over", async () => {
    const stored = JSON.stringify({
      version: 1,
      text: "red kite",
      title: "",
      language: "",
      swapped: false,
      replaced: "",
    });
    const script = `<script>localStorage["word-peril:draft:k"] = ${JSON.stringify(stored)}; window.isDown = true;
      document.querySelector("word-peril-game").storage = { setItem: (key, text) => void (localStorage[key] = text),
        getItem(key) { if (isDown) throw new Error("down"); return localStorage.getItem(key) } }</script>`;
    const game = gameOn(
      await world.open(world.put(`<word-peril-game storage-key="k"></word-peril-game>${script}`)),
    );
    await game.click("List editor");
    await game.shows("optional. This browser cannot save");
    await game.page.evaluate(() => (window.isDown = false));
    await game.press("x");
    const shelf = game.element.locator(".shelf select").first();
    await expect.poll(() => shelf.locator("option").count()).toBe(2);
    await expect.poll(game.rows).toEqual(["x"]);
    await shelf.selectOption("draft:k");
    await expect.poll(game.rows).toEqual(["red kite"]);
    await expect.poll(() => game.element.locator(".stage").innerText()).not.toContain("cannot save");
  });

  test("when reading indexedDB throws, the game plays and says that it cannot save", async () => {
    const context = await withScript(() => {
      for (const name of ["indexedDB", "localStorage", "sessionStorage"])
        Object.defineProperty(window, name, {
          get() {
            throw new Error("denied");
          },
        });
    });
    const game = await eraserRound(world, { context });
    await game.press("r");
    await game.hasScores("100* 0 0");
    await game.shows("cannot save");
  });

  test("when storage fills up, play goes on and what was stored stays", async () => {
    const game = await eraserRound(world);
    await game.press("r");
    await game.saved();
    await game.page.evaluate(
      () =>
        (IDBObjectStore.prototype.put = () => {
          throw new DOMException("full", "QuotaExceededError");
        }),
    );
    await game.press("k");
    await game.shows("cannot save");
    await game.hasScores("150* 0 0");
    await reload(game, "The game is back");
    await game.hasScores("100* 0 0");
  });

  test("a damaged save is set aside with a notice", async () => {
    const after = `<script>localStorage["word-peril:show:k"] = "{broken"; document.querySelector("word-peril-game").storage = localStorage</script>`;
    const game = await eraserRound(world, { attributes: 'storage-key="k"', after });
    await game.shows("set aside");
    expect(await game.page.evaluate(() => localStorage["word-peril:show:k:damaged-1"])).toBe("{broken");
  });
});

test("settings change the clock and the points, and the log shows how the scores came about", async () => {
  world.server.put("/desk.peril", perilFile("pink eraser"));
  const game = gameOn(
    await world.open(world.put('<word-peril-game src="/desk.peril" players="A, B"></word-peril-game>')),
  );
  await game.fromMenu("Settings");
  await game.page.getByLabel("Clock in minutes").fill("30");
  await game.page.getByLabel("Points for a consonant").fill("10");
  await game.press("Escape");
  await reload(game, "available");
  await game.startRound();
  await game.press("r");
  await game.solve("pink razor");
  await game.press("F8");
  await game.shows(
    "That is not it, A. −200. Typed: pink razor Score of A: -180 Yes, A! There are 2 R's. +20. Score of A: 20 Round 1: THING",
  );
  expect(await game.page.locator(".clock").innerText()).toMatch(/^(30:00|29:)/);
});

test("each found tile has its own chime and flip, and F9 mutes", async () => {
  const context = await withScript(() => {
    window.notes = 0;
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (at) {
      window.notes++;
      start.call(this, at);
    };
  });
  const game = await eraserRound(world, { context });
  const notesFor = async (...keys) => {
    await game.page.evaluate(() => (window.notes = 0));
    await game.press(...keys);
    return game.page.evaluate(() => window.notes);
  };
  expect(await notesFor("r")).toBe(2);
  const flips = () =>
    game.page
      .locator(".tile.shown")
      .evaluateAll((tiles) =>
        tiles.map(
          (tile) => `${getComputedStyle(tile).animationName} ${getComputedStyle(tile).animationDelay}`,
        ),
      );
  expect(await flips()).toEqual(["flip 0s", "flip 0.22s"]);
  await game.page.emulateMedia({ reducedMotion: "reduce" });
  expect(await flips()).toEqual(["none 0s", "none 0s"]);
  expect([await notesFor("Pause"), await notesFor("F9", "k")]).toEqual([0, 0]);
});

test("the screen stays awake for just as long as a game runs, and can be filled", async () => {
  const context = await withScript(() => {
    if (navigator.wakeLock)
      navigator.wakeLock.request = async () => (
        (window.awake = true),
        { release: () => (window.awake = false) }
      );
  });
  const game = await eraserRound(world, { context });
  expect(await game.page.evaluate(() => window.awake)).toBe(true);
  await game.fromMenu("Full screen");
  await expect.poll(() => game.element.evaluate((element) => element.matches(":fullscreen"))).toBe(true);
  await game.fromMenu("End game");
  expect(await game.page.evaluate(() => window.awake)).toBe(false);
});

test("a screen reader hears each result and reads the board word by word", async () => {
  const game = await eraserRound(world);
  const status = () => game.page.getByRole("status").textContent();
  expect(await status()).toContain("Clue: THING");
  await game.press("k");
  expect(await status()).toContain("Yes, A! There is one K. +50. A to play.");
  expect(
    await game.page.getByRole("list", { name: "Puzzle board" }).getByRole("listitem").allTextContents(),
  ).toEqual([
    "Word 1, 4 tiles: blank, blank, blank, K",
    "Word 2, 6 tiles: blank, blank, blank, blank, blank, blank",
  ]);
  expect(await game.page.getByRole("button", { name: "K, used" }).count()).toBe(1);
});
