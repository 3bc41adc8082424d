import { once } from "node:events";
import { createServer } from "node:http";
import sirv from "sirv";
import { expect, onTestFinished, test } from "vitest";
import { attachRelay } from "word-peril-server";
import { inRepo } from "../../../tests/support/browser.js";
import { gameOn, useBrowser } from "../../../tests/support/game-page";
import { small } from "../../../tests/support/rooms.js";

const world = useBrowser();

test("it plays in two languages on the host's page, the projector and a phone, and no frame holds the prize early", async () => {
  const server = createServer(sirv(inRepo("examples/mystery-wheel/dist")));
  const relay = await attachRelay(server);
  onTestFinished(() => relay.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  const context = await world.context({ reducedMotion: "reduce" });
  await context.clock.install();
  await context.addInitScript(() => {
    const [{ random }, { postMessage }] = [Math, BroadcastChannel.prototype];
    Math.random = () => window.rolls?.shift() ?? random();
    window.sent = [];
    BroadcastChannel.prototype.postMessage = function (frame) {
      window.sent.push(JSON.stringify(frame));
      postMessage.call(this, frame);
    };
  });
  const host = gameOn(await world.open(`http://127.0.0.1:${server.address().port}/?lang=en`, context));
  await host.shows("The wheel, with a box that may hold a prize.");
  const send = (command, rolls = []) =>
    host.element.evaluate(
      (game, [command, rolls]) => ((window.rolls = rolls), game.session.send(command)),
      [command, rolls],
    );
  const [opened] = await Promise.all([context.waitForEvent("page"), host.click("Projector")]);
  const projector = gameOn(opened);

  const { url } = await host.element.evaluate((game) => game.openRoom());
  const phone = gameOn(
    await (await world.context({ ...small, locale: "es" })).newPage(),
    "word-peril-player",
  );
  const heard = [];
  phone.page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  phone.page.on(
    "response",
    async (response) => response.url().includes("EIO") && heard.push(await response.text().catch(() => "")),
  );
  await phone.page.goto(url);
  await phone.page.locator("[name=name]").fill("Ana");
  await phone.page.keyboard.press("Enter");
  await phone.element.locator(".top").getByText("Ana").waitFor();

  await send({ type: "chooseSettings", settings: { computers: [{ name: "Robo", level: 1 }] } });
  await send({ type: "startGame" });
  // The prize is rolled after the draw has waited for storage, and the page's other code may take rolls meanwhile.
  await send({ type: "nextRound" }, Array(100).fill(0.99));
  await phone.shows("¡Te toca!");
  await projector.shows("Mystery wheel");
  expect((await phone.element.evaluate((player) => player.send({ type: "open" }))).note.id).toBe(
    "mystery/shut",
  );
  await send({ type: "spin" }, [0]);
  await phone.shows("A Ana le sale: Misterio");
  await projector.shows("Ana spins: Mystery");

  await context.clock.pauseAt(Date.now() + 20_000);
  await phone.click("Abrir la caja");
  await phone.shows("La caja se abre…");
  await projector.element.locator(".box").waitFor();
  const frames = async () => [...heard, ...(await host.page.evaluate("sent"))].join();
  expect(await frames()).toContain("mystery/open");
  expect(await frames()).not.toMatch(/\b4250\b/);
  await context.clock.runFor(2000);
  await phone.shows("¡Ana encuentra 4250 en la caja!");
  await projector.shows("Ana finds 4250 in the box!");

  await host.page.evaluate(() => (window.rolls = [0.5, 0.5, 0.5, 0.5]));
  await context.clock.resume();
  await expect
    .poll(() => host.element.evaluate(({ view }) => `${view.move.type} ${view.move.seat}`))
    .toBe("open 1");
});
