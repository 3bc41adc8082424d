import { expect, test } from "vitest";
import { eraserRound, gameOn, perilFile, useBrowser } from "../../../../tests/support/game-page";

const world = useBrowser();
const tag = (attributes, inside = "") =>
  `<word-peril-game src="/desk.peril" ${attributes}>${inside}</word-peril-game>`;

async function open(body, options) {
  world.server.put("/desk.peril", perilFile("pink eraser"));
  return gameOn(await world.open(world.put(body), await world.context(options)));
}

test.each([
  ["{ plan: (_, move) => [move] }", "has no name"],
  ['{ name: "own" }', '"own" has no plan'],
  ['"whel"', 'not "whel"'],
])("the variant %s is named as a mistake, and no other game starts", async (variant, message) => {
  const game = await open(
    `${tag('players="A" hostless')}<script>document.querySelector("word-peril-game").variant = ${variant}</script>`,
  );
  await game.shows(message);
  await game.element.evaluate((element) => element.ready);
  expect(await game.element.evaluate(({ view }) => view)).toBeUndefined();
});

test("a brand's light letters stand on dark tiles, and the browser does not translate them", async () => {
  const game = await eraserRound(world, {
    attributes: 'style="--word-peril-tile: #e4002b; --word-peril-on-tile: #fff"',
    context: await world.context({ reducedMotion: "reduce" }),
  });
  await game.press("r");
  const shown = game.element.locator(".tile.shown").first();
  expect(
    await shown.evaluate((tile) => [getComputedStyle(tile).color, getComputedStyle(tile).backgroundColor]),
  ).toEqual(["rgb(255, 255, 255)", "lch(10 0 0)"]);
  expect(
    await game.element
      .locator(".tile, .letters button, .name")
      .evaluateAll((all) => all.filter(({ translate }) => translate).length),
  ).toBe(0);
});

test("the logo shows in a game that starts by itself", async () => {
  const game = await open(tag('players="A" hostless', '<b slot="logo">Acme</b>'));
  await game.shows("New puzzle.");
  expect(await game.page.getByText("Acme").isVisible()).toBe(true);
});

test("a page's own sound plays in place of ours", async () => {
  const game = await eraserRound(world);
  await game.element.evaluate((element) => (element.sounds = { missed: "/oh-no.mp3" }));
  await Promise.all([game.page.waitForRequest("**/oh-no.mp3"), game.press("q")]);
  await game.shows("No Q");
});

test("on the projector the wheel slows to its result, and a reload does not spin it again", async () => {
  world.put("<word-peril-game audience></word-peril-game>", { path: "/projector.html" });
  const context = await world.context();
  await context.clock.install();
  const game = await eraserRound(world, {
    attributes: 'variant="wheel" audience-src="/projector.html"',
    context,
  });
  const projector = gameOn(
    (await Promise.all([context.waitForEvent("page"), game.fromMenu("Projector")]))[0],
  );
  await projector.shows("spin or solve");
  await context.clock.pauseAt(Date.now() + 20_000);
  await game.element.evaluate(({ session }) => session.send({ type: "spin" }));
  const disc = projector.element.locator(".wheel svg");
  await disc.evaluate((svg) => {
    const { animate } = svg;
    svg.animate = (frames, timing) => (
      (window.slowing = frames.rotate.map(parseFloat)),
      animate.call(svg, frames, timing)
    );
  });
  await context.clock.runFor(3600);
  await expect.poll(() => projector.page.evaluate("window.slowing")).toBeDefined();
  const [[from, to], { position, wedges }] = [
    await projector.page.evaluate("slowing"),
    await game.element.evaluate(({ view }) => view.data),
  ];
  expect(to - from).toBeGreaterThanOrEqual(180);
  expect(Math.cos(((to + (360 * position) / wedges.length) * Math.PI) / 180)).toBeCloseTo(1);
  await projector.page.reload();
  await projector.element.locator(".wedge b").getByText(/./).waitFor();
  expect(await projector.element.locator(".spin").count()).toBe(0);
});

test.each([
  ["toss-up", 390, 664],
  ["wheel", 667, 320],
  ["wheel", 320, 568],
])("eight players' %s fits %i×%i", async (variant, width, height) => {
  const game = await open(
    `<style>h1 { display: none } body { margin: 0 }</style>${tag(`variant="${variant}" players="Ana, Ben, Cy, Di, Ed, Flo, Gus, Hal" style="height: 100dvh"`)}`,
    { viewport: { width, height }, hasTouch: true, isMobile: true, reducedMotion: "reduce" },
  );
  await game.startRound();
  if (variant === "wheel") await game.element.locator(".current [part=winnings]").waitFor();
  const unseen = await game.element.locator(".board, .screen button").evaluateAll((all) =>
    all.flatMap((part) => {
      const { left, top, right, bottom } = part.getBoundingClientRect();
      const isOnTop = part.contains(
        part.getRootNode().elementFromPoint((left + right) / 2, (top + bottom) / 2),
      );
      return isOnTop && left >= 0 && top >= 0 && right <= innerWidth && bottom <= innerHeight + 1
        ? []
        : part.textContent.trim();
    }),
  );
  expect(unseen).toEqual([]);
});

async function ownVariant(members, picture = "{}", attributes = "") {
  const game = await open(
    `${tag(`players="A, B" ${attributes}`)}<script type="module">
      import { registerPicture } from "/standalone/word-peril-game.js";
      registerPicture("own", ${picture});
      document.querySelector("word-peril-game").variant = { name: "own", plan: (_, move) => [move], ${members} };
    </script>`,
  );
  await game.element.evaluate(async ({ ready, session }) => {
    await ready;
    for (const type of ["startGame", "nextRound"]) await session.send({ type });
  });
  await game.element.locator(".tile.hidden").first().waitFor();
  return game;
}

test("a variant's many buttons wrap, and none covers another or leaves the stage", async () => {
  const buttons =
    "[1, 2, 3].map((key) => ({ label: `Die Tür ${key}`, key: `${key}`, move: { type: 'open' } }))";
  const game = await ownVariant(`controls: () => ({ buttons: ${buttons} })`, "{}", 'lang="de"');
  await game.shows("Richtig");
  const [stage, ...boxes] = await game.element
    .locator(".stage, .controls :is(button, input)")
    .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().toJSON()));
  const overlaps = (a, b) =>
    a !== b && a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
  const isLost = (box) =>
    box.left < stage.left ||
    box.right > stage.right ||
    box.bottom > stage.bottom ||
    boxes.some((other) => overlaps(box, other));
  expect([boxes.length, boxes.filter(isLost)]).toEqual([9, []]);
  expect(boxes[0].width).toBeGreaterThan(100);
});

test("a picture's overlay of text is in sight, and a report of the wrong shape is named", async () => {
  const game = await ownVariant(
    "",
    '{ draw: ({ view }) => view.round && { overlay: "Open!" }, report: () => ({ tables: [{}] }) }',
  );
  const [stage, text] = await Promise.all(
    [game.element.locator(".stage"), game.element.getByText("Open!")].map((each) => each.boundingBox()),
  );
  expect(text.y + text.height / 2).toBeCloseTo(stage.y + stage.height / 2, -1);
  await game.element.evaluate(({ session }) => session.send({ type: "endGame" }));
  await game.click("Report");
  await game.shows('The report of the variant "own" failed: Each of its tables must be a list of rows');
});
