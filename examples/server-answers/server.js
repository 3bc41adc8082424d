import { randomUUID } from "node:crypto";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { json } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import sirv from "sirv";
import { audienceSnapshot, createSession } from "word-peril-core";

const page = readFileSync(new URL("index.html", import.meta.url));
const scripts = sirv(fileURLToPath(new URL("node_modules/word-peril-lit/dist", import.meta.url)));
const settings = {
  daily: true,
  hostless: true,
  forVisitors: true,
  autoStart: true,
  rounds: 1,
  players: ["Player"],
};
const [mostVisitors, longestCommand] = [10_000, 1000];

export function createPuzzleServer(puzzleset) {
  const sessions = new Map();

  function sessionOf(request, response) {
    const known = sessions.get(/\bvisitor=([\w-]+)/.exec(request.headers.cookie ?? "")?.[1]);
    if (known) return known;
    if (sessions.size >= mostVisitors) sessions.delete(sessions.keys().next().value);
    const id = randomUUID();
    response.setHeader("set-cookie", `visitor=${id}; HttpOnly; SameSite=Lax; Max-Age=31536000`);
    return sessions.set(id, createSession({ ...settings, puzzleset })).get(id);
  }

  async function play(request, response) {
    const command = await json(request);
    const session = sessionOf(request, response);
    await session.ready;
    if (command) await session.send(command, { as: 0 });
    await session.saved();
    response.end(JSON.stringify(audienceSnapshot(session.getSnapshot())));
  }

  return createServer((request, response) => {
    if (request.url === "/") response.setHeader("content-type", "text/html").end(page);
    else if (request.url !== "/play") scripts(request, response);
    else if (Number(request.headers["content-length"]) <= longestCommand)
      play(request, response).catch(() => response.writeHead(400).end());
    else response.writeHead(413).end();
  });
}
