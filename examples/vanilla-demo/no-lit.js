import { createSession, typedMove } from "word-peril-core";
import { builtInPuzzles } from "word-peril-words/puzzles";

const session = createSession({
  puzzleset: builtInPuzzles,
  players: ["Ana", "Ben"],
  minutes: 0,
  autoStart: true,
});
const find = (selector) => document.querySelector(selector);
const drawTile = (tile) => (tile.kind === "shown" ? tile.text : tile.kind === "hidden" ? "_" : " ");

session.subscribe(() => {
  const { view, notice } = session.getSnapshot();
  if (!view) return;
  const scores = view.players.map(({ name, score }) => `${name} ${score}`).join(", ");
  find("#status").textContent =
    `${scores}. ${notice?.message ?? `${view.players[view.currentPlayer].name} to play.`}`;
  find("#board").textContent = view.round
    ? [...view.round.tiles.map((row) => row.map(drawTile).join(" ")), view.round.clue].join("\n")
    : view.lastPuzzle?.text;
});

find("form").addEventListener("submit", (event) => {
  event.preventDefault();
  const text = event.target.move.value.trim();
  session.send(typedMove(text));
  event.target.reset();
});
find("#next").addEventListener("click", () => session.send({ type: "nextRound" }));
find("#undo").addEventListener("click", () => session.send({ type: "undo" }));
