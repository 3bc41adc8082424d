import { expect, test } from "vitest";
import { overflows } from "./support/every-element";
import { gameOn, stopClock, useBrowser } from "./support/game-page";

const world = useBrowser();
// Common in the English text, and words in none of the five languages.
const english =
  /\b(the|and|your|you|with|this|that|press|play|game|word|words|list|close|letter|score of|was read)\b/gi;

const tours = {
  "word-peril-game": [
    'src="/lista.txt" players="A, B"',
    "warnings close menu rules close menu settings close your-show plan-order close editor new-list close go-on start next-round pass menu log close right end-game menu past-games",
  ],
  "word-peril-wordguess": [
    'num-words="1" word-list="indonesian"',
    "rules close statistics close settings edit-lists new-list close enter give-up daily give-up",
  ],
  "word-peril-cannon": [
    'src="/lista.txt"',
    "how-to-play back edit-list close play pause resume play-again exit",
  ],
};

test.each(
  ["es", "fr", "de", "pt", "id"].flatMap((language) => Object.keys(tours).map((tag) => [tag, language])),
)("<%s> in %s leaves no English on a phone's screens, and fits them", async (tag, language) => {
  world.server.put("/lista.txt", "sol - luna\nrio - mar\nuno - incomprensibilidad");
  const [attributes, parts] = tours[tag];
  const style = `<style>body { margin: 0 } ${tag} { height: 100vh }</style>`;
  const context = await world.context({
    viewport: { width: 390, height: 844 },
    hasTouch: true,
    isMobile: true,
    reducedMotion: "reduce",
  });
  const isCannon = tag === "word-peril-cannon";
  // Its words fall in real time, so the game could end before a slow machine has pressed Pause.
  if (isCannon) await stopClock(context);
  const game = gameOn(
    await world.open(
      world.put(`${style}<div lang="${language}"><${tag} ${attributes}></${tag}></div>`, { tag }),
      context,
    ),
    tag,
  );
  if (isCannon) await game.element.evaluate((element) => (element.rules = { lives: 1, fallTime: 1 }));
  await game.element.evaluate((element) => element.locale.loaded);
  const faults = [];
  const check = async (after) => {
    const text = await game.element
      .locator(".stage")
      .evaluate((stage) =>
        [
          stage.textContent,
          ...[...stage.querySelectorAll("[aria-label], [placeholder]")].map(
            (part) => `${part.ariaLabel} ${part.placeholder}`,
          ),
        ].join(" "),
      );
    faults.push(
      ...[
        ...(text.replace(/Word Peril|Word Cannon/g, "").match(english) ?? []),
        ...(await overflows(game.element)),
      ].map((each) => `${after}: ${each}`),
    );
  };
  for (const part of parts.split(" ")) {
    const button = game.element.locator(`[part~="${part}-button"]:not([inert] *)`).last();
    await button.waitFor();
    await check(`before ${part}`);
    await button.dispatchEvent("click");
    // The one life is lost, which brings the screen with the next button.
    if (part === "resume" || part === "play-again")
      await game.element
        .locator(".entry")
        .waitFor()
        .then(() => context.clock.runFor(2000));
  }
  await check("at the end");
  expect(faults).toEqual([]);
});

test("the demo's menu changes the language of a running game, and strings still win", async () => {
  const game = gameOn(await world.open("/peril.html"));
  await game.shows("available");
  await game.element.evaluate((element) => (element.strings = { goOn: "Vamos ya" }));
  await game.page.locator("nav select").selectOption("es");
  await game.shows("disponibles");
  await game.shows("Vamos ya");
  await game.page.locator("nav select").selectOption("en");
  await game.shows("available");
});
