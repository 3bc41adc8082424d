import fc from "fast-check";
import { expect, test } from "vitest";
import { restoreGame, viewGame } from "../../../../word-peril-core/src";
import { builtInPuzzles } from "../../../../word-peril-words/src/puzzles";
import { gameOn, useBrowser } from "../../../../../tests/support/game-page";

const world = useBrowser();
const keys = [
  ..."abcdefghijklmnnnnopqrrstuvwxyyz1    ",
  ..."Enter Enter Enter Enter Escape Escape Escape Tab Shift+Tab Backspace Pause Control+z Control+Shift+z F2 F4 F8 F9".split(
    " ",
  ),
  ...["ArrowUp", "ArrowDown", "ArrowRight", "End"].map((key) => `Shift+${key}`),
];
const click = fc.tuple(fc.double({ min: 0.01, max: 0.99, noNaN: true }), fc.nat(1000));
const step = fc.record({
  input: fc.oneof({ weight: 4, arbitrary: fc.constantFrom(...keys) }, click),
  times: fc.constantFrom(1, 1, 1, 1, 2),
});

const toRound = [
  ...["endGame", "closeGame", "startGame", "nextRound"].map((type) => ({ type })),
  { type: "revealLetters", letters: [..."qxz"] },
];
// Timing decides what some keys do, so chance alone may miss a phase. After these steps, the keys go on from each.
const steering = {
  9: toRound,
  39: [...toRound, { type: "skipRound" }],
  69: [...toRound, { type: "endGame" }],
};

/** The same puzzles on every run, no dialog that only a person could close, and a note of every result. */
function preparePage() {
  let state = 1;
  Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;
  Element.prototype.requestFullscreen = async () => undefined;
  HTMLInputElement.prototype.click = HTMLAnchorElement.prototype.click = () => undefined;
  addEventListener("word-peril-end", ({ detail }) => (window.ended = detail));
}

async function compare(element) {
  await element.ready;
  await element.session.saved();
  await element.updateComplete;
  const { view, shadowRoot, session } = element;
  const texts = (selector) =>
    [...shadowRoot.querySelectorAll(selector)].map((part) => part.textContent.trim());
  const round = view?.round;
  const { controls } = session.getSnapshot();
  const tiles = [...shadowRoot.querySelectorAll(".play .tile")].map((tile) =>
    tile.matches(".shown") ? tile.textContent : tile.classList[1],
  );
  const names = texts(".name");
  const hides = round?.tiles.flat().some(({ kind }) => kind === "hidden");
  const { ended } = window;
  window.ended = undefined;
  return {
    phase: view?.phase,
    text: hides ? shadowRoot.querySelector(".screen").textContent : "",
    clue: round?.clue,
    ended,
    past: ended && (await session.pastGames()),
    screen: [
      // One visitor's result has no name on it.
      [
        ...texts(".score"),
        ...texts(".result h2").map((text) => parseInt(text.replace("−", "-").replaceAll(",", ""))),
      ]
        .map((score, index) => `${names[index] ?? view.players[0].name.trim()} ${score}`)
        .sort(),
      round ? tiles : [],
      texts(".letters .used").sort(),
      [...shadowRoot.querySelectorAll("li.player")].findIndex((player) => player.matches(".current")),
    ],
    engine: [
      view?.players.map(({ name, score }) => `${name.trim()} ${score}`).sort() ?? [],
      round?.tiles.flat().map((tile) => tile.text ?? tile.kind) ?? [],
      // A toss-up and a race have no letter board.
      round && controls?.letters !== false ? round.usedLetters.toSorted() : [],
      // Random keys also choose the toss-up and the race, where it can be nobody's turn.
      round && !(controls?.letters === false && controls.solve === false) ? view.currentPlayer : -1,
    ],
  };
}

test.each([
  ["", 800],
  ['hostless rounds="2"', 400],
  ['variant="wheel"', 400],
  ['hostless variant="wheel" rounds="2"', 400],
])(
  "after random keys and clicks on <word-peril-game %s>, the screen equals the view, no answer shows and no result is lost",
  async (attributes, count) => {
    const context = await world.context({ viewport: { width: 640, height: 400 }, reducedMotion: "reduce" });
    await context.addInitScript(preparePage);
    const game = gameOn(
      await world.open(
        world.put(
          `<word-peril-game players="A, B, C" minutes="0" autofocus ${attributes}></word-peril-game>`,
        ),
        context,
      ),
    );
    const { page } = game;
    const element = await game.element.elementHandle();
    await element.evaluate((game) => game.ready);
    const phases = new Set();
    for (const [index, { input, times }] of fc
      .sample(step, { numRuns: count, seed: 1914, unbiased: true })
      .entries()) {
      if (typeof input === "string") await game.press(...Array(times).fill(input));
      else {
        const point = await element.evaluate(({ shadowRoot }, [across, choice]) => {
          // Deleting a result is not losing it.
          const targets = shadowRoot.querySelectorAll(
            ":is(.stage, button, input:not([hidden])):not([inert] *, .past *)",
          );
          const { x, y, width, height } = targets[choice % targets.length].getBoundingClientRect();
          return [x + width * across, y + height / 2];
        }, input);
        await page.mouse.click(...point, { clickCount: times });
      }
      if (index % 10 !== 9) continue;
      // A letter needs a spin first, which random keys seldom give in the right order.
      if (index % 20 === 9)
        await element.evaluate(
          ({ session }) =>
            session.getSnapshot().variant === "wheel" &&
            session.send({ type: "revealLetters", letters: [..."qxz"] }),
        );
      await element.evaluate(
        ({ session }, commands) => Promise.all(commands.map((command) => session.send(command))),
        steering[index % 200] ?? [],
      );
      const { phase, screen, engine, text, clue, ended, past } = await element.evaluate(compare);
      expect(screen).toEqual(engine);
      const answers = builtInPuzzles.puzzles.filter(
        (puzzle) => puzzle.clue === clue && puzzle.text.length > 5,
      );
      expect(answers.filter((puzzle) => text.includes(puzzle.text))).toEqual([]);
      if (ended)
        expect(past.map(({ saved }) => viewGame(restoreGame(saved)).players)).toContainEqual(ended.players);
      phases.add(phase);
      if (engine[2].length > 2) phases.add("letters named");
      // With no host to say Right, random keys may never end a round of the wheel.
      if (index % 100 === 89) await element.evaluate(({ session }) => session.send({ type: "skipRound" }));
    }
    expect([...phases]).toEqual(expect.arrayContaining(["scores", "round", "over", "letters named"]));
  },
);
