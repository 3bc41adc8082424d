import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { run, scratch } from "./support/commands";
import { violations } from "./support/every-element";
import { gameOn, useBrowser } from "./support/game-page";
import { phoneAt, serveRooms, small } from "./support/rooms.js";

const world = useBrowser();
const words =
  "apple bread chair dance eagle forest garden house island jungle kitten lemon music night orange".split(
    " ",
  );
const shot = (page, name) =>
  process.env.SHOTS && page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });

const screenOf = (page, tag, frame = page) => ({
  ...gameOn(page, tag, frame),
  shows: (text) => frame.locator(tag).getByText(text).first().waitFor(),
});

async function download(screen, button) {
  const [file] = await Promise.all([screen.page.waitForEvent("download"), screen.click(button)]);
  const path = `${scratch()}/${file.suggestedFilename()}`;
  return file.saveAs(path).then(() => path);
}

/** Leaves the teacher at Share, with fifteen words and their pictures. */
async function setHomework(site, game) {
  const teacher = gameOn(await world.open(`${site}peril.html`));
  await teacher.shows("available");
  await teacher.click("List editor");
  await teacher.pasteList(words.join("\n"));
  await teacher.cell("Answer", 1).focus();
  const buffer = await teacher.page.screenshot({ clip: { x: 60, y: 40, width: 320, height: 240 } });
  await teacher.page
    .locator(".picture-picker")
    .setInputFiles(words.map((name) => ({ name, mimeType: "image/png", buffer })));
  await expect.poll(() => teacher.element.locator(".entries img").count()).toBe(15);
  await teacher.click("Share");
  for (const name of [game, "Pupils, as homework"]) await teacher.page.getByRole("radio", { name }).check();
  await teacher.page.getByLabel("Title").fill("Week 1");
  await teacher.shows("Words in this homework: 15.");
  return teacher;
}

async function signIn(page, name, frame) {
  const pupil = screenOf(page, "word-peril-homework", frame);
  if (name)
    await pupil.element
      .getByLabel("Your name")
      .fill(name)
      .then(() => pupil.click("Start"));
  const done = () => pupil.element.evaluate(({ session }) => session.getSnapshot().done.length);
  /** Types words until so many are done, and first misspells those in `slips`. */
  pupil.play = async (count, slips = []) => {
    for (let before; (before = await done()) < count;) {
      const word = await pupil.element.evaluate(async ({ session }, words) => {
        const game = session.getGame();
        const { view } = game.getSnapshot();
        if (view.firstLetter) return words.find(([first]) => first === view.firstLetter);
        while (game.getSnapshot().view.words.length === 0) await new Promise(requestAnimationFrame);
        return game.getSnapshot().view.words[0].label;
      }, words);
      for (const text of slips.includes(word) ? [`${word.slice(0, -1)}q`, word] : [word]) {
        await page.keyboard.type(text);
        await page.keyboard.press("Enter");
      }
      await expect.poll(done).toBe(before + 1);
      if (before + 1 < count) await page.keyboard.press("Enter");
    }
    await pupil.element.evaluate(({ session }) => session.saved());
  };
  return pupil;
}

async function phone(url, context) {
  const page = await (context ?? (await world.context(small))).newPage();
  await page.goto(url);
  return page;
}

/** Through the cards, or past them, and into the game. */
async function begin(pupil) {
  await pupil.shows("Learn the words · 1 / 15");
  await pupil.click("Back");
  await pupil.click("Play");
  await pupil.shows("Stop for now");
}

const marksOf = (record) =>
  record.element
    .locator(".grid tbody tr")
    .evaluateAll((rows) =>
      rows.map(({ cells }) => [...cells].map((cell) => cell.textContent.trim()).join("")),
    );

test("a teacher sets homework on a server, three pupils play on phones, and the hardest is set again", async () => {
  const server = await serveRooms();
  const teacher = await setHomework(server.url, "Wordguess");
  await teacher.click("Collect on the server");
  const [link, secret] = await Promise.all(
    ["The link for your pupils", "Your private link"].map((name) =>
      teacher.page.getByRole("textbox", { name }).inputValue(),
    ),
  );
  await shot(teacher.page, "1-share");
  expect([link.length < 90, await violations(teacher.page)]).toEqual([true, []]);

  const ana = await signIn(await phone(link), "Ana");
  await ana.element.locator("[part=card] img").waitFor();
  await shot(ana.page, "2-card");
  expect(await violations(ana.page)).toEqual([]);
  for (let card = 0; card < 15; card++) await ana.click("Next");
  await ana.click("Play");
  await ana.shows("Stop for now");
  await shot(ana.page, "3-game");
  await ana.play(15, ["island"]);
  await ana.shows("Your teacher has your result.");
  await shot(ana.page, "4-done");
  expect(await violations(ana.page)).toEqual([]);

  const monday = await signIn(await phone(link), "Ben");
  await begin(monday);
  await monday.play(6, ["island", "eagle"]);
  await monday.page.close();
  await monday.page.context().clock.setSystemTime(Date.now() + 86_400_000);
  const tuesday = await signIn(await phone(link, monday.page.context()), "ben");
  await tuesday.shows("6 of 15 done");
  await tuesday.click("Go on");
  await tuesday.shows("Stop for now");
  await tuesday.play(15, ["island", "eagle"]);

  const context = await world.context(small);
  await context.clock.install();
  const cy = await signIn(await phone(link, context), "<b>Cy</b>");
  await begin(cy);
  await server.kill();
  await cy.play(15);
  await cy.shows("Your result has not arrived yet.");
  await server.start();
  await context.clock.fastForward(15_000);
  await cy.shows("Your teacher has your result.");

  const record = screenOf(await world.open(secret), "word-peril-class");
  await expect
    .poll(() => marksOf(record))
    .toEqual([
      "<b>Cy</b>✓✓✓✓✓✓✓✓✓✓✓✓✓✓✓15 of 15 done",
      "Ana✓✓✓✓✓✓✓✓↻✓✓✓✓✓✓15 of 15 done",
      "Ben✓✓✓✓↻✓✓✓↻✓✓✓✓✓✓15 of 15 done",
    ]);
  await shot(record.page, "5-record");
  expect([record.page.url(), await violations(record.page)]).toEqual([`${server.url}class.html`, []]);
  await record.click("Print");
  expect(await record.page.frames()[1].locator("body").textContent()).toMatch(
    /^Week 1.*orange.*island33%islanq ×2eagle67%eaglq$/,
  );
  await record.click("Set the hardest as homework");
  await record.shows("Words in this homework: 2.");
  await record.click("Collect on the server");
  const again = await signIn(
    await phone(
      await record.page
        .getByRole("dialog")
        .getByRole("textbox", { name: "The link for your pupils" })
        .inputValue(),
    ),
    "Ana",
  );
  await again.shows("island");
  await again.element.locator("[part=card] img").waitFor();
});

test("with no server, pupils at one phone play a file and hand in by link and by file", async () => {
  const teacher = await setHomework(`${world.server.url}/`, "Wordguess");
  const page = await phone(pathToFileURL(await download(teacher, "Save as a game")).href);
  const ana = await signIn(page, "Ana");
  await begin(ana);
  await ana.play(15, ["island"]);
  await ana.click("Hand in");
  await page.getByRole("img", { name: "Your result as a QR code" }).waitFor();
  await shot(page, "6-hand-in");
  const link = await page.getByRole("textbox").inputValue();
  for (const name of ["Close", "I am someone else"]) await ana.click(name);
  const ben = await signIn(page, "=Ben");
  await begin(ben);
  await ben.play(2);
  await ben.click("Stop for now");
  expect(await ben.element.locator(".stage").innerText()).not.toMatch(/Ana|islanq/);
  await ben.click("Hand in");
  const file = await download(ben, "Save as a file");

  const record = screenOf(await world.open(link, teacher.page.context()), "word-peril-class");
  await record.shows("New results: 1.");
  await record.page.getByLabel("Paste results here").fill(link.slice(0, -20));
  await record.click("Add");
  await record.shows("A result is cut off or damaged.");
  await record.page.locator(".list-picker").setInputFiles(file);
  await record.shows("2 of 15 done · Not finished");
  await record.page.reload();
  expect(readFileSync(await download(record, "Save as CSV"), "utf8")).toMatch(
    /\n'=Ben,2 of 15.*\nAna,15 of 15 done,right,.*right after a slip: islanq/,
  );
  await record.click("Set the hardest as homework");
  await record.click("Copy link");
  const again = await signIn(
    await phone(await record.page.getByRole("textbox", { name: "The link for your pupils" }).inputValue()),
    "Ana",
  );
  await again.element.locator("[part=card] img").waitFor();
});

test("a SCORM package reports to its runtime, and goes on in a fresh profile from suspend_data alone", async () => {
  const cwd = scratch({ "week.txt": words.slice(0, 4).join("\n") });
  expect(
    run("word-peril", ["pack", "week.txt", "--game", "cannon", "--scorm", "-o", "week.zip"], { cwd }).status,
  ).toBe(0);
  const files = unzipSync(readFileSync(`${cwd}/week.zip`));
  world.server.put("/sco/index.html", Buffer.from(files["index.html"]));
  world.server.put("/scorm12.js", readFileSync(inRepo("node_modules/scorm-again/dist/scorm12.js"), "utf8"));
  async function visit(suspend_data) {
    const cmi = JSON.stringify({ suspend_data, core: { student_name: "Lee, Ana" } });
    const start = `window.API = new Scorm12API({ logLevel: 5 }); API.loadFromJSON({ cmi: ${cmi} })`;
    const page = await world.open(
      world.server.put(
        "/lms.html",
        `<script src="/scorm12.js"></script><script>${start}</script><iframe src="/sco/index.html" width="900" height="600"></iframe>`,
      ),
    );
    const pupil = await signIn(page, undefined, page.frameLocator("iframe"));
    await pupil.shows("Ana Lee");
    return { ...pupil, told: () => page.evaluate(() => window.API.renderCMIToJSONObject().cmi) };
  }
  const first = await visit("");
  const manifest = await first.page.evaluate(
    (xml) => new DOMParser().parseFromString(xml, "text/xml").querySelector("resource").getAttribute("href"),
    Buffer.from(files["imsmanifest.xml"]).toString(),
  );
  expect(manifest).toBe("index.html");
  await first.click("Play");
  await first.shows("4 to go");
  await shot(first.page, "7-scorm");
  await first.play(2);
  const half = await first.told();
  expect([half.core, Object.keys(half.interactions).length]).toMatchObject([
    { lesson_status: "incomplete", score: { raw: "50" } },
    2,
  ]);

  const second = await visit(half.suspend_data);
  await second.click("Go on");
  await second.shows("2 to go");
  await second.play(4, words);
  await second.shows("Finished. Well done!");
  const end = await second.told();
  expect(end.core).toMatchObject({ lesson_status: "completed", score: { raw: "75" } });
  const asked = [half, end].flatMap(({ interactions }) => Object.values(interactions).map(({ id }) => id));
  expect(asked.sort()).toEqual(["item-1", "item-2", "item-3", "item-4"]);
});

test("a race goes into the class record", async () => {
  const { url: site } = await serveRooms();
  const host = gameOn(await world.open(site));
  await host.shows("available");
  const { url } = await host.element.evaluate(async (game) => {
    game.puzzleset = { title: "Fruit", puzzles: [{ clue: "Yellow", text: "lemon" }] };
    game.variant = "race";
    return game.openRoom();
  });
  const [ana] = [await phoneAt(world, url, "Ana"), await phoneAt(world, url, "Ben")];
  await host.element.evaluate((game) => game.focus());
  await host.press("Enter", "Enter", "n");
  await ana.page.getByRole("textbox").fill("lemon");
  await ana.press("Enter");
  await expect.poll(() => host.element.evaluate(({ view }) => view.players[0].score)).toBeGreaterThan(0);
  for (const type of ["skipRound", "endGame"])
    await host.element.evaluate(({ session }, type) => session.send({ type }), type);
  await host.click("Add to the class record");
  await host.shows("Added to the class record.");
  const record = await world.open(`${site}class.html`, host.page.context());
  for (const row of [/Ana.*✓/, /Ben.*\?/])
    await expect
      .poll(() => record.locator("tbody tr").allTextContents())
      .toContainEqual(expect.stringMatching(new RegExp(row, "s")));
});
