import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";

export const inRepo = (path) => fileURLToPath(new URL(`../../${path}`, import.meta.url));

function findChromium() {
  const names = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "google-chrome-stable",
    "chrome",
    "chrome.exe",
  ];
  const onPath = process.env.PATH.split(delimiter).flatMap((folder) =>
    names.map((name) => join(folder, name)),
  );
  const usual = [
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:/Program Files/Google/Chrome/Application/chrome.exe",
  ];
  const found = (process.env.CHROME_PATH ? [process.env.CHROME_PATH] : [...onPath, ...usual]).find(
    existsSync,
  );
  if (found) return found;
  throw new Error(
    "The browser tests need Chromium or Chrome, and found neither. Install one (on Debian: apt-get install chromium), or set CHROME_PATH to its program file.",
  );
}

export const launchOptions = () => ({
  executablePath: findChromium(),
  args: ["--disable-quic", "--disable-gpu"],
});
export const launch = () => chromium.launch(launchOptions());

const corePath = "/vendor/word-peril-core";

/** Serves the built demo at /, the standalone files at /standalone/, and whatever a test adds with `put`. */
export async function serve(elements = inRepo("packages/word-peril-lit/dist")) {
  // The browser asks for an icon whenever it likes, and would log the miss in whatever page is open by then.
  const routes = new Map([["/favicon.ico", (response) => response.writeHead(204).end()]]);
  const demo = sirv(inRepo("examples/vanilla-demo/dist"), { dev: true });
  const built = sirv(elements, { dev: true });
  const core = sirv(inRepo("packages/word-peril-core/dist"), { dev: true });
  let gate;
  const server = createServer(async (request, response) => {
    await gate;
    response.setHeader("access-control-allow-origin", "*");
    const route = routes.get(request.url.split("?")[0]);
    if (route) route(response);
    else if (request.url.startsWith(corePath))
      core(Object.assign(request, { url: request.url.slice(corePath.length) }), response);
    else (request.url.startsWith("/standalone/") ? built : demo)(request, response);
  });
  await new Promise((listening) => server.listen(0, "127.0.0.1", listening));
  const url = `http://127.0.0.1:${server.address().port}`;
  const types = { html: "text/html; charset=utf-8", js: "text/javascript", css: "text/css" };
  return {
    url,
    put(path, body, headers = {}) {
      const type = types[path.split(".").pop()] ?? "text/plain";
      routes.set(
        path,
        typeof body === "function"
          ? body
          : (response) => response.writeHead(200, { "content-type": type, ...headers }).end(body),
      );
      return url + path;
    },
    /** Answers nothing while `work` runs. The driver's own routing can miss the first requests of a page that is open. */
    async stallDuring(work) {
      const working = work();
      gate = working.catch(() => undefined);
      await working;
    },
    close() {
      server.closeAllConnections();
      server.close();
    },
  };
}

export const readRepoFile = (path) => readFileSync(inRepo(path), "utf8");
