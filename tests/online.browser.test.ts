import { expect, test } from "vitest";
import { violations } from "./support/every-element";
import { gameOn, perilFile, useBrowser } from "./support/game-page";
import { phoneAt, serveRooms, small } from "./support/rooms.js";

const world = useBrowser();
const player = (page) => gameOn(page, "word-peril-player");

test("a game online outlasts its maker's page, a change of browser and a restart, with a TV watching", async () => {
  const server = await serveRooms();
  const maker = gameOn(await world.open(server.url));
  await maker.shows("available");
  await maker.pickFiles({ "desk.peril": perilFile("pink eraser") });
  await maker.shows("1 puzzle available");
  await maker.page.getByLabel("Where").selectOption("Online, from anywhere");
  await maker.click("Play");
  const ana = player(maker.page);
  await ana.page.getByLabel("Your name").waitFor();
  await ana.page.keyboard.type("Ana");
  await ana.click("Join");
  await ana.click("Room");
  const url = ana.page.url();
  expect([url, await violations(ana.page)]).toEqual([
    await ana.page.getByLabel("Link to join").inputValue(),
    [],
  ]);
  const [ben, cy] = [await phoneAt(world, url, "Ben"), await phoneAt(world, url, "Cy")];
  await ana.shows("Cy connected");
  await ana.click("Close");
  const tv = player(await world.open(`${url}&watch`));
  await tv.shows(new URL(url).searchParams.get("room"));
  await ana.click("Start");
  await ana.click("Next puzzle");
  await ana.click("Pass");
  await ben.shows("Your turn!");
  await ana.page.close();

  await ben.click("Room");
  await ben.page.getByText("Continue on another device").click();
  const link = await ben.page.getByRole("textbox", { name: "Continue on another device" }).inputValue();
  await ben.page.close();
  const moved = player(await world.open(link, await world.context(small)));
  await moved.click("R");
  await tv.hasScores("0 100* 0");

  await server.kill();
  await moved.shows("Cut off");
  await server.start();
  await expect.poll(() => moved.element.locator(".stage").innerText()).not.toContain("Cut off");
  expect(
    await moved.element.evaluate((phone) => phone.send({ type: "solve", text: "pink eraser" })),
  ).toBeUndefined();
  for (const screen of [tv, cy]) await screen.shows("Ben wins!");
});
