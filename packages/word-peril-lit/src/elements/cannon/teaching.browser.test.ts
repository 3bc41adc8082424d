import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { gameOn, stopClock, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();
const tag = "word-peril-cannon";

async function open(url, context) {
  const game = gameOn(await world.open(url, context), tag);
  const view = () => game.element.evaluate(({ view }) => view);
  async function shoot(text) {
    await game.press(...text, "Enter");
    await context.clock.runFor(100);
  }
  return { ...game, view, shoot };
}

/** A device with these voices, which notes what it is asked to say. */
async function device(voices, options) {
  const context = await world.context(options);
  await stopClock(context);
  await context.addInitScript((voices) => {
    window.said = [];
    window.SpeechSynthesisUtterance = class {
      constructor(text) {
        this.text = text;
      }
    };
    Object.assign(speechSynthesis, {
      getVoices: () => voices,
      speak(utterance) {
        if (!utterance.text) return;
        window.said.push(`${utterance.voice.name}: ${utterance.text}`);
        if (!utterance.voice.isMute) queueMicrotask(() => utterance.onstart());
      },
    });
  }, voices);
  return context;
}

test("a child passes the first lesson by the keys on screen, and finds the second open after a restart", async () => {
  const context = await device([]);
  const game = await open("/cannon.html", context);
  await game.page.getByLabel("Name").fill("Ana");
  await game.page.getByRole("radio", { name: "Lessons" }).check();
  expect(await game.page.getByRole("radio", { name: "Lesson 2:" }).isDisabled()).toBe(true);
  await game.click("Play");
  await game.shows("Press F with your left index finger");
  await game.press("x");
  await game.shows("Press Backspace with your right little finger");
  for (let left = 12; left > 0;) {
    const key = await game.page.locator(".keys .next").textContent();
    await game.press({ "⌫": "Backspace", "↵": "Enter" }[key] ?? key.toLowerCase());
    if (key === "↵") await context.clock.runFor(left-- && 100);
  }
  await game.shows("Lesson passed!");
  await game.shows("Right keys 98%");
  await game.saved();
  await game.page.close();

  const later = await open("/cannon.html", context);
  await expect.poll(() => later.page.getByRole("radio", { name: "Lesson 2: D K" }).isChecked()).toBe(true);
  await later.click("Play");
  await later.shows("Press D with your left middle finger");
});

const [remote, french, spanish] = [
  ["Remote", "es-ES", false],
  ["French", "fr-FR", true],
  ["Local", "es_MX", true],
].map(([name, lang, localService]) => ({ name, lang, localService }));

test.each([
  ["a voice", [remote, french, spanish]],
  ["none", [remote, french]],
])(
  "a pupil opens a teacher's link, spells with %s, reloads half-way and hands in the report",
  async (_, voices) => {
    const hasVoice = voices.includes(spanish);
    const teacher = await open(
      "/cannon.html",
      await device([], { permissions: ["clipboard-read", "clipboard-write"] }),
    );
    await teacher.page.getByRole("radio", { name: "Own list" }).check();
    await teacher.click("Edit the list");
    await teacher.pasteList("abuela\nhuevo\njirafa\nlluvia");
    await teacher.page.getByLabel("Language").selectOption("es");
    await teacher.page.getByLabel("Title").fill("Semana 1");
    await teacher.page.getByLabel("Listen and spell").check();
    await teacher.click("Share");
    await teacher.click("Copy link");
    await teacher.shows("Copied");
    const link = await teacher.page.evaluate(() => navigator.clipboard.readText());

    const pupil = await open(link, await device(voices));
    await pupil.shows("Who is playing? Semana 1: 4 items");
    await pupil.press(..."Ana", "Enter");
    await pupil.shows("4 to go");
    async function nextWord() {
      const [said, { words }] = [await pupil.page.evaluate(() => window.said.splice(0)), await pupil.view()];
      expect([said.length, words[0].label.includes("•")]).toEqual([Number(hasVoice), hasVoice]);
      return hasVoice ? said[0].replace("Local: ", "") : words[0].label;
    }
    const first = await nextWord();
    await pupil.shoot(`${first}s`);
    await pupil.click(hasVoice ? "Hear it again" : "See it again");
    await pupil.shoot(await nextWord());
    await pupil.shoot(await nextWord());
    await pupil.saved();
    await pupil.page.reload();
    await pupil.shows("Paused Ana · Semana 1");
    await pupil.click("Resume");
    await pupil.page.clock.runFor(100);
    await pupil.shoot(await nextWord());
    await pupil.shoot(await nextWord());
    await pupil.shows("You hit them all!");
    await pupil.saved();

    await pupil.page.reload();
    await pupil.shows("Who is playing?");
    await pupil.page.keyboard.type("Ana");
    for (const name of ["Main Menu", "Reports"]) await pupil.click(name);
    await pupil.page.getByRole("button", { name: "Ana · Semana 1" }).click();
    const [download] = await Promise.all([pupil.page.waitForEvent("download"), pupil.click("Save as CSV")]);
    const csv = readFileSync(await download.path(), "utf8");
    expect(csv).toMatch(
      new RegExp(
        `Date,"Jan 1, 1970.*\nName,Ana\nList,Semana 1\nItems,4\n[^]*Spelling,80%\n[^]*\n${first},${first},0,1,${first}s,0\n$`,
      ),
    );
    expect(csv.includes("for want of a voice")).toBe(!hasVoice);
  },
);

test("on a tablet the help names no mouse or key, and a long meaning shows whole", async () => {
  const meaning =
    "a bird that hunts by night and sleeps by day, with big round eyes, soft feathers and a call that carries a very long way";
  world.server.put("/owl.csv", `Word,Meaning\nowl,"${meaning}"`);
  const game = await open(
    world.put(`<${tag} src="/owl.csv"></${tag}>`, { tag }),
    await device([], { hasTouch: true, isMobile: true, viewport: { width: 768, height: 1024 } }),
  );
  await game.click("How to Play");
  await game.shows("Zap them");
  expect(await game.page.locator(".steps").innerText()).not.toMatch(/mouse|Esc|Enter/);
  for (const name of ["Back", "Play"]) await game.click(name);
  await game.shows("Score 0");
  await game.shoot("owl");
  await game.shows(meaning);
  const [note, stage] = await Promise.all(
    [".note", ".stage"].map((part) =>
      game.page.locator(part).evaluate((each) => each.getBoundingClientRect().top + each.scrollHeight),
    ),
  );
  expect(note).toBeLessThanOrEqual(stage);
  expect(
    await game.page.locator(".note").evaluate((each) => each.scrollHeight - each.clientHeight),
  ).toBeLessThan(2);
});

test("Listen and spell offers the region's own voices, and shows a word that is never spoken", async () => {
  const voice = (name, lang) => ({ name, lang, localService: true, default: true, isMute: true });
  const voices = [voice("Bubbles", "en-GB"), voice("Samantha", "en-US"), voice("Daniel", "en-GB")];
  const game = await open(world.put(`<${tag}></${tag}>`, { tag }), await device(voices, { locale: "en-GB" }));
  await game.page.getByLabel("Listen and spell").check();
  const menu = game.page.getByLabel("Voice");
  expect([await menu.inputValue(), await menu.locator("option").allInnerTexts()]).toEqual([
    "Daniel",
    ["Daniel", "Samantha"],
  ]);
  await menu.selectOption("Samantha");
  await game.click("Play");
  await game.shows("20 to go");
  const [said] = await game.page.evaluate(() => window.said);
  expect((await game.view()).words[0].label).toContain("•");
  await game.page.clock.runFor(2100);
  expect(`Samantha: ${(await game.view()).words[0].label}`).toBe(said);
});

test("a pasted drill does not count, and a paused game that is found asks before it is ended", async () => {
  const game = await open(world.put(`<${tag} mode="lessons"></${tag}>`, { tag }), await device([]));
  await game.page.getByLabel("Name").fill("Ana");
  await game.click("Play");
  await game.shows("12 to go");
  await game.page.keyboard.insertText((await game.view()).words[0].label);
  await game.press("Enter");
  expect(await game.view()).toMatchObject({ score: 0, shots: 0 });
  await game.saved();
  await game.page.reload();
  await game.click("Main Menu");
  await game.shows("Main Menu: Ana This cannot be undone.");
  await game.click("Cancel");
  expect((await game.view()).phase).toBe("paused");
});
