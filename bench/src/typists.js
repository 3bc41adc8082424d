import { advance, applyAction, createGame, createSession, viewGame } from "word-peril-core/cannon";
import { glossary } from "word-peril-words/glossary";
import { median, printTable, seeded } from "./measure.js";

const reactionTime = 0.5;
const slipsPerKey = 0.02;
const stepLength = 1000 / 60;

/** Seconds that a typist lasts. It takes the lowest word, points at it while typing, and types a spoilt word again. */
function survival(level, wordsPerMinute, seed) {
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

/** The report of a beginner who types key by key, slips on some, and rubs each slip out. */
function practise(choices, wordsPerMinute, seed) {
  const session = createSession({ defaults: { aimAssist: true, ...choices } });
  const random = seeded(seed);
  const view = () => session.getSnapshot().view;
  const wait = (seconds) => {
    for (let left = seconds * 1000; left > 0; left -= 400)
      session.send({ type: "advance", milliseconds: Math.min(left, 400) });
  };
  const press = (type, text) => (wait(12 / wordsPerMinute), session.send({ type, text }));
  function play() {
    session.send({ type: "start", items: glossary, seed });
    while (view().phase !== "over" && view().seconds < 1800) {
      wait(reactionTime);
      const word = view().dictation?.text ?? view().words[0].label;
      for (let length = 0; length < word.length; length++) {
        if (random() < slipsPerKey) for (const slip of ["#", ""]) press("type", word.slice(0, length) + slip);
        press("type", word.slice(0, length + 1));
      }
      press("fire", word);
    }
    return view().report;
  }
  session.send({
    type: "setList",
    list: { id: "week", name: "", items: glossary[3].slice(seed, seed + 20) },
  });
  return choices.mode === "lessons" ? [play(), play(), play()] : [play()];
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
  const courses = {
    "a practice of 20 long words": { mode: "own", practice: true },
    "the same as Listen and spell": { mode: "own", listen: true },
    "lessons 1 to 3": { mode: "lessons" },
  };
  printTable(
    "Beginners at five words a minute",
    Object.entries(courses).map(([course, choices]) => {
      const pupils = Array.from({ length: 25 }, (_, seed) => practise(choices, 5, seed));
      const isDone = (report, index) =>
        report?.isWon && (!report.lesson || (report.stars > 0 && report.lesson === index + 1));
      return {
        course,
        "finished, of 25": pupils.filter((reports) => reports.every(isDone)).length,
        "median time of a game": clock(median(pupils.flat().map((report) => report?.seconds ?? Infinity))),
        "words that landed": pupils
          .flat()
          .flatMap((report) => report?.items ?? [])
          .reduce((sum, { landed }) => sum + landed, 0),
      };
    }),
  );
}
