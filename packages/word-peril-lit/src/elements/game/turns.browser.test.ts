import { expect, test } from "vitest";
import { gameOn, perilFile, stopClock, useBrowser } from "../../../../../tests/support/game-page";
import { phoneAt, serveRooms } from "../../../../../tests/support/rooms.js";

const world = useBrowser();

async function open(attributes, { isClockStopped = true, after = "" } = {}) {
  world.server.put("/desk.peril", perilFile("pink eraser", "pink erasers"));
  const context = await world.context({ reducedMotion: "reduce" });
  if (isClockStopped) await stopClock(context);
  const game = gameOn(
    await world.open(
      world.put(`<word-peril-game src="/desk.peril" ${attributes}></word-peril-game>${after}`),
      context,
    ),
  );
  await game.element.evaluate((element) => element.ready);
  const send = (...commands) =>
    game.element.evaluate(async ({ session }, all) => {
      for (const command of all) await session.send(command);
    }, commands);
  const view = () => game.element.evaluate(({ view }) => view);
  return Object.assign(game, { send, clock: context.clock, view });
}

test("a second buzzer key is ignored, also on AZERTY, and the first buzzer scores", async () => {
  const game = await (await open('players="A, B" variant="toss-up"')).startRound();
  const stage = game.element.locator(".stage");
  for (const [key, code] of [
    ["&", "Digit1"],
    ["é", "Digit2"],
    ["2", "Digit2"],
  ])
    await stage.dispatchEvent("keydown", { key, code });
  await game.shows("A: what is it?");
  await game.press("Shift+ArrowUp");
  await game.hasScores("1000* 0");
});

test.each([
  ["the solve bar", "", "Tab"],
  ["the tiles", "hostless", "Enter"],
])(
  "a solve in %s is dropped when its turn runs out, with the keys that follow",
  async (_, attribute, opener) => {
    const game = await open(`players="A, B" turn-seconds="5" ${attribute}`);
    if (attribute) await game.element.evaluate((element) => element.focus());
    else await game.startRound();
    await game.press(opener, ..."pink");
    await game.clock.runFor(5000);
    await game.shows("Time is up for A.");
    await game.press(..."eras", "Enter");
    expect([(await game.view()).round.usedLetters, await game.scores()]).toEqual([[], "0 0*"]);
    await game.press("r");
    await game.hasScores("0 100*");
  },
);

test("the results stay when the last round runs out under the host's typing", async () => {
  const game = await (await open('players="A, B" variant="toss-up" rounds="1"')).startRound();
  const downloads = [];
  game.page.on("download", (download) => downloads.push(download));
  await game.send({ type: "setActive", player: 1, active: false });
  await game.press("1", ..."sun");
  await game.clock.runFor(10_000);
  await game.page.keyboard.type("ny spanish coast");
  await game.press("Enter");
  expect([(await game.view()).phase, downloads, game.page.frames().length]).toEqual(["over", [], 1]);
});

test("set-up adds as many names as a variant has seats", async () => {
  const game = await open("");
  await game.element.evaluate(
    (element) => (element.variant = { name: "dozen", seats: 12, plan: (_, move) => [move] }),
  );
  await game.send(
    { type: "chooseSettings", settings: { players: [..."ABCDEFGH"] } },
    { type: "showScreen", screen: "players" },
  );
  await game.click("Add a player");
  await expect.poll(() => game.element.locator(".names input").count()).toBe(9);
});

test("a page that nobody touches has no start, and a first move has one", async () => {
  const after =
    "<script>heard = []; for (const type of ['start', 'end']) addEventListener(`word-peril-${type}`, () => heard.push(type))</script>";
  const game = await open('players="A" hostless daily rounds="1"', { after });
  await game.shows("New puzzle.");
  expect(await game.page.evaluate("heard")).toEqual([]);
  await game.send({ type: "guessLetter", letter: "r" }, { type: "skipRound" });
  expect(await game.page.evaluate("heard")).toEqual(["start", "end"]);
});

test("phones with no host: the box takes the focus and outlasts a break, and Give up and Leave ask first", async () => {
  const server = await serveRooms();
  const host = await open(`hostless server="${server.url}" variant="programme"`, { isClockStopped: false });
  const { url } = await host.element.evaluate((element) => element.openRoom());
  const [ana, ben] = [await phoneAt(world, url, "Ana"), await phoneAt(world, url, "Ben")];
  await ana.click("Start");
  await ben.shows("Next puzzle");
  await ben.element.evaluate(({ shadowRoot }) => {
    const shield = shadowRoot.querySelector(".shield");
    const { animate } = shield;
    shield.animate = (...all) => ((window.wasShielded = true), animate.apply(shield, all));
  });
  await ana.click("Next puzzle");
  await expect.poll(() => ben.page.evaluate("window.wasShielded")).toBe(true);
  await ana.click("Buzz!");
  await ana.shows("Ana: what is it?");
  await host.send({ type: "pauseClock" });
  await ben.shows("paused");
  await ana.page.keyboard.insertText("pink er");
  await server.kill();
  await ana.shows("Cut off");
  await server.start();
  await expect.poll(() => ana.element.locator(".stage").innerText()).not.toContain("Cut off");
  expect(await ana.page.getByRole("textbox", { name: "Solve" }).inputValue()).toBe("pink er");
  await ben.click("Go on");

  await host.send({ type: "skipRound" }, { type: "nextRound" });
  const atPlay = [ana, ben][(await host.view()).currentPlayer];
  await atPlay.click("Give up");
  await atPlay.shows("This cannot be undone.");
  await atPlay.click("Cancel");
  expect((await host.view()).phase).toBe("round");

  await host.send({ type: "skipRound" });
  await host.fromMenu("Invite phones");
  await host.page.getByLabel("Lock the room").check();
  await host.click("Close");
  await host.send({ type: "closeGame" });
  await ben.shows("Start");
  await ben.click("Leave");
  await ben.shows("This cannot be undone.");
});
