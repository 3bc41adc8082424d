import { expect, onTestFinished, test } from "vitest";
import { applyAction, createGame, viewGame } from "../packages/word-peril-core/src";
import { launchOptions } from "./support/browser.js";
import { binary, scratch } from "./support/commands";
import { overflows, violations } from "./support/every-element";
import { gameOn, perilFile, useBrowser } from "./support/game-page";
import { serveRedis, serveRooms, service } from "./support/rooms.js";
import { chromium } from "playwright-core";

const world = useBrowser();
const small = {
  hasTouch: true,
  isMobile: true,
  viewport: { width: 390, height: 844 },
  reducedMotion: "reduce",
};
const viewOf = (game) => game.element.evaluate(({ view }) => view);

async function phoneAt(url, name, seat, context) {
  const page = await (context ?? (await world.context(small))).newPage();
  const heard = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  await page.goto(url);
  const phone = { ...gameOn(page, "word-peril-player"), heard };
  await page.getByLabel("Your name").fill(name);
  if (seat) await page.getByLabel("Seat").selectOption({ label: seat });
  await phone.click("Join");
  await phone.element.locator(".top").getByText(name).waitFor();
  return phone;
}

async function hostAt(url) {
  const host = gameOn(await world.open(url, await world.context({ reducedMotion: "reduce" })));
  await host.shows("available");
  await host.pickFiles({ "desk.peril": perilFile("pink eraser") });
  await host.shows("DESK");
  return host;
}

async function playShow({ hostServer, guestServer, variant, upsets }) {
  const host = await hostAt(hostServer.url);
  if (variant) await host.page.getByRole("radio", { name: variant }).check();
  const [popup] = await Promise.all([host.page.waitForEvent("popup"), host.fromMenu("Projector")]);
  const projector = gameOn(popup);
  await host.click("Invite phones");
  const { code, url } = await host.element.evaluate((element) => element.openRoom());
  await Promise.all([host.shows(code), projector.shows(code)]);
  const address = url.replace(hostServer.url, guestServer.url);
  const ana = await phoneAt(address, "Ana");
  const mate = await phoneAt(address, "Abe", "Join Ana");
  const watcher = await phoneAt(address, "Wim", "Only watches");
  await host.shows("Wim connected");
  expect(
    [...(await violations(host.page)), ...(await violations(popup))].filter(
      (each) => !each.startsWith("page-has-heading"),
    ),
  ).toEqual([]);
  await host.click("Close");
  await host.press("Enter", "Enter", "n");
  await ana.shows("Your turn!");
  const ben = await phoneAt(address, "Ben");
  const phones = { Ana: ana, Ben: ben };

  /** Each letter is tried by the seat at play until it counts, since a move may be refused while a link mends. */
  const accepted = [];
  async function guess(letter, from = phones) {
    for (let tries = 0; tries < 200; tries++) {
      const { players, currentPlayer, data } = await viewOf(host);
      const move =
        variant && typeof data.wedge !== "number" ? { type: "spin" } : { type: "guessLetter", letter };
      const refusal = await from[players[currentPlayer].name].element.evaluate(
        (element, move) => element.send(move),
        move,
      );
      if (refusal) await host.page.waitForTimeout(100);
      else if (move.letter) return accepted.push({ ...move, player: currentPlayer, wedge: data?.wedge });
    }
    throw new Error(`${letter} never counted.`);
  }

  expect(await watcher.element.evaluate((element) => element.send({ type: "passTurn" }))).toMatchObject({
    code: "not-allowed",
  });
  expect(await ben.element.evaluate((element) => element.send({ type: "passTurn" }))).toMatchObject({
    code: "not-your-turn",
  });
  await guess("R", { ...phones, Ana: mate });
  await ana.page.reload();
  await guess("Z");
  await host.fromMenu("Invite phones");
  await host.element
    .getByRole("listitem")
    .filter({ hasText: "Abe connected" })
    .getByRole("button", { name: "Remove" })
    .click();
  await mate.shows("removed you");
  await host.saved();
  await host.page.reload();
  await host.shows("The game is back");
  await guess("P");
  for (const [index, upset] of upsets.entries()) {
    await upset();
    await guess("NKS"[index]);
  }
  for (const { heard } of [ana, ben, mate, watcher])
    expect([/frame/.test(heard.join()), /ERASER/i.test(heard.join())]).toEqual([true, false]);

  const before = await viewOf(host);
  const solver = phones[before.players[before.currentPlayer].name];
  await solver.shows("Your turn!");
  await expect.poll(solver.board).toBe(await host.board());
  expect([
    await overflows(solver.element),
    (await violations(solver.page)).filter((each) => !each.startsWith("page-has-heading")),
  ]).toEqual([[], []]);
  await solver.click("Solve");
  for (const [index, tile] of [...(await host.board())].entries())
    if (tile === "_") await solver.click("PINKERASER"[index]);
  await solver.click("That's it!");
  await host.shows("solves it!");
  await host.click("End game");
  await Promise.all([host, projector, ana, ben, watcher].map((game) => game.shows("wins!")));
  const end = await viewOf(host);
  expect([await viewOf(watcher), before.round.usedLetters]).toEqual([
    end,
    accepted.map(({ letter }) => letter),
  ]);
  if (variant)
    return expect(end.players[before.currentPlayer].score).toBe(
      Math.max(1000, before.data.winnings[before.currentPlayer]),
    );
  const replay = [
    { type: "startRound", puzzle: { clue: "thing", text: "pink eraser" } },
    ...accepted,
    { type: "solve", text: "pink eraser" },
  ];
  expect(end.players).toEqual(
    viewGame(
      replay.reduce((game, action) => applyAction(game, action), createGame({ players: ["Ana", "Ben"] })),
    ).players,
  );
}

test.each([
  ["a standard", undefined],
  ["a wheel", "Wheel"],
])("phones play %s game through reloads and a restart of the server", async (_, variant) => {
  const server = await serveRooms();
  await playShow({ hostServer: server, guestServer: server, variant, upsets: [server.restart] });
});

test.runIf(process.env.REDIS_URL).each([
  ["a standard", undefined],
  ["a wheel", "Wheel"],
])("across two servers, %s game outlasts a restart of each, and of Redis", async (_, variant) => {
  const redis = await serveRedis();
  const [hostServer, guestServer] = await Promise.all([1, 2].map(() => serveRooms("--redis", redis.url)));
  await playShow({
    hostServer,
    guestServer,
    variant,
    upsets: [hostServer.restart, guestServer.restart, redis.restart],
  });
});

test("play --lan lets a phone play where the context is not secure, and serves it no puzzle", async () => {
  const file = `${scratch({ "desk.peril": perilFile("pink eraser") })}/desk.peril`;
  const { output } = await service(
    process.execPath,
    [binary("word-peril"), "play", file, "--port", "0", "--lan", "--host", "127.0.0.1"],
    /Phones join.*\n/,
  );
  const [own, open] = output.match(/http\S+/g);
  const host = gameOn(await world.open(own));
  const { url } = await host.element.evaluate((element) => element.openRoom());
  const { args, ...options } = launchOptions();
  const browser = await chromium.launch({
    ...options,
    args: [...args, "--no-proxy-server", "--host-resolver-rules=MAP party.test 127.0.0.1"],
  });
  onTestFinished(() => browser.close());
  const phone = await phoneAt(
    url.replace("127.0.0.1", "party.test"),
    "Ana",
    undefined,
    await browser.newContext(small),
  );
  expect(await phone.page.evaluate(() => isSecureContext)).toBe(false);
  await host.press("Enter", "Enter", "n");
  await phone.click("R");
  await host.hasScores("100*");
  for (const path of ["puzzles.json", "projector", "word-peril-game.js", "font/../puzzles.json"])
    expect((await fetch(open + path)).status).toBe(403);
});

test("a phone with all three attributes takes its seat at once, and goes on to the next puzzle where there is no host", async () => {
  const { url } = await serveRooms();
  world.server.put("/desk.peril", perilFile("ab", "ba"));
  const host = gameOn(
    await world.open(
      world.put(
        `<word-peril-game hostless players="Ana" src="/desk.peril" server="${url}"></word-peril-game>`,
      ),
    ),
  );
  const { code } = await host.element.evaluate((element) => element.openRoom());
  const tag = "word-peril-player";
  const address = world.put(`<${tag} server="${url}" room="${code.toLowerCase()}" name="Ana"></${tag}>`, {
    tag,
    path: "/phone.html",
  });
  const phone = gameOn(await world.open(address), tag);
  await phone.click("A");
  await expect.poll(phone.board).toContain("A");
  for (const name of ["B", "Next puzzle"]) await phone.click(name);
  await host.shows("Round 2");
  await gameOn(await world.open(address), tag).shows("Somebody has that name.");
});

test("a server that is not there is reported, and the game goes on", async () => {
  const host = gameOn(
    await world.open(world.put(`<word-peril-game server="${world.server.url}"></word-peril-game>`)),
  );
  await host.click("Invite phones");
  await host.shows("No room could be opened.");
});
