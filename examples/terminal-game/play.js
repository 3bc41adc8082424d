import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { createFileStorage } from "word-peril-cli";
import { availableCommands, createSession, typedMove } from "word-peril-core";
import { knowingEnglish } from "word-peril-core/computer";
import { english } from "word-peril-words/english";
import { builtInPuzzles } from "word-peril-words/puzzles";

const [folder = "saves", file] = process.argv.slice(2);
const words = { "/pass": "passTurn", "/give-up": "skipRound", "/next": "nextRound", "/again": "closeGame" };

const session = createSession({
  players: ["You"],
  computers: [{ name: "Computer", level: 1 }],
  chooseMove: knowingEnglish(english.answers),
  computerDelay: process.stdout.isTTY ? 1200 : 0,
  hostless: true,
  autoStart: true,
  storage: createFileStorage(folder),
});

const drawTile = (tile) => (tile.kind === "shown" ? tile.text : tile.kind === "hidden" ? "_" : " ");
const choices = () => availableCommands(session.getSnapshot());
const isMyGo = () => ["guessLetter", ...Object.values(words)].some((type) => choices().includes(type));

function draw({ view, steps = [], finalPuzzle }) {
  for (const { type, player, letter = "", points } of steps.flat())
    console.log(`  ${view.players[player]?.name ?? ""} ${type} ${letter} ${points || ""}`.trimEnd());
  const rows = view.round?.tiles.map((row) => row.map(drawTile).join(" ")).filter((row) => row.trim());
  const answer = view.lastPuzzle ?? finalPuzzle;
  if (rows)
    console.log(
      ["", ...rows, `${view.round.clue}. Missed: ${view.round.missedLetters.join(" ")}`].join("\n"),
    );
  else if (answer) console.log(`It was ${answer.text}.`);
  console.log(view.players.map(({ name, score }) => `${name} ${score}`).join(", "));
}

/** Resolves when the computer has had its turn, and then says what may be typed. */
async function prompt() {
  await new Promise((go) => {
    const look = () => isMyGo() && go(stop());
    const stop = session.subscribe(look);
    look();
  });
  await session.saved();
  const others = Object.keys(words).filter((word) => choices().includes(words[word]));
  console.log(
    `> ${[...(choices().includes("solve") ? ["a letter", "the answer"] : []), ...others].join(", ")}`,
  );
}

let drawn;
session.subscribe(() => {
  const snapshot = session.getSnapshot();
  if (snapshot.view && snapshot.revision !== drawn) draw(snapshot);
  if (snapshot.view) drawn = snapshot.revision;
});

await session.send({
  type: "setDefaultList",
  list: file ? { name: file, bytes: readFileSync(file) } : builtInPuzzles,
});
const { view, listStatus } = session.getSnapshot();
if (!view) {
  console.error(listStatus.diagnostics[0].message);
  process.exit(1);
}
await prompt();
for await (const line of createInterface({ input: process.stdin })) {
  const command = line.startsWith("/") ? { type: words[line.trim()] } : typedMove(line);
  const error = choices().includes(command.type) ? await session.send(command) : { message: "Not now." };
  if (error) console.log(error.message);
  await prompt();
}
await session.dispose();
