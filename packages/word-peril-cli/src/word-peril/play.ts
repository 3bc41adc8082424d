import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { dirname } from "node:path";
import type { Puzzleset } from "word-peril-core";
import { parseFlags, UsageError, wholeNumber } from "../command";
import { complain, say } from "../terminal";
import { diagnosticLine, loadFile, readingFlags, readingOptions } from "./load-file";
import sirv from "sirv";

// A browser keeps played puzzles for each address, so the port should be the same every time.
const usualPort = 4747;

function page(attributes: string): string {
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Word Peril</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="font/index.css">
<style>body { margin: 0; background: #070b24; --word-peril-font: "Rubik Variable", system-ui, sans-serif } word-peril-game { height: 100dvh }</style>
<script type="module" src="word-peril-game.js"></script>
<main><word-peril-game storage-key="play" autofocus ${attributes}></word-peril-game></main>`;
}

/** The file server throws on some ranges, and scripts are sent whole anyway. False for a range that is none. */
function dropRange({ headers }: IncomingMessage): boolean {
  const { range = "bytes=0-" } = headers;
  delete headers.range;
  const [isRange, first, last] = /^bytes=(?=-?\d)(\d*)-(\d*)(?:,|$)/.exec(range) ?? [];
  return Boolean(isRange) && (!last || Number(first) <= Number(last));
}

function createGameServer(puzzleset: Puzzleset | undefined): Server {
  const folderOf = (file: string): ReturnType<typeof sirv> => sirv(dirname(createRequire(import.meta.url).resolve(file)), { etag: true, maxAge: 0 });
  const scripts = folderOf("word-peril-lit/standalone/word-peril-game.js");
  const font = folderOf("@fontsource-variable/rubik/index.css");
  const routes = new Map([
    ["/", ["text/html", page(`audience-src="projector" ${puzzleset ? 'src="puzzles.json"' : ""}`)]],
    ["/projector", ["text/html", page("audience")]],
  ]);
  // Not as .peril, which would regroup the puzzles by clue.
  if (puzzleset) routes.set("/puzzles.json", ["application/json", JSON.stringify(puzzleset)]);
  return createServer((request, response) => {
    // Another site could otherwise read the answers by pointing a name of its own at this machine.
    if (!/^(127\.0\.0\.1|localhost)(:\d+)?$/.test(request.headers.host ?? ""))
      return void response.writeHead(403).end();
    const [type, body] = routes.get(request.url!.split("?")[0]!) ?? [];
    if (body)
      response
        .writeHead(200, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" })
        .end(body);
    else if (!dropRange(request)) response.writeHead(416).end();
    else if (request.url!.startsWith("/font/")) font(Object.assign(request, { url: request.url!.slice("/font".length) }), response);
    else scripts(request, response);
  });
}

async function listen(server: Server, port: number): Promise<boolean> {
  try {
    await once(server.listen(port, "127.0.0.1"), "listening");
    return true;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return false;
    throw error;
  }
}

export async function play(args: string[]): Promise<number> {
  const { values, positionals } = parseFlags({
    args,
    allowPositionals: true,
    options: { ...readingFlags, port: { type: "string" } },
  });
  const [file, extra] = positionals;
  if (extra !== undefined)
    throw new UsageError("play takes at most one FILE. In the game, L can load several at once.");
  const port = wholeNumber("port", values.port, 0, 65535);
  const options = readingOptions(values);
  const result = file === undefined ? undefined : await loadFile(file, options);
  for (const diagnostic of result?.diagnostics ?? []) complain(diagnosticLine(file!, diagnostic));
  if (result && !result.ok) return 1;

  const server = createGameServer(result?.puzzleset);
  if (!(await listen(server, port ?? usualPort))) {
    if (port !== undefined) throw new Error(`Port ${port} is in use. Choose another with --port.`);
    await listen(server, 0);
    complain(
      `Port ${usualPort} is in use, so this game has another address and its own record of played puzzles.`,
    );
  }
  say(`Word Peril is at http://127.0.0.1:${(server.address() as AddressInfo).port}/ (Ctrl+C stops it)`);
  return 0;
}
