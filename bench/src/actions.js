import { createSession } from "word-peril-core";
import { race } from "word-peril-core/variants";
import assert from "node:assert/strict";
import { interleaved, printTable, times } from "./measure.js";
import { script } from "./scripts.js";

const players = ["Ana", "Ben", "Cy"];
export const engineFiles = {
  "bare reducer": "bare",
  "Word Peril": "word-peril",
  XState: "xstate",
  "Redux Toolkit, redux-undo": "redux",
  "boardgame.io": "boardgame",
};

/** Loads the engines, and checks that they agree with ours after every action of these games. */
export async function agreeingEngines(scripts) {
  // Without this the others run checks that their users would not ship.
  process.env.NODE_ENV = "production";
  const engines = {};
  for (const [name, file] of Object.entries(engineFiles))
    engines[name] = (await import(`./engines/${file}.js`)).open;
  const trace = (open, actions) => {
    const game = open(players);
    return actions.map((action) => {
      game.send(action);
      const { scores, current } = game.read();
      return `${scores} ${current}`;
    });
  };
  for (const actions of scripts) {
    const ours = trace(engines["Word Peril"], actions);
    for (const [name, open] of Object.entries(engines))
      assert.deepEqual(trace(open, actions), ours, `${name} disagrees`);
  }
  return engines;
}

function play(open, actions) {
  const game = open(players);
  for (const action of actions) game.send(action);
  return game;
}

const games = () => Array.from({ length: 20 }, (_, seed) => script(200, seed));

export async function actions() {
  const scripts = games();
  const jobs = Object.entries(await agreeingEngines(scripts)).map(([name, open]) => [
    name,
    () => scripts.forEach((each) => play(open, each)),
  ]);
  const time = interleaved(Object.fromEntries(jobs));
  printTable(
    "An action, in 200-action games",
    Object.entries(time).map(([engine, milliseconds]) => ({
      engine,
      ns: ((milliseconds * 1e6) / scripts.flat().length).toFixed(0),
      ratio: times(milliseconds / time["bare reducer"]),
    })),
  );
}

export async function depth() {
  const cycle = [{ type: "guessLetter", letter: "t" }, { type: "undo" }, { type: "redo" }, { type: "undo" }];
  const history = script(30_000, 1).filter(({ type }) => type !== "undo" && type !== "redo");
  const rows = Object.entries(await agreeingEngines(games())).map(([engine, open]) => {
    const at = (length) => {
      // Both stop just after a round has begun, so that they differ in depth alone.
      const end = history.findIndex(({ type }, index) => index >= length && type === "startRound");
      const game = play(open, [...history.slice(0, end), history[0]]);
      return () => {
        for (let count = 0; count < 50; count++) for (const action of cycle) game.send(action);
      };
    };
    const { early, late } = interleaved({ early: at(200), late: at(20_000) });
    return { engine, ratio: times(late / early) };
  });
  printTable("Apply, undo and redo at action 20,000, against action 200", rows);
}

/** A move in a session, and the snapshot that a host or a bot then reads. */
export async function crowd() {
  const puzzleset = { title: "Desk", puzzles: [{ clue: "Thing", text: "pink eraser" }] };
  const rows = [];
  for (const [game, variant, move] of [
    ["standard", undefined, { type: "guessLetter", letter: "z" }],
    ["race", race(), { type: "solve", text: "pink eraser" }],
  ]) {
    const jobs = {};
    for (const count of [3, 1000]) {
      const session = createSession({
        variant,
        puzzleset,
        minutes: 0,
        players: Array.from({ length: count }, (_, seat) => `P${seat}`),
      });
      for (const type of ["startGame", "nextRound"]) await session.send({ type });
      assert.equal(await session.send(move, { as: 0 }), undefined);
      jobs[count] = () => {
        for (let turn = 0; turn < 50; turn++) {
          void session.send({ type: "undo" });
          void session.send(move, { as: 0 });
          session.getSnapshot();
        }
      };
    }
    const time = interleaved(jobs);
    rows.push({
      game,
      "µs among 3": (time[3] * 20).toFixed(0),
      "µs among 1,000": (time[1000] * 20).toFixed(0),
      ratio: times(time[1000] / time[3]),
    });
  }
  printTable("An undo, a move and a snapshot", rows);
}
