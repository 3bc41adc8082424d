// Many rooms of Word Peril in one program, as a chat bot would run them. Each line is "ROOM USER TEXT".
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createFileStorage } from "word-peril-cli";
import { boardText, createSession, loadPuzzleset, prefixedStorage } from "word-peril-core";

const [file, folder] = process.argv.slice(2);
const { puzzleset, diagnostics } = folder ? loadPuzzleset(readFileSync(file), { name: file }) : {};
if (!puzzleset) {
  console.error(diagnostics?.[0].message ?? "Usage: node rooms.js PUZZLE-FILE SAVE-FOLDER");
  process.exit(2);
}

const storage = createFileStorage(folder);
const listRooms = async () => [...new Set((await storage.keys("")).map((key) => key.split(":")[0]))].sort();

const remarks = { letterMissed: "Not there.", solveMissed: "Not right.", solved: "Solved!" };

function describe({ view, notice, storageProblem }) {
  const isUsedUp = notice?.code === "set-used-up";
  if (!view) return [isUsedUp ? "No puzzles are left." : "Say: join"];
  const between = isUsedUp ? "No puzzles are left. Say: close" : "Say: next";
  return [
    view.round?.clue,
    boardText(view).replaceAll("\n", " / "),
    view.players.map(({ name, score }) => `${name} ${score}`).join(", "),
    view.round ? `${view.players[view.currentPlayer].name} to play` : between,
    storageProblem && "NOT SAVED",
  ];
}

/** Resolves to a refusal, if there is one. The session knows who is seated and whose turn it is. */
async function act({ send, getSnapshot }, user, text) {
  const { view } = getSnapshot();
  if (text === "look") return undefined;
  if (text === "join")
    return send(view ? { type: "addPlayer", ...user } : { type: "startGame", players: [user] });
  if (!view?.players.some(({ id }) => id === user.id)) return { message: "Join first." };
  if (text === "next") return send({ type: "nextRound" });
  if (text === "close") return undefined;
  const guess = text.length === 1 ? { type: "guessLetter", letter: text } : { type: "solve", text };
  return send(text === "pass" ? { type: "passTurn" } : guess, { as: user.id });
}

/** A room is in memory only while it answers, so the storage is the one list of rooms. */
async function answer(room, user, text) {
  const news = [];
  const session = createSession({
    puzzleset,
    minutes: 0,
    storage: prefixedStorage(storage, `${room}:`),
    onEvent: ({ events = [] }) => news.push(...events.map(({ type }) => remarks[type])),
  });
  await session.ready;
  const refusal = await act(session, user, text);
  // Saved before it is told, so that nothing a player has seen can be lost.
  await session.saved();
  const reply = [...news, ...describe(session.getSnapshot())].filter(Boolean).join(" | ");
  await session.dispose();
  if (refusal) return `${user.name}: ${refusal.message}`;
  if (text !== "close") return reply;
  for (const key of await storage.keys(`${room}:`)) await storage.removeItem(key);
  return "Closed.";
}

for await (const typed of createInterface({ input: process.stdin })) {
  const line = typed.replace(/\p{C}/gu, "").trim();
  const [, room, name, text] = /^(\w{1,30}) (\S{1,30}) (.+)$/.exec(line) ?? [];
  if (line === "rooms") console.log(`Rooms: ${(await listRooms()).join(", ") || "none"}`);
  // A real chat gives each user an id that outlasts a change of name.
  else if (room) console.log(`[${room}] ${await answer(room, { id: `user ${name}`, name }, text)}`);
  else console.log("Type rooms, or ROOM USER and then join, next, look, pass, close, a letter or a solve.");
}
