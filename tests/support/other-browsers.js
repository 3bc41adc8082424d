// Firefox and WebKit behind one small driver: open(url), and then run(script), keys(...) and reload() on the page.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import puppeteer from "puppeteer-core";
import { launchOptions } from "./browser.js";
import { freePort } from "./rooms.js";

const onPath = (...names) =>
  process.env.PATH.split(delimiter)
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find(existsSync);

const driverOf = (page, requests) => ({
  requests,
  run: (script) => page.evaluate(script),
  reload: () => page.reload(),
  async keys(...keys) {
    await page.bringToFront();
    for (const key of keys) await page.keyboard.press(key);
  },
  click: (x, y) => page.mouse.click(x, y),
});

function withPages(browser, newPage) {
  return {
    async open(url) {
      const [page, requests] = [await newPage(), []];
      page.on("request", (request) => requests.push(request.url()));
      await page.goto(url);
      return driverOf(page, requests);
    },
    close: () => browser.close(),
  };
}

async function launchChromium() {
  const browser = await chromium.launch(launchOptions());
  const context = await browser.newContext();
  return withPages(browser, () => context.newPage());
}

async function launchFirefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    defaultViewport: { width: 1100, height: 700 },
  });
  return withPages(browser, () => browser.newPage());
}

async function launchWebKit() {
  const screen = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]);
  const [display] = await once(screen.stdout, "data");
  const port = await freePort();
  const driver = spawn("WebKitWebDriver", [`--port=${port}`, "--host=127.0.0.1"], {
    env: { ...process.env, DISPLAY: `:${String(display).trim()}`, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
    stdio: "ignore",
  });
  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = "POST") {
    const { value } = await (await fetch(base + path, { method, body: body && JSON.stringify(body) })).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  for (
    let tries = 0;
    tries < 600 && !(await call("/status", undefined, "GET").catch(() => undefined));
    tries++
  )
    await new Promise((later) => setTimeout(later, 100));
  base += `/session/${(await call("/session", { capabilities: {} })).sessionId}`;
  const codes = { Enter: "\uE006", Escape: "\uE00C", Tab: "\uE004", Backspace: "\uE003" };
  return {
    async open(url) {
      const { handle } = await call("/window/new", { type: "window" });
      const inWindow = (path, body) => call("/window", { handle }).then(() => call(path, body));
      await inWindow("/url", { url });
      return {
        run: (script) => inWindow("/execute/sync", { script: `return ${script}`, args: [] }),
        reload: () => inWindow("/refresh", {}),
        keys: (...keys) =>
          inWindow("/actions", {
            actions: [
              {
                type: "key",
                id: "keys",
                actions: keys.flatMap((key) =>
                  ["keyDown", "keyUp"].map((type) => ({ type, value: codes[key] ?? key })),
                ),
              },
            ],
          }),
        click: (x, y) =>
          inWindow("/actions", {
            actions: [
              {
                type: "pointer",
                id: "mouse",
                actions: [
                  { type: "pointerMove", x: Math.round(x), y: Math.round(y) },
                  { type: "pointerDown", button: 0 },
                  { type: "pointerUp", button: 0 },
                ],
              },
            ],
          }),
      };
    },
    async close() {
      await call("", undefined, "DELETE").catch(() => undefined);
      for (const child of [driver, screen]) child.kill();
    },
  };
}

export const browsers = {
  Chromium: launchChromium,
  Firefox: onPath("firefox-esr", "firefox") && launchFirefox,
  WebKit: onPath("WebKitWebDriver") && onPath("Xvfb") && launchWebKit,
};
