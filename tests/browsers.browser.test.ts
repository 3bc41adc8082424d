import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { serve } from "./support/browser.js";
import { run, scratch } from "./support/commands";
import { perilFile } from "./support/game-page";
import { browsers } from "./support/other-browsers.js";
import { serveRooms } from "./support/rooms.js";

const game = 'document.querySelector("main > :last-child")';
const textOf = (page) =>
  page.run(`${game}?.shadowRoot?.querySelector(".stage")?.textContent.replace(/\\s+/g, " ") ?? ""`);
const shows = (page, text) => expect.poll(() => textOf(page)).toContain(text);
const focus = (page) => page.run(`${game}.focus()`);
const reload = (page) => page.run(`${game}.session.saved()`).then(page.reload);

async function click(page, part) {
  const button = `${game}.shadowRoot.querySelector("[part~=${part}]")`;
  const middle = `((box) => box && [box.x + box.width / 2, box.y + box.height / 2])(${button}?.getBoundingClientRect())`;
  await expect.poll(() => page.run(middle)).toBeTruthy();
  // The last click's shield against a double tap may still cover it.
  await expect
    .poll(() => page.run(`${button}.contains(${game}.shadowRoot.elementFromPoint(...${middle}))`))
    .toBe(true);
  await page.click(...(await page.run(middle)));
}

async function playPeril(page) {
  await shows(page, "1 puzzle available");
  await focus(page);
  await page.keys("Enter", "a", "Enter", "n");
  await shows(page, "New puzzle.");
  // The first two would open Firefox's quick find.
  await page.keys("'", "/", "r");
  await shows(page, "There are 2 R's");
  await reload(page);
  await shows(page, "The game is back");
  // It must also outlast the rest of the page's start.
  await page.run(`${game}.ready`);
  await shows(page, "The game is back");
  await click(page, "menu-button");
  await click(page, "projector-button");
  // The answer shows only once the projector's window has said that it is there.
  await shows(page, "Answer: PINK ERASER");
}

async function playWordguess(page) {
  await shows(page, "Starts with K");
  await focus(page);
  await page.keys(..."itt");
  await reload(page);
  await shows(page, "Typed: K I T T");
  await focus(page);
  await page.keys(..."en", "Enter");
  await shows(page, "Correct (120 points)!");
}

async function playCannon(page) {
  await shows(page, "1 item");
  await page.run(`void ${game}.session.send({ type: "choose", choices: { aimAssist: true } })`);
  await click(page, "play-button");
  await shows(page, "Score 0");
  await page.keys(..."kitten", "Enter");
  await shows(page, "Score 1");
  await reload(page);
  await shows(page, "Paused");
  await shows(page, "Score 1");
  await click(page, "main-menu-button");
  await shows(page, "High score: 1");
}

const games = [
  ["peril", "word-peril-game", 'src="/desk.peril" audience-src="/projector.html"', playPeril],
  ["wordguess", "word-peril-wordguess", 'word-list="/pets.txt" min-len="6"', playWordguess],
  ["cannon", "word-peril-cannon", 'src="/pets.txt"', playCannon],
];

describe.each(Object.keys(browsers))("in %s", (name) => {
  if (!browsers[name]) {
    process.stderr.write(
      `Skipped: the tests in ${name}, which is not installed. See docs/architecture.md.\n`,
    );
    return test.skip("all three games play");
  }
  let browser, server;
  beforeAll(async () => void ([browser, server] = await Promise.all([browsers[name](), serve()])));
  afterAll(() => (server?.close(), browser?.close()));
  const pageOf = (tag, attributes) => {
    server.put("/desk.peril", perilFile("pink eraser"));
    server.put("/pets.txt", "kitten");
    return server.put(
      `/${tag}.html`,
      `<!doctype html><meta charset="utf-8"><script type="module" src="/standalone/${tag}.js"></script><main><${tag} style="height: 90vh" ${attributes}></${tag}></main>`,
    );
  };

  // The rest of the suite plays them in Chromium.
  if (name !== "Chromium") {
    test.each(games)("%s plays, through a reload", async (_, tag, attributes, play) =>
      play(await browser.open(pageOf(tag, attributes))),
    );

    test("a reloaded tab keeps its game from a duplicate of itself", async () => {
      const url = pageOf("word-peril-game", 'storage-key="tabs" src="/desk.peril"');
      const first = await browser.open(url);
      await shows(first, "DESK");
      await reload(first);
      await shows(first, "DESK");
      const duplicate = await browser.open(url);
      await shows(duplicate, "also open in another tab");
      await duplicate.run(
        `void Object.assign(sessionStorage, ${await first.run("JSON.stringify(sessionStorage)")})`,
      );
      await reload(duplicate);
      await shows(duplicate, "also open in another tab");
    });

    test("a phone joins, plays and keeps its seat through a reload", async () => {
      const { url } = await serveRooms();
      const host = await browser.open(
        pageOf(
          "word-peril-game",
          `storage-key="room" hostless players="Ana" src="/desk.peril" server="${url}"`,
        ),
      );
      await shows(host, "Ana");
      const { code } = await host.run(`${game}.openRoom()`);
      const phone = await browser.open(
        pageOf("word-peril-player", `server="${url}" room="${code}" name="Ana"`),
      );
      await shows(phone, "Your turn!");
      await phone.reload();
      await shows(phone, "Your turn!");
      await focus(phone);
      await phone.keys("r");
      await shows(host, "There are 2 R's");
    });
  }

  if (name !== "WebKit")
    test.each(games)("packed, %s plays from disk and sends no request", async (which, _, __, play) => {
      const attack = '</script><script>document.title = "ran"</script><!--$&';
      const cwd = scratch({ list: which === "peril" ? `Clue,Puzzle\n${attack},pink eraser` : "kitten" });
      expect(
        run("word-peril", ["pack", "list", "--game", which, "--title", "Party", "-o", "party.html"], { cwd })
          .status,
      ).toBe(0);
      expect(readFileSync(join(cwd, "party.html"), "utf8")).toContain("GNU GENERAL PUBLIC LICENSE");
      const page = await browser.open(pathToFileURL(join(cwd, "party.html")).href);
      await play(page);
      expect([
        await page.run("document.title"),
        page.requests.filter((url) => !/^(file:.*party\.html|data:)/.test(url)),
      ]).toEqual(["Party", []]);
    });
});
