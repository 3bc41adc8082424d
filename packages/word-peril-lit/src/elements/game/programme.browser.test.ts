import { buildSync, transformSync } from "esbuild";
import { expect, test } from "vitest";
import { inRepo, readRepoFile } from "../../../../../tests/support/browser.js";
import { overflows, violations } from "../../../../../tests/support/every-element";
import { gameOn, perilFile, stopClock, useBrowser } from "../../../../../tests/support/game-page";
import { phoneAt, serveRooms } from "../../../../../tests/support/rooms.js";

const world = useBrowser();
const texts = ["pink eraser", "old mill", "muddy pig", "barn owl", "jumpy fox"];

async function hostWith(attributes, after = "") {
  world.server.put("/five.peril", perilFile(...texts));
  world.put("<word-peril-game audience></word-peril-game>", { path: "/screen.html" });
  const context = await world.context({ reducedMotion: "reduce" });
  await stopClock(context);
  const url = world.put(
    `<word-peril-game src="/five.peril" audience-src="/screen.html" ${attributes}></word-peril-game>${after}`,
  );
  const host = gameOn(await world.open(url, context));
  await host.element.evaluate(({ session }) =>
    session.send({ type: "chooseSettings", settings: { order: "file" } }),
  );
  const view = () => host.element.evaluate(({ view }) => view);
  // The room gathers changes for a moment before it sends them.
  const passUntil = (isDone, options?) =>
    expect.poll(() => context.clock.runFor(100).then(isDone), options).toBeTruthy();
  const shownOn = (game, text) =>
    passUntil(async () => (await game.element.locator(".stage").innerText()).includes(text));
  return { ...host, view, clock: context.clock, passUntil, shownOn };
}

async function solveInBar(phone, text) {
  await phone.page.getByRole("textbox", { name: "Solve" }).fill(text);
  await phone.press("Enter");
}

test("a host, a projector and three phones play the programme, with an undo and a reload in the toss-up", async () => {
  const host = await hostWith(`variant="programme" server="${(await serveRooms()).url}"`);
  const [popup] = await Promise.all([host.page.waitForEvent("popup"), host.click("Projector")]);
  const screen = gameOn(popup);
  const { url } = await host.element.evaluate((element) => element.openRoom());
  const phones = [];
  for (const name of ["Ana", "Ben", "Cy"]) phones.push(await phoneAt(world, url, name));
  const [ana, ben] = phones;
  await host.element.evaluate((game) => game.focus());
  await host.press("Enter", "Enter", "n");
  for (const game of [host, screen, ...phones]) await host.shownOn(game, "Toss-up");
  await host.clock.runFor(2000);
  await ana.click("Buzz!");
  await host.shownOn(screen, "Ana buzzes!");
  expect(await screen.element.locator(".countdown").innerText()).toBe("10");
  await host.press("Control+z");
  await host.saved();
  await host.page.reload();
  await host.shows("The game is back");
  const board = await host.board();
  await host.clock.runFor(5000);
  expect(await host.board()).toBe(board);
  await host.click("Go on");
  await host.press("3");
  await host.click("Wrong");
  await host.shownOn(phones[2], "You are out of this puzzle.");
  await host.shownOn(ben, "That is not it, Cy.");
  expect([
    await overflows(ben.element),
    (await violations(ben.page)).filter((each) => !each.startsWith("page-has-heading")),
  ]).toEqual([[], []]);
  await ben.click("Buzz!");
  await host.shownOn(ben, "Ben: what is it?");
  await solveInBar(ben, texts[0]);
  await host.shownOn(screen, "Next: Wheel");

  for (const round of [1, 2, 3]) {
    await host.click("Next puzzle");
    const { currentPlayer, players } = await host.view();
    await host.shownOn(phones[currentPlayer], `${players[currentPlayer].name}: spin`);
    await phones[currentPlayer].click("Spin");
    await host.shownOn(screen, " spins ");
    await host.click("Right");
    await host.shownOn(screen, "That wins 1000.");
    expect((await host.view()).roundNumber).toBe(round + 1);
  }

  await host.click("Next puzzle");
  const { currentPlayer, players, leaders } = await host.view();
  expect(currentPlayer).toBe(leaders[0]);
  const leader = phones[currentPlayer];
  await host.shownOn(leader, "give me a consonant");
  for (const letter of "MPFO") {
    await leader.click(letter);
    await host.shownOn(leader, `${letter}.`);
  }
  await host.shownOn(leader, "as many tries");
  expect(await leader.board()).toBe("__MP_FO_");
  await solveInBar(leader, texts[4]);
  for (const game of [host, screen, ...phones])
    await host.shownOn(game, `${players[currentPlayer].name} wins!`);
  expect((await host.view()).players[currentPlayer].score).toBe(players[currentPlayer].score + 5000);
});

test("the manual's buzzer round plays from a phone", async () => {
  const [, code] = /```ts\nimport.*\n([^]*?)\nconst puzzleset/.exec(readRepoFile("docs/own-game.md"));
  world.server.put(
    "/core.js",
    buildSync({
      stdin: {
        contents: 'export { applyAction, GameError, viewGame } from "word-peril-core"',
        resolveDir: inRepo("packages/word-peril-cli"),
      },
      bundle: true,
      format: "esm",
      write: false,
    }).outputFiles[0].text,
  );
  const script = `<script type="module">import { applyAction, GameError, viewGame } from "/core.js"; ${transformSync(code, { loader: "ts" }).code} document.querySelector("word-peril-game").variant = buzzerRound;</script>`;
  const host = await hostWith(`players="Host" server="${(await serveRooms()).url}"`, script);
  const phone = await phoneAt(
    world,
    (await host.element.evaluate((element) => element.openRoom())).url,
    "Ana",
  );
  await host.element.evaluate((game) => game.focus());
  await host.press("Enter", "Enter", "n");
  await host.shownOn(phone, "Who knows it?");
  await phone.click("Buzz!");
  await host.passUntil(() => phone.element.locator(".countdown").count());
  await solveInBar(phone, texts[0]);
  await host.hasScores("0 300*");
});
