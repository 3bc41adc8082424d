import { createSession, standings } from "word-peril-core";
import { race } from "word-peril-core/variants";

const drawTile = (tile) => (tile.kind === "shown" ? tile.text : tile.kind === "hidden" ? "_" : " ");
const drawBoard = ({ tiles }) =>
  tiles
    .map((row) => row.map(drawTile).join("").trim())
    .filter(Boolean)
    .join(" ");
const leaderboard = (view) =>
  standings(view)
    .slice(0, 5)
    .map(({ place, name, score }) => `${place}. ${name} ${score}`)
    .join(", ");

/** Plays races in a chat. `!join` takes a seat, and whatever a player says is an answer. Resolves to the last view. */
export function playInChat(chat, options) {
  const session = createSession({ variant: race({ pauseSeconds: 8 }), minutes: 0, rounds: 3, ...options });
  let started;
  chat.onMessage((viewer, text) => {
    const player = { id: viewer, name: viewer };
    if (text !== "!join") void session.send({ type: "solve", text }, { as: viewer });
    else if (started) void session.send({ type: "addPlayer", ...player });
    else started = session.send({ type: "startGame", players: [player] });
  });

  let said;
  return new Promise((done) =>
    session.subscribe(() => {
      const { view } = session.getSnapshot();
      if (!view?.roundNumber) return;
      const line = view.round
        ? `${view.round.clue}: ${drawBoard(view.round)}`
        : `It was ${(view.lastPuzzle ?? view.outcomes.at(-1).puzzle).text}. ${leaderboard(view)}`;
      if (line !== said) chat.say((said = line));
      if (view.phase === "over") done(view);
    }),
  );
}
