import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { run, scratch } from "./support/commands";
import { violations } from "./support/every-element";
import { eraserRound, gameOn, stopClock, useBrowser } from "./support/game-page";
import { phoneAt, serveRooms } from "./support/rooms.js";

const world = useBrowser();
const puzzles = [..."ABCDEFGHIJKL"].map((letter) => `our story ${letter}`);
const stageColour = ({ element }) =>
  element.locator(".stage").evaluate((stage) => getComputedStyle(stage).backgroundColor);
const pink = "rgb(247, 214, 224)";

async function setLook(host) {
  await host.page.getByLabel("Main colour").fill("#f7d6e0");
  await host.page.getByLabel("Second colour").fill("#c9a227");
  const buffer = await host.page.screenshot({ clip: { x: 0, y: 0, width: 300, height: 150 } });
  for (const [name, count] of [
    ["Logo", 1],
    ["Background picture", 0],
  ]) {
    await host.page
      .locator(`input[aria-label="${name}"]`)
      .setInputFiles({ name: "us.png", mimeType: "image/png", buffer });
    await expect.poll(() => host.page.locator(".picker").count()).toBe(count);
  }
}

async function hasLook(screen) {
  await expect.poll(() => stageColour(screen)).toBe(pink);
  await screen.element.locator(".own-logo").first().waitFor();
  await expect
    .poll(() => screen.element.locator(".stage").evaluate((stage) => getComputedStyle(stage).backgroundImage))
    .toContain("data:image/jpeg");
}

test("a host makes a show in a packed page, saves it again, and it plays all twelve with the projector", async () => {
  const cwd = scratch();
  run("word-peril", ["pack", "-o", "empty.html"], { cwd });
  const open = async (name) => {
    const page = await (await world.context({ reducedMotion: "reduce" })).newPage();
    await page.goto(pathToFileURL(`${cwd}/${name}`).href);
    return gameOn(page);
  };
  const host = await open("empty.html");
  await host.shows("514 puzzles available");
  await host.click("List editor");
  for (const [row, text] of puzzles.entries()) await host.cell("Answer", row + 1).fill(text);
  await host.click("Close");
  await host.shows("12 puzzles available");
  for (const name of ["Your show", "Plan a running order"]) await host.click(name);
  await host.shows("Rounds: 12. That takes about 36 minutes.");
  await host.page.getByText("Pin a puzzle to a round").click();
  await host.page.getByLabel("Round 12: Bonus round").selectOption("OUR STORY L");
  // The pin outlasts a shorter order, and fitting that to the list again.
  await host.page.getByRole("button", { name: "Remove" }).first().click();
  for (const name of ["Close", "Your show", "Fit it to the list"]) await host.click(name);
  await host.shows("Rounds: 12.");
  await setLook(host);
  expect(await violations(host.page)).toEqual([]);
  await host.page.getByLabel("Title").fill("Our day");
  await host.click("Save or share");
  const [download] = await Promise.all([host.page.waitForEvent("download"), host.click("Save as a game")]);
  expect(download.suggestedFilename()).toBe("Our day.html");
  await download.saveAs(`${cwd}/ours.html`);

  const evening = await open("ours.html");
  await evening.shows("12 puzzles available");
  const [popup] = await Promise.all([evening.page.waitForEvent("popup"), evening.click("Projector")]);
  const projector = gameOn(popup);
  await hasLook(projector);
  await evening.element.evaluate((game) => game.focus());
  await evening.press("Enter", "Tab", "A", "Enter");
  const played = [];
  for (let round = 1; round <= 12; round++) {
    await evening.press("n");
    await projector.shows(`Round ${round} of 12`);
    played.push(await evening.element.locator("[part=answer] b").innerText());
    await evening.press("Shift+End");
  }
  await projector.shows("Nobody wins");
  expect([played.at(-1), played.sort()]).toEqual(["OUR STORY L", puzzles.map((text) => text.toUpperCase())]);
});

test("the look reaches phones, in a relayed room and in a game on the server", async () => {
  const server = await serveRooms();
  const host = gameOn(await world.open(server.url));
  await host.shows("available");
  await host.click("Your show");
  await setLook(host);
  await host.click("Close");
  const { url } = await host.element.evaluate((game) => game.openRoom());
  await hasLook(await phoneAt(world, url, "Ana"));

  await host.page.getByLabel("Where").selectOption("Online, from anywhere");
  await host.click("Play");
  const owner = gameOn(host.page, "word-peril-player");
  await owner.page.getByLabel("Your name").fill("Ben");
  for (const name of ["Join", "Start", "Next puzzle"]) await owner.click(name);
  await hasLook(owner);
  await server.restart();
  await hasLook(await phoneAt(world, owner.page.url(), "Cy"));
});

test("a first visit has at most 16 controls, German has its own puzzles, and home leads to each job and back", async () => {
  const page = await world.open(
    "/",
    await world.context({ locale: "de", viewport: { width: 360, height: 640 } }),
  );
  for (const job of ["Word Peril", "Selbst machen", "Mit Code beitreten", "Für Lehrkräfte", "Das Handbuch"]) {
    await page.getByRole("link", { name: job }).click();
    if (job === "Selbst machen") await page.locator(".entries").waitFor();
    if (job === "Word Peril") {
      await gameOn(page).shows("224 Rätsel");
      const controls = await page
        .locator("word-peril-game")
        .locator("button, select, input:not([hidden])")
        .count();
      expect([controls <= 16, await violations(page)]).toEqual([true, []]);
    }
    await page.getByRole("link", { name: /Alle Spiele|All games/ }).click();
  }
});

test.each([true, false])("each moment has a sound of its own, with sound %s", async (sound) => {
  const context = await world.context({ reducedMotion: "reduce" });
  await stopClock(context);
  await context.addInitScript(() => {
    window.heard = [];
    const { random } = Math;
    Math.random = () => window.chance ?? random();
    OscillatorNode.prototype.stop = () => undefined;
    for (const source of [OscillatorNode, AudioBufferSourceNode])
      source.prototype.start = function () {
        window.heard.push(this.buffer ? "applause" : `${this.type} ${Math.round(this.frequency.value)}`);
      };
  });
  const game = await eraserRound(world, { context, attributes: 'variant="wheel" turn-seconds="20"' });
  const heard = async (act, text) => {
    await act();
    await game.shows(text);
    return game.page.evaluate(() => window.heard.splice(0).join());
  };
  const round = await heard(() => sound || game.press("F9"), "New puzzle.");
  const tick = await heard(() => context.clock.runFor(1000), "19");
  const spinBankrupt = () =>
    game.element.evaluate(({ session, view }) => {
      window.chance = (view.data.wedges.indexOf("bankrupt") + 0.5) / view.data.wedges.length;
      return session.send({ type: "spin" });
    });
  const bankrupt = await heard(spinBankrupt, "Bankrupt");
  const solve = await heard(() => game.click("Right"), "solves it");
  const win = await heard(
    () => game.element.evaluate(({ session }) => session.send({ type: "endGame" })),
    "wins!",
  );
  if (!sound) return expect([tick, bankrupt, solve, win]).toEqual(["", "", "", ""]);
  const sounds = ["", round, tick, bankrupt, solve, win];
  expect([...new Set(sounds)]).toEqual(sounds);
  expect([bankrupt, win]).toEqual([
    expect.stringMatching(/^sawtooth 523/),
    expect.stringMatching(/^applause/),
  ]);
});
