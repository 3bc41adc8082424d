// The pages that the `play` and `serve` commands serve.
import { once } from "node:events";
import { createServer, type IncomingMessage, type Server } from "node:http";
import { createRequire } from "node:module";
import type { AddressInfo } from "node:net";
import { networkInterfaces } from "node:os";
import { dirname } from "node:path";
import sirv from "sirv";

export type Routes = Record<string, [type: string, body: string, status?: number]>;

export const resolveFile = (file: string): string => createRequire(import.meta.url).resolve(file);

function page(tag: string, attributes: string, script = ""): Routes[string] {
  const body = `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>Word Peril</title>
<link rel="icon" href="data:,">
<link rel="stylesheet" href="font/index.css">
<style>body { margin: 0; background: #070b24; --word-peril-font: "Rubik Variable", system-ui, sans-serif } ${tag} { ${tag === "word-peril-class" ? "display: grid; min-height" : "height"}: 100dvh }</style>
<script type="module" src="${tag}.js"></script>
<main><h1 style="position: absolute; clip-path: inset(50%); margin: 0">Word Peril</h1><${tag} autofocus ${attributes}></${tag}></main>
<script>document.documentElement.lang = navigator.language; ${script}</script>`;
  return ["text/html", body];
}

export const hostPages = (attributes: string): Routes => ({
  "/": page("word-peril-game", `storage-key="play" audience-src="projector" ${attributes}`),
  "/projector": page("word-peril-game", 'storage-key="play" audience'),
});

/** The three games, each of which can share a list with the others. */
export function sitePages(): Routes {
  const shares = 'pack-src="packed/" pages-src="./" homework-server="./"';
  const pages = hostPages(`server="./" online ${shares}`);
  return {
    ...pages,
    "/peril.html": pages["/"]!,
    "/wordguess.html": page("word-peril-wordguess", shares),
    "/cannon.html": page("word-peril-cannon", shares),
    "/homework.html": page("word-peril-homework", 'homework-server="./"'),
    "/class.html": page("word-peril-class", shares),
  };
}

export const playerPage = page(
  "word-peril-player",
  'server="./"',
  'const [player, query] = [document.querySelector("word-peril-player"), new URLSearchParams(location.search)]; player.setAttribute("room", query.get("room") ?? ""); player.toggleAttribute("watch", query.has("watch"));',
);

/**
 * Removes the Range header, because `sirv` throws on some ranges and files are sent whole anyway.
 * Returns false if the range is malformed.
 */
function dropRange({ headers }: IncomingMessage): boolean {
  const { range = "bytes=0-" } = headers;
  delete headers.range;
  const [isRange, first, last] = /^bytes=(?=-?\d)(\d*)-(\d*)(?:,|$)/.exec(range) ?? [];
  return Boolean(isRange) && (!last || Number(first) <= Number(last));
}

/** Serves some pages, the font and the standalone scripts. It answers 403 to what `isAllowed` refuses. */
export function createSite(
  routes: Routes,
  isAllowed: (path: string, host: string) => boolean = () => true,
): Server {
  const folderOf = (file: string): ReturnType<typeof sirv> =>
    sirv(dirname(resolveFile(file)), { etag: true, maxAge: 0 });
  const scripts = folderOf("word-peril-lit/standalone/word-peril-game.js");
  const font = folderOf("@fontsource-variable/rubik/index.css");
  const packed = folderOf("word-peril-lit/packed/peril.html");
  return createServer((request, response) => {
    const path = request.url!.split("?")[0]!;
    if (!isAllowed(path, request.headers.host ?? "")) return void response.writeHead(403).end();
    const [type, body, status = 200] = Object.hasOwn(routes, path) ? routes[path]! : [];
    if (body)
      response
        .writeHead(status, { "content-type": `${type}; charset=utf-8`, "cache-control": "no-store" })
        .end(body);
    else if (!dropRange(request)) response.writeHead(416).end();
    else if (path.startsWith("/packed/"))
      packed(Object.assign(request, { url: path.slice("/packed".length) }), response);
    else if (path.startsWith("/font/"))
      font(Object.assign(request, { url: request.url!.slice("/font".length) }), response);
    else scripts(request, response);
  });
}

/** Resolves to the port, or to nothing if that one is in use. */
export async function listen(server: Server, port: number, host: string): Promise<number | undefined> {
  try {
    await once(server.listen(port, host), "listening");
    return (server.address() as AddressInfo).port;
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EADDRINUSE") return undefined;
    throw new Error(`Cannot listen on ${host}: ${(error as Error).message}`);
  }
}

function localAddress(): string {
  const addresses = Object.values(networkInterfaces()).flatMap((all = []) =>
    all.filter(({ family, internal }) => family === "IPv4" && !internal).map(({ address }) => address),
  );
  // Prefer a home or school network's address to a container's or a VPN's.
  return (
    addresses.find((each) => each.startsWith("192.168.")) ??
    addresses.find((each) => each.startsWith("10.")) ??
    addresses[0] ??
    "127.0.0.1"
  );
}

export const isEveryAddress = (host: string): boolean => host === "0.0.0.0" || host === "::";

/** A host that stands for every address is named by one that other devices can open. */
export function addressOf(host: string, port: number): string {
  const name = isEveryAddress(host) ? localAddress() : host;
  return `http://${name.includes(":") ? `[${name}]` : name}:${port}/`;
}
