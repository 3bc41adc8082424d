import { readFileSync } from "node:fs";
import { joinOnRelay } from "../../../../word-peril-core/dist/relay.js";
import { expect, onTestFinished, test } from "vitest";
import { applyAction, createGame, viewGame } from "../../../../word-peril-core/src";
import { launchOptions } from "../../../../../tests/support/browser.js";
import { binary, scratch } from "../../../../../tests/support/commands";
import { overflows, violations } from "../../../../../tests/support/every-element";
import { gameOn, perilFile, stopClock, useBrowser } from "../../../../../tests/support/game-page";
import { phoneAt, small, serveRedis, serveRooms, service } from "../../../../../tests/support/rooms.js";
import { chromium } from "playwright-core";

const world = useBrowser();

const viewOf = (game) => game.element.evaluate(({ view }) => view);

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
  const [popup] = await Promise.all([host.page.waitForEvent("popup"), host.click("Projector")]);
  const projector = gameOn(popup);
  await host.fromMenu("Invite phones");
  const { code, url } = await host.element.evaluate((element) => element.openRoom());
  await Promise.all([host.shows(code), projector.shows(code)]);
  const address = url.replace(hostServer.url, guestServer.url);
  const ana = await phoneAt(world, address, "Ana");
  await host.page.getByLabel("Teams").check();
  const mate = await phoneAt(world, address, "Abe", "Join Ana");
  const watcher = await phoneAt(world, address, "Wim", "Only watches");
  await host.shows("Wim connected");
  expect(
    [...(await violations(host.page)), ...(await violations(popup))].filter(
      (each) => !each.startsWith("page-has-heading"),
    ),
  ).toEqual([]);
  await host.click("Close");
  await host.press("Enter", "Enter", "n");
  await ana.shows("Your turn!");
  const ben = await phoneAt(world, address, "Ben");
  const phones = { Ana: ana, Ben: ben };

  /** Each letter is tried by the seat at play until it counts, since a move may be refused while a link mends. */
  const accepted = [];
  async function guess(letter, from = phones) {
    const attempt = async () => {
      const { players, currentPlayer, data } = await viewOf(host);
      const move =
        variant && typeof data.wedge !== "number" ? { type: "spin" } : { type: "guessLetter", letter };
      const refusal = await from[players[currentPlayer].name].element.evaluate(
        (element, move) => element.send(move),
        move,
      );
      if (!refusal && move.letter) accepted.push({ ...move, player: currentPlayer, wedge: data?.wedge });
      return refusal?.code ?? move.type;
    };
    await expect.poll(attempt, { interval: 100, timeout: 120_000 }).toBe("guessLetter");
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
  await host.shows("Remove: Abe");
  await host.press("Enter");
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
  const players = end.players.map(({ id, name }) => ({ id, name }));
  const replay = [
    { type: "startRound", puzzle: { clue: "thing", text: "pink eraser" } },
    ...accepted,
    { type: "solve", text: "pink eraser" },
  ];
  expect(end.players).toEqual(
    viewGame(replay.reduce((game, action) => applyAction(game, action), createGame({ players }))).players,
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
    world,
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
  await host.fromMenu("Invite phones");
  await host.shows("No room could be opened.");
});

test("a teacher, a projector, three phones and 30 more guests race on a pasted list, and the report is what each sent", async () => {
  const server = await serveRooms();
  const context = await world.context({ reducedMotion: "reduce" });
  await stopClock(context);
  const host = gameOn(await world.open(server.url, context));
  const shownOn = (game, text) =>
    expect
      .poll(() => context.clock.runFor(100).then(() => game.element.locator(".stage").innerText()))
      .toContain(text);
  await host.page.getByRole("radio", { name: "Race" }).check();
  const [popup] = await Promise.all([host.page.waitForEvent("popup"), host.click("Projector")]);
  const projector = gameOn(popup);
  await host.click("List editor");
  await host.pasteList("Animal: otter\nAnimal: badger");
  await host.page.getByLabel("Puzzle order").selectOption("file");
  await host.page.getByRole("dialog").getByRole("button", { name: "Play" }).click();
  const { code, url } = await host.element.evaluate((element) => element.openRoom());
  const [ana, ben] = [await phoneAt(world, url, "Ana"), await phoneAt(world, url, "=Ben")];
  const guests = await Promise.all(
    Array.from({ length: 30 }, async (_, index) => {
      const { guest, close } = await joinOnRelay({ server: server.url, code });
      onTestFinished(close);
      guest.join({ name: `G${index}` });
      return guest;
    }),
  );
  await shownOn(projector, "Who is playing? 32");
  await host.shows("Only this computer can open this room.");
  for (const name of ["Start", "Next puzzle"]) await host.click(name);
  const late = await phoneAt(world, url, "Late");
  const type = async (phone, text, then) => {
    await shownOn(phone, "Solve");
    await phone.page.getByRole("textbox", { name: "Solve" }).fill(text);
    await phone.press("Enter");
    await shownOn(phone, then);
  };
  await type(ana, "otter", "That's it!");
  await type(ben, "utter", "Tries left: 2.");
  await ben.page.reload();
  await type(ben, "otter", "That's it!");
  await type(late, "otter", "That's it!");
  await shownOn(projector, "3 of 33 have it.");
  const refusals = await Promise.all(
    guests.map((guest, index) => guest.send({ type: "solve", text: index % 2 ? "otter" : `wrong ${index}` })),
  );
  expect(refusals.filter(Boolean)).toEqual([]);
  await context.clock.runFor(41_000);
  await shownOn(ana, "You are number 1");
  await host.click("Next puzzle");
  await type(late, "badger", "That's it!");
  await host.fromMenu("Skip");
  await host.click("End game");
  await host.click("Report");
  await host.shows("BADGER 1 OTTER 18");
  const [download] = await Promise.all([
    host.page.waitForEvent("download"),
    host.page.getByRole("dialog").getByRole("button", { name: "Save as CSV" }).click(),
  ]);
  const rows = readFileSync(await download.path(), "utf8")
    .split("\n")
    .slice(1, 34)
    .map((line) => line.split(","));
  expect(
    Object.fromEntries(
      rows.map(([, name, , first, wrong, second]) => [name, [Number(first) > 0, wrong, Number(second) > 0]]),
    ),
  ).toEqual({
    Ana: [true, "", false],
    "'=Ben": [true, "utter", false],
    Late: [true, "", true],
    ...Object.fromEntries(
      guests.map((_, index) => [
        `G${index}`,
        index % 2 ? [true, "", false] : [false, `wrong ${index}`, false],
      ]),
    ),
  });
  expect([/utter|wrong \d/i.test(ana.heard.join()), await overflows(ana.element)]).toEqual([false, []]);
  await host.click("Play the hardest again");
  await host.click("Next puzzle");
  await expect.poll(host.board).toBe("______");
});

test("a phone that waits sees the letters and the clock, a solve outlasts a newcomer, and a typed code offers the teams", async () => {
  const server = await serveRooms();
  const host = await hostAt(server.url);
  await host.fromMenu("Invite phones");
  await host.page.getByLabel("Teams").check();
  const { code, url } = await host.element.evaluate((element) => element.openRoom());
  const ana = await phoneAt(world, url, "Ana");
  await host.click("Close");
  await host.press("Enter", "Enter", "n");
  for (const name of ["Solve", "P", "I"]) await ana.click(name);
  const ben = await phoneAt(world, url, "Ben");
  await ana.shows("Ben");
  await ana.click("N");
  expect([await ana.board(), (await viewOf(host)).round.usedLetters]).toEqual(["PIN_______", []]);
  expect([await ben.button("Z").isVisible(), await ben.element.locator(".clock").innerText()]).toEqual([
    true,
    expect.stringMatching(/^\d+:\d\d$/),
  ]);
  const door = await world.open(`${server.url}join`);
  await door.getByLabel("Room code").pressSequentially(code);
  await expect.poll(() => door.getByRole("option").allTextContents()).toContain("Join Ana");
});
