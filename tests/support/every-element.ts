import axe from "axe-core";
import { describe, expect, test } from "vitest";
import { inRepo } from "./browser.js";
import { gameOn } from "./game-page";

export async function violations(page) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate(() => window.axe.run());
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html} ${failureSummary}`),
  );
}

/** Parts that stick out of the stage, or text that a button cuts off. */
export const overflows = (element) =>
  element.evaluate(({ shadowRoot }) => {
    const stage = shadowRoot.querySelector(".stage").getBoundingClientRect();
    const isOutside = ({ left, right, top, bottom, width }) =>
      width > 1 &&
      (left < stage.left - 1 || right > stage.right + 1 || top < stage.top - 1 || bottom > stage.bottom + 1);
    return [
      ...shadowRoot.querySelectorAll(
        ":is(button, input, h2, p, .board, .player):not(.panel-body *, .notes *)",
      ),
    ]
      .filter(
        (part) =>
          isOutside(part.getBoundingClientRect()) ||
          (part.matches("button") && part.scrollWidth > part.clientWidth + 1),
      )
      .map((part) => part.outerHTML.replace(/<!--.*?-->/g, "").slice(0, 200));
  });

/** Counts the page's live timers, animation frames, channels and global listeners. */
function watchLeaks() {
  const live = new Set();
  window.leaks = () => [...live].map((each) => (Array.isArray(each) ? each[1] : String(each)));
  for (const [start, stop] of [
    ["setTimeout", "clearTimeout"],
    ["setInterval", "clearInterval"],
    ["requestAnimationFrame", "cancelAnimationFrame"],
  ]) {
    const [realStart, realStop] = [window[start], window[stop]];
    window[start] = (callback, delay) => {
      const id = realStart(
        (time) => (start === "setInterval" || live.delete(`${start} ${id}`), callback(time)),
        delay,
      );
      live.add(`${start} ${id}`);
      return id;
    };
    window[stop] = (id) => (live.delete(`${start} ${id}`), realStop(id));
  }
  for (const target of [window, document]) {
    const [add, remove] = [target.addEventListener, target.removeEventListener];
    target.addEventListener = (type, listener, options) => {
      // Only the element's own: the test driver listens too.
      if (new Error().stack.includes("/standalone/")) live.add([target, type, listener]);
      add.call(target, type, listener, options);
    };
    target.removeEventListener = (type, listener, options) => {
      for (const each of live)
        if (each[0] === target && each[1] === type && each[2] === listener) live.delete(each);
      remove.call(target, type, listener, options);
    };
  }
  window.BroadcastChannel = class extends BroadcastChannel {
    constructor(name) {
      super(name);
      live.add(this);
    }
    close() {
      live.delete(this);
      super.close();
    }
  };
}

/**
 * What every element must do on any site. The driver says how to play this one:
 * `start` gets a game going, `move` makes the move that `progress` then reports as 1,
 * and `tour` calls `check` on every screen.
 */
export function everyElement(
  world,
  { tag, attributes, start, move, progress, tour, setup = () => undefined },
) {
  const markup = (extra = "") => `<${tag} ${attributes} ${extra}></${tag}>`;
  const put = (body, options = {}) => (setup(), world.put(body, { tag, ...options }));
  const open = async (body = markup(), { context, ...options } = {}) =>
    gameOn(await world.open(put(body, options), context), tag);
  const progressOf = (game) => game.element.evaluate((element) => element.view).then(progress);
  const playOnce = async (game) => {
    await start(game);
    await move(game);
    await expect.poll(() => progressOf(game)).toBe(1);
  };

  describe(`<${tag}> on any site`, () => {
    test("two games and two text fields share a page, and each hears only its own keys", async () => {
      const { page } = await open(
        `${markup('id="one"')}${markup('id="two"')}<input id="own"><div id="widget"></div>`,
      );
      const [one, two] = [gameOn(page, "#one"), gameOn(page, "#two")];
      await start(one);
      await page
        .locator("#widget")
        .evaluate((widget) => (widget.attachShadow({ mode: "open" }).innerHTML = "<input>"));
      for (const field of [page.locator("#own"), page.locator("#widget input")]) {
        await field.pressSequentially("rz");
        expect(await field.inputValue()).toBe("rz");
      }
      await playOnce(two);
      expect(await progressOf(one)).toBe(0);
    });

    test("a strict Content-Security-Policy is never violated, and the game is fully styled", async () => {
      const context = await world.context();
      await context.addInitScript(() =>
        addEventListener("securitypolicyviolation", (event) => (window.violated = event.violatedDirective)),
      );
      const game = await open(markup(), {
        context,
        headers: {
          "content-security-policy": "default-src 'self'; img-src data:; require-trusted-types-for 'script'",
        },
      });
      await tour(game, async () => expect(await game.page.evaluate(() => window.violated)).toBeUndefined());
      expect(
        await game.element.locator(".stage").evaluate((stage) => getComputedStyle(stage).backgroundColor),
      ).toMatch(/^rgb\(/);
    });

    test("in a sandboxed frame, where storage throws, it plays and says that it cannot save", async () => {
      put(markup(), { path: "/inner.html" });
      const page = await world.open(
        world.put('<iframe sandbox="allow-scripts" src="/inner.html" width="1000" height="680"></iframe>'),
      );
      const game = gameOn(page, tag, page.frameLocator("iframe"));
      await playOnce(game);
      await game.shows("cannot save");
    });

    test("the script can be loaded twice", async () => {
      await playOnce(
        await open(`<script type="module" src="/standalone/${tag}.js?again"></script>${markup()}`),
      );
    });

    test("properties work whether they are set before or after the upgrade", async () => {
      const game = await open(
        `${markup()}<script>Object.assign(document.querySelector("${tag}"), { strings: { name: "Early" }, theme: "light" })</script>`,
      );
      const stage = game.element.locator(".stage");
      expect([await stage.getAttribute("aria-label"), await game.element.getAttribute("theme")]).toEqual([
        "Early",
        "light",
      ]);
      await game.element.evaluate((element) => (element.strings = { name: "Late" }));
      expect(await stage.getAttribute("aria-label")).toBe("Late");
    });

    test("moved, or removed and added again, it goes on, and leaves nothing behind meanwhile", async () => {
      const context = await world.context();
      await context.addInitScript(watchLeaks);
      const game = await open(`${markup()}<div id="new"></div>`, { context });
      await playOnce(game);
      await game.element.evaluate((element) => document.querySelector("#new").append(element));
      expect(await progressOf(game)).toBe(1);
      await game.element.evaluate((element) => (window.removed = element).remove());
      await expect.poll(() => game.page.evaluate(() => leaks())).toEqual([]);
      await game.page.evaluate(() => document.querySelector("#new").append(removed));
      await move(game, "again");
      await expect.poll(() => progressOf(game)).toBe(2);
    });

    test("custom properties and parts theme it", async () => {
      const game = await open(
        `<style>${tag} { --word-peril-stage: rgb(1, 2, 3) } ${tag}::part(stage) { color: rgb(4, 5, 6) }</style>${markup()}`,
      );
      const style = await game.element
        .locator(".stage")
        .evaluate((stage) => [getComputedStyle(stage).backgroundColor, getComputedStyle(stage).color]);
      expect(style).toEqual(["rgb(1, 2, 3)", "rgb(4, 5, 6)"]);
    });

    test.each([
      ["dark", 1280, 720],
      ["light", 360, 640],
    ])(
      "in the %s theme at %i × %i, every screen fits and axe-core finds no violation",
      async (theme, width, height) => {
        const context = await world.context({ viewport: { width, height }, reducedMotion: "reduce" });
        // axe-core cannot judge contrast over a gradient, so the stage's is turned off.
        const style = `<style>body { margin: 0 } ${tag} { height: 100vh } ${tag}::part(stage) { background-image: none }</style>`;
        const game = await open(style + markup(`theme="${theme}"`), { context });
        await tour(game, async () =>
          expect([...(await violations(game.page)), ...(await overflows(game.element))]).toEqual([]),
        );
      },
    );

    test("with every string replaced, no English is left", async () => {
      const game = await open();
      const replace = (element, names) => {
        element.strings = Object.fromEntries(
          names.map(([name, kind]) => [
            name,
            kind === "list" ? () => ["§"] : kind === "function" ? () => "§" : "§",
          ]),
        );
      };
      const entry = {
        "word-peril-game": "strings",
        "word-peril-wordguess": "wordguess",
        "word-peril-cannon": "cannon",
      }[tag];
      const { defaultStrings } = await import(inRepo(`packages/word-peril-lit/src/${entry}.ts`));
      const { listStrings } = await import(inRepo("packages/word-peril-lit/src/locales/en-lists.ts"));
      const names = Object.entries({ ...listStrings, ...defaultStrings }).map(([name, value]) => [
        name,
        typeof value === "function" && name.endsWith("Text") ? "list" : typeof value,
      ]);
      await tour(game, async () => {
        await game.element.evaluate(replace, names);
        const words = await game.element
          .locator(".stage")
          .evaluate((stage) =>
            [
              stage.textContent,
              ...[...stage.querySelectorAll("*")].flatMap((part) =>
                ["aria-label", "aria-description", "placeholder", "title"].map((name) =>
                  part.getAttribute(name),
                ),
              ),
            ].join(" "),
          );
        // The tours' own content has no capital followed by small letters.
        expect(words.replace(/Word Peril|Wordguess|Word Cannon/g, "").match(/\b[A-Z][a-z]+/g)).toBeNull();
        await game.element.evaluate((element) => (element.strings = undefined));
      });
    });
  });
}
