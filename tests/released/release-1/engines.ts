// A program on the engines, as the release let it be written. It prints "done" if all is as it was.
import assert from "node:assert/strict";
import { createFileStorage } from "word-peril-cli";
import * as peril from "word-peril-core";
import * as cannon from "word-peril-core/cannon";
import { loadPuzzlesetOnDemand } from "word-peril-core/on-demand";
import * as wordguess from "word-peril-core/wordguess";
import { english } from "word-peril-words/english";
import { glossary } from "word-peril-words/glossary";
import { indonesian } from "word-peril-words/indonesian";
import { builtInPuzzles } from "word-peril-words/puzzles";
import { trivia } from "word-peril-words/trivia";

const board: peril.Board = { rows: 3, columns: 12 };
const rules: peril.Rules = {
  board,
  consonantPoints: 10,
  vowelPoints: 1,
  missPenalty: 5,
  solvePoints: 100,
  wrongSolvePenalty: 20,
};
const puzzle: peril.Puzzle = { clue: "Thing", text: "pink eraser", language: "en" };
const puzzleset: peril.Puzzleset = { title: "Desk", puzzles: [puzzle, { clue: "Thing", text: "blue pen" }] };
const errors: peril.StorageError[] = [];
const onError = (error: peril.StorageError): void => void errors.push(error);

function ownStorage(): Required<peril.GameStorage> {
  const items = new Map<string, string>();
  return {
    getItem: (key): peril.MaybePromise<string | null> => items.get(key) ?? null,
    setItem: async (key, value) => void items.set(key, value),
    removeItem: (key) => void items.delete(key),
    updateItem: (key, change) => void items.set(key, change(items.get(key) ?? null)),
  };
}

function playGame(): void {
  const actions: peril.Action[] = [
    { type: "startRound", puzzle },
    { type: "guessLetter", letter: "r" },
    { type: "guessLetter", letter: "z" },
    { type: "guessLetter", letter: "r" },
    { type: "passTurn" },
    { type: "solve", text: "pink razor" },
    { type: "judgeSolve", correct: true },
    { type: "startRound", puzzle },
    { type: "skipRound" },
    { type: "adjustScore", player: 1, points: 3 },
    { type: "renamePlayer", player: 1, name: "Bo" },
    { type: "endGame" },
  ];
  const fresh: peril.Game = peril.createGame({ players: ["Ana", "Ben"], rules });
  const ended = actions.reduce(peril.applyAction, fresh);
  const [view]: peril.GameView[] = [ended]
    .map(peril.saveGame)
    .map(peril.restoreGame)
    .map(peril.undo)
    .map(peril.redo)
    .map(peril.viewGame);
  assert.deepEqual(
    view.players.map(({ name, score }) => `${name} ${score}`),
    ["Ana 115", "Bo -17"],
  );
  assert.deepEqual([view.phase, view.leaders, view.canUndo, view.canRedo], ["over", [0], true, false]);
  const events: readonly peril.GameEvent[] = peril.gameEvents(ended);
  assert.equal(
    events.map(({ type }) => type).join(" "),
    "roundStarted letterFound letterMissed letterRepeated turnPassed solveMissed solved roundStarted roundSkipped scoreAdjusted playerRenamed gameEnded",
  );

  const running = actions.slice(0, 2).reduce(peril.applyAction, fresh);
  const { round, last, currentPlayer } = peril.viewGame(running);
  const summary: peril.EventSummary = { type: "letterFound", player: 0, letter: "R", count: 2, points: 20 };
  const drawn = (tile: peril.Tile): string =>
    tile.kind === "shown" ? tile.text : tile.kind === "hidden" ? "_" : ".";
  assert.deepEqual([last, currentPlayer], [summary, 0]);
  assert.equal(round?.tiles[1].map(drawn).join(""), "____._R___R.");
  assert.deepEqual([round.clue, round.usedLetters, round.alphabet.vowels.length], ["THING", ["R"], 5]);
  assert.equal(peril.gameAnswer(running)?.text, "PINK ERASER");

  const code: peril.GameErrorCode = "wrong-phase";
  assert.equal(peril.checkAction(fresh, { type: "passTurn" })?.code, code);
  assert.throws(() => peril.restoreGame("{"), peril.GameError);
  assert.equal(new peril.GameError(code, "No.").message, "No.");
  assert.equal(peril.defaultRules.consonantPoints + peril.defaultRules.board.columns, 64);
  const layout = peril.layoutPuzzle("niño", { board, language: "es" });
  assert.equal(layout.fits && layout.rows[1].join(""), "NIÑO");
}

async function loadFiles(): Promise<void> {
  const options: peril.LoadOptions = {
    name: "cosas.csv",
    board,
    language: "es",
    encoding: "utf-8",
    clueColumn: 2,
  };
  const bytes = new TextEncoder().encode("el niño,persona\n1984,libro");
  const results: peril.LoadResult[] = [
    peril.loadPuzzleset(bytes, options),
    await loadPuzzlesetOnDemand(bytes, options),
  ];
  for (const result of results) {
    assert(result.ok);
    const [warning]: peril.Diagnostic[] = result.diagnostics;
    const { format, language, encoding, clueColumn, puzzleColumn } = result.detected;
    assert.deepEqual([warning.severity, warning.code, warning.line], ["warning", "no-letters", 2]);
    assert.deepEqual([format, language, encoding, clueColumn, puzzleColumn], ["csv", "es", "utf-8", 2, 1]);
    assert.deepEqual([result.omitted[0].text, result.lineOf(0)], ["1984", 1]);
    assert.deepEqual(
      [result.puzzleset].map(peril.writePuzzleset).map((text) => JSON.parse(text)),
      [{ COSAS: { PERSONA: ["EL NIÑO"] }, $language: "es" }],
    );
  }
  assert(peril.loadPuzzleset({ Desk: { thing: ["pen"] } }).ok && !peril.loadPuzzleset("<html>").ok);
  assert(peril.languageCodes.includes("tr") && builtInPuzzles.puzzles.length > 100);
}

async function keepThings(storage: peril.GameStorage): Promise<void> {
  const cache: peril.PuzzleCache = peril.createPuzzleCache(storage, { onError });
  assert.deepEqual(await cache.draw(puzzleset, { order: "file", random: Math.random }), puzzle);
  await cache.markPlayed(puzzleset, await cache.reset(puzzleset));
  assert.deepEqual(await cache.unplayed(puzzleset), [puzzleset.puzzles[1]]);

  const draft: peril.Draft = { text: "pen", title: "Mine", language: "", swapped: true, replaced: "ink" };
  for (const text of ["old", "pen"])
    await peril.createDraftStore(storage, "a", { onError }).write({ ...draft, text });
  assert.deepEqual(await peril.createDraftStore(storage, "a").read(), draft);

  const scores: cannon.HighScores = cannon.createHighScores(storage, { onError });
  const contest: cannon.Contest = { mode: "words", level: 1, name: "Ana" };
  assert.deepEqual([await scores.submit(contest, 4), await scores.submit(contest, 2)], [4, 4]);
  assert.equal(await scores.read(contest), 4);
}

async function runShow(): Promise<void> {
  const settings: peril.Settings = { players: ["Ana"], minutes: 5, order: "file", sound: false, rules };
  const change: peril.SettingsChange = { rules: { solvePoints: 7 } };
  const options: peril.SessionOptions = {
    ...settings,
    puzzleset,
    storage: peril.createMemoryStorage(),
    storageKey: Promise.resolve("room"),
    random: () => 0,
    now: () => 0,
    onError,
  };
  const session: peril.Session = peril.createSession(options);
  let changes = 0;
  const unsubscribe = session.subscribe(() => changes++);
  const commands: peril.SessionCommand[] = [
    { type: "setDefaultSettings", settings },
    { type: "setDefaultPuzzleset", puzzleset, fallback: true },
    { type: "choosePuzzleset", puzzleset },
    { type: "chooseSettings", settings: change },
    { type: "resetPlayed" },
    { type: "showScreen", screen: "players" },
    { type: "startGame", players: ["Ana", "Ben"] },
    { type: "nextRound", force: true },
    { type: "pauseClock" },
    { type: "resumeClock" },
    { type: "guessLetter", letter: "r" },
    { type: "judgeSolve", correct: true },
    { type: "undo" },
  ];
  await session.ready;
  assert.deepEqual(new Set(await Promise.all(commands.map(session.send))), new Set([undefined]));
  await session.saved();
  unsubscribe();

  const again = peril.createSession(options);
  assert.equal(await again.send({ type: "redo" }), undefined);
  const { screen, set, view, clock, notice, busy, canUndo, canRedo, storageProblem }: peril.SessionSnapshot =
    again.getSnapshot();
  assert.deepEqual(
    [screen, set?.title, set?.total, set?.left, set?.chosen, view?.players[0].score, view?.lastPuzzle?.text],
    ["scores", "Desk", 2, 1, true, 27, "PINK ERASER"],
  );
  assert.deepEqual(
    [clock?.secondsLeft, clock?.running, clock?.paused, notice?.code, busy, canUndo, canRedo, storageProblem],
    [300, false, true, "redone", false, true, false, undefined],
  );
  assert.equal((await again.send({ type: "closeGame" }))?.code, "wrong-phase");
  assert(changes > 0 && again.getGame());
}

async function guessWords(): Promise<void> {
  const words: wordguess.WordList = { answers: ["dotes"], guesses: english.guesses };
  const ownRules: wordguess.Rules = { minLength: 5, maxLength: 5, maxGuesses: 5, numWords: 2 };
  const setup: wordguess.Setup = { ...ownRules, words, seed: 1 };
  const actions: wordguess.Action[] = [
    { type: "guess", word: "drive" },
    { type: "guess", word: "dotes" },
    { type: "nextWord" },
    { type: "endGame" },
  ];
  const game: wordguess.Game = actions.slice(0, 2).reduce(wordguess.applyAction, wordguess.createGame(setup));
  const view: wordguess.GameView = wordguess.viewGame(wordguess.restoreGame(wordguess.saveGame(game), words));
  const marks: wordguess.Mark[] = ["exact", "absent", "absent", "absent", "misplaced"];
  const [first]: readonly wordguess.GameEvent[] = wordguess.gameEvents(game);
  assert.deepEqual([view.guesses[0].marks, view.score, view.firstLetter], [marks, 80, "d"]);
  assert.deepEqual(
    [view.result?.answer, view.bestHint.join(""), first.type],
    ["dotes", "dotes", "wordStarted"],
  );
  assert.equal(wordguess.checkAction(game, actions[0])?.code, "wrong-phase");
  assert.deepEqual(["Paris\nopera"].map(wordguess.readWordList)[0].answers, ["opera"]);
  assert(
    wordguess.createGame({ words: indonesian, seed: "a" }) &&
      wordguess.createGame({ words: ["opera"], seed: 2 }),
  );

  const storage = ownStorage();
  const options: wordguess.SessionOptions = { ...setup, storage, storageKey: "mine", onError };
  const session: wordguess.Session = wordguess.createSession(options);
  await session.ready;
  session.subscribe(() => undefined)();
  actions.forEach(session.send);
  assert.equal(session.send({ type: "newGame" }), undefined);
  await session.saved();
  const snapshot: wordguess.SessionSnapshot = session.getSnapshot();
  const statistics: wordguess.Statistics = {
    games: 1,
    words: 1,
    wins: 1,
    bestScore: 80,
    streak: 1,
    bestStreak: 1,
    tries: { 2: 1 },
  };
  assert.deepEqual([snapshot.view.phase, snapshot.storageProblem], ["guessing", undefined]);
  assert.deepEqual(await session.readStatistics(), statistics);
  assert.deepEqual(await wordguess.readStatistics(storage, { onError }), statistics);
}

function fireCannon(): void {
  const level: cannon.Level = 2;
  const item: cannon.Item = { shown: "7 × 8", answers: ["56"], note: "Seven eights" };
  const ownRules: cannon.Rules = { lives: 3, interval: 5, fallTime: 20, rampTime: 100, pace: 1 };
  const field = { width: 40, height: 18 };
  const setup: cannon.Setup = { items: [item], seed: 1, level, rules: ownRules, field, aimAssist: true };
  const actions: cannon.Action[] = [
    { type: "aim", x: 1, y: 1 },
    { type: "pause" },
    { type: "resume" },
    { type: "type", text: "56" },
  ];
  const aimed: cannon.Game = cannon.advance(
    actions.reduce(cannon.applyAction, cannon.createGame(setup)),
    500,
  );
  const view: cannon.GameView = cannon.viewGame(cannon.applyAction(aimed, { type: "fire", text: "56" }));
  const [hit]: readonly cannon.GameEvent[] = view.events;
  assert.equal(cannon.viewGame(aimed).words[0].label, "7 × 8");
  assert.deepEqual([view.score, view.lives, view.accuracy, view.shots, hit.type], [1, 3, 1, 1, "hit"]);

  const [own] = ["2 + 2 = 4"].map(cannon.readOwnList);
  const sources: cannon.Source[] = [cannon.sums(level), glossary[1], trivia[3], own.items];
  assert.deepEqual([own.items[0].shown, own.items[0].answers[0]], ["2 + 2", "4"]);
  for (const items of sources)
    assert.equal(cannon.viewGame(cannon.createGame({ items, seed: "a" })).words.length, 1);
}

playGame();
await loadFiles();
for (const storage of [ownStorage(), createFileStorage(process.argv[2])]) await keepThings(storage);
await runShow();
await guessWords();
fireCannon();
assert.deepEqual(errors, []);
console.log("done");
