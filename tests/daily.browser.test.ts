import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { createPuzzleServer } from "../examples/server-answers/server.js";
import { readRepoFile, serve } from "./support/browser.js";
import { gameOn, perilFile, useBrowser } from "./support/game-page";

const world = useBrowser();
const noon = (day) => new Date(2027, 0, day, 12);
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());

test("an owner embeds a dated list on another origin, where a visitor builds a streak", async () => {
  const context = await world.context({
    permissions: ["clipboard-read", "clipboard-write"],
    reducedMotion: "reduce",
  });
  await context.clock.install({ time: noon(1) });
  const owner = gameOn(await world.open(world.put("<word-peril-game autofocus></word-peril-game>"), context));
  await owner.click("List editor");
  const rows = ["pen", "ink", "pad", "cup"].map((text, index) => `2027-01-0${index + 1}\tThing\t${text}`);
  await owner.pasteList(`date\tclue\tanswer\n${rows.join("\n")}`);
  await owner.click("Calendar");
  await expect
    .poll(() => owner.element.getByRole("status").allInnerTexts())
    .toContainEqual(expect.stringMatching(/runs out on .*Jan 5, 2027/));
  await owner.press("Escape");
  await owner.click("Share");
  await owner.click("Copy embed code");
  await owner.shows("Paste it into your page.");
  const blog = await serve();
  onTestFinished(blog.close);
  const visitor = gameOn(
    await world.open(blog.put("/post.html", `<!doctype html>${await copied(owner.page)}`), context),
  );
  const { page } = visitor;
  const solve = async (text, then) => {
    await expect.poll(visitor.board).toBe("___");
    for (const letter of text) await visitor.click(letter);
    await visitor.shows(then);
    await visitor.click("Copy");
    await visitor.shows("Copied");
    await visitor.saved();
    return (await copied(page)).split("\n")[0];
  };
  expect(await solve("PEN", "Streak: 1. Best: 1.")).toBe("MY LIST, 1 Jan 2027");
  await context.clock.fastForward("13:00:00");
  await visitor.click("Today's puzzle");
  expect(await solve("INK", "Streak: 2. Best: 2.")).toBe("MY LIST, 2 Jan 2027");
  await context.clock.setSystemTime(noon(4));
  await page.reload();
  await solve("CUP", "Streak: 1. Best: 2.");
  await visitor.click("Play again");
  expect(await solve("CUP", "Practice")).toBe("MY LIST, 4 Jan 2027 (Practice)");
  await visitor.click("Past days");
  await page.locator('[data-date="2027-01-03"]').click();
  expect(await solve("PAD", "Streak: 1. Best: 2.")).toBe("MY LIST, 3 Jan 2027");
  await visitor.click("Past days");
  await page.locator('[data-date="2026-12-20"]').click();
  await visitor.shows("MY LIST The list has no puzzle for 2026-12-20");
  await visitor.click("Today's puzzle");
  await solve("CUP", "Practice");
});

test("Wordguess plays a list inside its tag, in hard mode with no first letter", async () => {
  const tag =
    '<word-peril-wordguess daily hard no-first-letter autofocus><script type="text/plain">\n  those\n</script></word-peril-wordguess>';
  const url = world.server.put(
    "/words.html",
    `<!doctype html><script type="module" src="/standalone/word-peril-wordguess.js"></script>${tag}`,
  );
  const game = gameOn(await world.open(url), "word-peril-wordguess");
  await game.shows("Your guess (1/5)?");
  await game.press(..."geese", "Enter", ..."trust", "Enter");
  await game.shows("Letter 5 must be E.");
  await game.press(...Array(5).fill("Backspace"), ..."those", "Enter");
  await game.shows("Streak: 1. Best: 1.");
});

test("the manual's page counts a start and a finish, and tells its parent the score", async () => {
  const [, code] = [...readRepoFile("docs/daily.md").matchAll(/^```html\n(.*?)^```/gms)].at(-1);
  const counted = [];
  for (const name of ["start", "finish"])
    world.server.put(`/count/${name}`, (response) => (counted.push(name), response.end()));
  world.server.put("/office.peril", perilFile("pen"));
  world.server.put("/frame.html", code.replaceAll("/vendor/word-peril/", "/standalone/"));
  const page = await world.open(
    world.server.put(
      "/parent.html",
      '<script>onmessage = ({ data }) => (window.score = data.score)</script><iframe src="/frame.html" width="900" height="640"></iframe>',
    ),
  );
  for (const name of "PEN")
    await page.frameLocator("iframe").getByRole("button", { name, exact: true }).click();
  await expect
    .poll(async () => [counted, await page.evaluate(() => window.score)])
    .toEqual([["start", "finish"], 400]);
});

test("with the answers on a server, no reply holds one before its round ends", async () => {
  const server = createPuzzleServer({
    title: "Desk",
    puzzles: [
      { clue: "Thing", text: "pen" },
      { clue: "Thing", text: "stapler", date: "2999-01-01" },
    ],
  });
  onTestFinished(() => void server.close().closeAllConnections());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const page = await (await world.context()).newPage();
  const replies = [];
  page.on("response", (response) => response.url().endsWith("/play") && replies.push(response.text()));
  await page.goto(`http://127.0.0.1:${server.address().port}/`);
  const game = gameOn(page);
  for (const letter of "PEZN") await game.click(letter);
  await game.shows("Streak: 1.");
  expect((await Promise.all(replies)).map((text) => /"pen"|stapler/i.exec(text)?.[0])).toEqual([
    ...Array(4).fill(undefined),
    '"PEN"',
  ]);
});
