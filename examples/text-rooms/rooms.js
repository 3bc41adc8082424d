// Many rooms of Word Peril in one program, as a chat bot would run them. Each line is "ROOM NAME TEXT".
import { mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { createSession, loadPuzzleset } from "word-peril-core";

const [file, folder] = process.argv.slice(2);
const { puzzleset, diagnostics } = folder ? loadPuzzleset(readFileSync(file), { name: file }) : {};
if (!puzzleset) {
  console.error(diagnostics?.[0].message ?? "Usage: node rooms.js PUZZLE-FILE SAVE-FOLDER");
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
const pathOf = (key) => join(folder, encodeURIComponent(key));
const storage = {
  getItem(key) {
    try {
      return readFileSync(pathOf(key), "utf8");
    } catch (error) {
      if (error.code === "ENOENT") return null;
      throw error;
    }
  },
  setItem(key, text) {
    writeFileSync(join(folder, "new"), text);
    renameSync(join(folder, "new"), pathOf(key));
  },
  removeItem: (key) => rmSync(pathOf(key), { force: true }),
};

const rooms = new Map();

async function enter(room) {
  if (!rooms.has(room))
    rooms.set(room, createSession({ puzzleset, minutes: 0, storage, storageKey: room, playedKey: room }));
  await rooms.get(room).ready;
  return rooms.get(room);
}

function describe({ view, notice, storageProblem }) {
  if (!view) return notice?.code === "set-used-up" ? "No puzzles are left." : "Say: join";
  const drawTile = (tile) => tile.text ?? (tile.kind === "hidden" ? "_" : " ");
  const board = view.round?.tiles
    .map((row) => row.map(drawTile).join(""))
    .join(" ")
    .replace(/ +/g, " ")
    .trim();
  return [
    view.round ? `${view.round.clue}: ${board}` : view.lastPuzzle && `It was ${view.lastPuzzle.text}`,
    view.players.map(({ name, score }) => `${name} ${score}`).join(", "),
    view.round
      ? `${view.players[view.currentPlayer].name} to play`
      : notice?.code === "set-used-up"
        ? "No puzzles are left. Say: close"
        : "Say: next",
    storageProblem && "NOT SAVED",
  ]
    .filter(Boolean)
    .join(" | ");
}

/** Resolves to a refusal, if there is one. */
async function act(room, name, text) {
  const { send, getSnapshot, dispose } = await enter(room);
  const { view } = getSnapshot();
  const seat = view?.players.findIndex((player) => player.name === name) ?? -1;
  if (text === "look") return undefined;
  if (text === "join" && seat < 0)
    return send(view ? { type: "addPlayer", name } : { type: "startGame", players: [name] });
  if (seat < 0 || text === "join") return { message: seat < 0 ? "Join first." : "You have joined." };
  if (text === "next") return send({ type: "nextRound" });
  if (text === "close") return rooms.delete(room) && dispose({ erase: true });
  const move =
    text === "pass"
      ? { type: "passTurn" }
      : text.length === 1
        ? { type: "guessLetter", letter: text }
        : { type: "solve", text };
  return send(move, { as: seat });
}

for await (const line of createInterface({ input: process.stdin })) {
  const [, room, name, text] = /^(\w{1,30}) (\S{1,30}) (.+)$/.exec(line.replace(/\p{C}/gu, "").trim()) ?? [];
  if (!room) {
    console.log("Type ROOM NAME and then join, next, look, pass, close, a letter or a solve.");
    continue;
  }
  const refusal = await act(room, name, text);
  const session = rooms.get(room);
  // Saved before it is told, so that nothing a player has seen can be lost.
  await session?.saved();
  console.log(
    `[${room}] ${refusal ? `${name}: ${refusal.message}` : session ? describe(session.getSnapshot()) : "Closed."}`,
  );
}
await Promise.all([...rooms.values()].map((session) => session.dispose()));
