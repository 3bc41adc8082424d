import { advance, applyAction, createGame, viewGame } from "word-peril-core/cannon";
import { glossary } from "word-peril-words/glossary";
import { median, printTable, seeded } from "./measure.js";

const reactionTime = 0.5;
const slipsPerKey = 0.02;
const stepLength = 1000 / 60;

/** Seconds that a typist lasts. It takes the lowest word, points at it while typing, and types a spoilt word again. */
export function survival(level, wordsPerMinute, seed) {
  let game = createGame({ items: glossary[level], level, seed });
  const random = seeded(seed);
  let job;
  for (let view = viewGame(game); ; view = viewGame((game = advance(game, stepLength)))) {
    if (view.phase === "over") return view.seconds;
    const word = view.words.find(({ id }) => id === job?.id);
    if (word) {
      game = applyAction(game, { type: "aim", x: word.x + word.width / 2, y: word.y + word.height / 2 });
      if (view.seconds < job.doneAt) continue;
      game = applyAction(game, { type: "fire", text: job.text });
      job = undefined;
    } else if (view.words.length > 0) {
      const { id, label } = view.words[0];
      const text = label.replace(/./g, (letter) => (random() < slipsPerKey ? "#" : letter));
      job = {
        id,
        text,
        doneAt: view.seconds + reactionTime + ((label.length + 1) / 5 / wordsPerMinute) * 60,
      };
    }
  }
}

export function typists() {
  const clock = (seconds) =>
    `${Math.floor(seconds / 60)}:${String(Math.floor(seconds % 60)).padStart(2, "0")}`;
  const rows = [5, 10, 20, 40, 60].map((speed) => {
    const cell = (level) => {
      const games = Array.from({ length: 25 }, (_, seed) => survival(level, speed, seed));
      return [
        `level ${level}`,
        `${clock(median(games))} (${clock(Math.min(...games))}–${clock(Math.max(...games))})`,
      ];
    };
    return { "words a minute": speed, ...Object.fromEntries([1, 2, 3].map(cell)) };
  });
  printTable("How long a typist lasts", rows);
}
