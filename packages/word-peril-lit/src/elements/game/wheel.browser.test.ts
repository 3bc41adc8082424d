import { expect, test } from "vitest";
import { violations } from "../../../../../tests/support/every-element";
import { eraserRound, gameOn, stopClock, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();
const textOf = (game) => game.element.locator(".screen").textContent();

test("a host runs a wheel game with a projector, an undo and a reload", async () => {
  world.put("<word-peril-game audience></word-peril-game>", { path: "/screen.html" });
  const context = await world.context();
  // The wheel turns until the test has looked at both screens.
  await stopClock(context);
  const host = await eraserRound(world, {
    attributes: 'variant="wheel" audience-src="/screen.html"',
    context,
  });
  const [popup] = await Promise.all([host.page.waitForEvent("popup"), host.fromMenu("Projector")]);
  const room = gameOn(popup);
  await room.shows("A: spin or solve.");
  await host.press("r");
  await host.shows("Spin before naming a consonant.");

  await host.press("Space", "r");
  await Promise.all([host, room].map((game) => game.element.locator(".wheel").waitFor()));
  expect([await textOf(host), await textOf(room)].join()).not.toMatch(/spins \w|name a consonant/);
  expect(await room.element.locator(".wheel text:visible").count()).toBeGreaterThanOrEqual(12);
  const { wedge } = await host.element.evaluate(({ view }) => view.data);
  const said = `A spins ${{ bankrupt: "Bankrupt", "lose-turn": "Lose a turn" }[wedge] ?? wedge}.`;
  await context.clock.resume();
  await Promise.all([host.shows(said), room.shows(said)]);
  expect(await host.board()).not.toContain("R");

  await host.page.emulateMedia({ reducedMotion: "reduce" });
  await host.press("Control+z", "Space");
  expect(await textOf(host)).toContain(said);
  while (typeof (await host.element.evaluate(({ view }) => view.data.wedge)) !== "number")
    await host.press("Space");
  const points = await host.element.evaluate(({ view }) => view.data.wedge);
  await host.saved();
  await host.page.reload();
  await host.shows("name a consonant");
  await host.click("R");
  await room.shows(`${2 * points} this round`);
  expect([await violations(host.page), await violations(popup)]).toEqual([[], []]);
  await host.click("Right");
  await room.shows(`That wins ${Math.max(1000, 2 * points)}.`);
  await host.fromMenu("Rules");
  await room.shows("Spin the wheel, then name a consonant.");
});

test("a page's own variant plays, with its own control in the panel slot", async () => {
  const after = `<script>const game = document.querySelector("word-peril-game");
    game.variant = { name: "gift", plan: (_, move) => [move.type === "gift" ? { type: "revealLetters", letters: ["R"] } : move] };
    game.innerHTML = '<button slot="panel">Gift</button><input slot="panel" aria-label="Note"><b slot="logo">Our quiz</b>';
    game.firstChild.onclick = () => game.session.send({ type: "gift" });</script>`;
  const game = await eraserRound(world, { after });
  await game.page.getByLabel("Note").pressSequentially("kin");
  await game.page.getByRole("button", { name: "Gift" }).press("Enter");
  await game.press("p");
  expect([await game.board(), await game.page.getByLabel("Note").inputValue()]).toEqual([
    "P____R___R",
    "kin",
  ]);
  await game.saved();
  await game.page.reload();
  await expect.poll(game.board).toBe("P____R___R");
  await game.element.evaluate(({ session }) =>
    session.send({ type: "endGame" }).then(() => session.send({ type: "closeGame" })),
  );
  await game.page.getByText("Our quiz").waitFor();
});
