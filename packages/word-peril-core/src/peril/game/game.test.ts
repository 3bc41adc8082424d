import { describe, expect, test } from "vitest";
import {
  applyAction,
  applyActions,
  checkAction,
  createGame,
  gameAnswer,
  gameEvents,
  redo,
  restoreGame,
  saveGame,
  undo,
  viewGame,
} from "../../index";

const start = (text, language?) => ({ type: "startRound", puzzle: { clue: "thing", text, language } });
const guess = (letter) => ({ type: "guessLetter", letter });
const solve = (text) => ({ type: "solve", text });
const play = (...actions) => actions.reduce(applyAction, createGame({ players: ["A", "B", "C"] }));
const eraser = (...actions) => play(start("pink eraser"), ...actions);
const scores = (game) => viewGame(game).players.map(({ score }) => score);
const standing = (game) => [...scores(game), "ABC"[viewGame(game).currentPlayer]].join(" ");
const board = (game) =>
  viewGame(game)
    .round.tiles.flat()
    .map((tile) => ({ unused: "", hidden: "_", shown: tile.text })[tile.kind])
    .join("");

describe("a turn", () => {
  test("the rule book's example", () => {
    const actions = [
      guess("r"),
      guess("e"),
      guess("z"),
      guess("r"),
      solve("pink erasers"),
      solve("Pink-Eraser!"),
    ];
    expect(actions.map((_, i) => standing(eraser(...actions.slice(0, i + 1))))).toEqual([
      "100 0 0 A",
      "100 0 0 A",
      "50 0 0 B",
      "50 0 0 C",
      "50 0 -200 A",
      "350 0 -200 B",
    ]);
  });

  test("a missing vowel costs as much as a consonant, and repeating it costs nothing", () => {
    expect(standing(eraser(guess("u"), guess("u")))).toBe("-50 0 0 C");
  });

  test("a full board does not end the round", () => {
    const game = eraser(...[..."pinkeras"].map(guess));
    expect([board(game), viewGame(game).phase]).toEqual(["PINKERASER", "round"]);
  });

  test("digits and punctuation show from the start, and a solve ignores them", () => {
    expect(board(play(start("catch-22")))).toBe("_____-22");
    expect(board(play(start("r2-d2")))).toBe("_2-_2");
    expect(scores(play(start("r2-d2"), solve("RD")))).toEqual([300, 0, 0]);
  });

  test.each([
    ["salt & pepper", "salt and pepper", true],
    ["salt & pepper", "salt pepper", true],
    ["salt and pepper", "salt & pepper", true],
    ["salt and pepper", "salt pepper", false],
    ["r & b & soul", "r and b soul", true],
    ["salt & pepper", "salt or pepper", false],
    ["crème brûlée", "creme brulee", true],
  ])("%s solved as %s is %s", (text, attempt, isRight) => {
    expect(viewGame(play(start(text), solve(attempt))).last.type).toBe(isRight ? "solved" : "solveMissed");
  });

  test("the rules can be changed", () => {
    const rules = { vowelPoints: 7, missPenalty: 0, board: { rows: 2, columns: 6 } };
    const game = [start("pink eraser"), guess("e"), guess("z")].reduce(
      applyAction,
      createGame({ players: ["A"], rules }),
    );
    expect(viewGame(game)).toMatchObject({ players: [{ score: 14 }], last: { points: 0 } });
    expect(viewGame(game).round.tiles.flat()).toHaveLength(12);
  });
});

describe("the host", () => {
  test("judges, passes, skips and corrects", () => {
    expect(
      standing(eraser({ type: "judgeSolve", correct: false }, { type: "judgeSolve", correct: true })),
    ).toBe("-200 300 0 C");
    const skipped = eraser({ type: "passTurn" }, { type: "skipRound" });
    expect([standing(skipped), viewGame(skipped).lastPuzzle.text]).toEqual(["0 0 0 C", "PINK ERASER"]);
    const mended = eraser(
      { type: "adjustScore", player: 1, points: -5 },
      { type: "renamePlayer", player: 1, name: " Bo " },
    );
    expect(viewGame(mended).players[1]).toEqual({ id: "p2", name: "Bo", score: -5 });
  });

  test("only a score above zero leads, and ties share", () => {
    const give = (player) => ({ type: "adjustScore", player, points: 10 });
    expect(viewGame(eraser(guess("z"))).leaders).toEqual([]);
    expect(viewGame(play(give(0), give(2), { type: "endGame" })).leaders).toEqual([0, 2]);
  });

  test("ending in mid-round keeps the answer hidden, since undo returns to it", () => {
    const ended = eraser({ type: "endGame" });
    expect(JSON.stringify(viewGame(ended))).not.toContain("PINK");
    expect(gameAnswer(undo(ended))).toEqual({ clue: "THING", text: "PINK ERASER" });
  });

  test("undo takes back a miss, and a new action drops it", () => {
    const undone = undo(eraser(guess("r"), guess("z")));
    expect([standing(undone), viewGame(undone).round.usedLetters]).toEqual(["100 0 0 A", ["R"]]);
    const game = applyAction(undone, guess("k"));
    expect([standing(game), standing(restoreGame(saveGame(game)))]).toEqual(["150 0 0 A", "150 0 0 A"]);
    expect(redo(game)).toBe(game);
  });

  test("undoing a correct solve hides the same tiles again", () => {
    expect(board(undo(eraser(guess("r"), solve("pink eraser"))))).toBe("_____R___R");
  });

  test("a history of 20,000 actions can be undone, saved and cloned", () => {
    const fresh = eraser();
    let game = fresh;
    for (let i = 0; i < 20_000; i++) game = applyAction(game, { type: "passTurn" });
    game = structuredClone(restoreGame(saveGame(game)));
    expect(gameEvents(game)).toHaveLength(20_001);
    for (let i = 0; i < 20_000; i++) game = undo(game);
    expect(viewGame(game)).toEqual({ ...viewGame(fresh), canRedo: true });
  });
});

describe("a move of several actions", () => {
  const reveal = (letters) => ({ type: "revealLetters", letters: [...letters] });

  test("is one step, and the view speaks of its weightiest event", () => {
    const before = eraser();
    const game = applyActions(before, [
      { type: "guessLetter", letter: "r", points: 400 },
      { type: "setData", data: { n: 1 } },
    ]);
    expect(viewGame(game)).toMatchObject({
      last: { type: "letterFound", points: 800 },
      step: [{ type: "letterFound" }, { type: "dataSet" }],
      data: { n: 1 },
    });
    expect(viewGame(undo(restoreGame(saveGame(game))))).toEqual({ ...viewGame(before), canRedo: true });
  });

  test("is refused whole, and with no action is no step", () => {
    const game = eraser();
    expect(() => applyActions(game, [guess("r"), guess("7")])).toThrow(/not a letter/);
    expect(applyActions(game, [])).toBe(game);
  });

  test("revealed letters are shown and used, for no points and no turn", () => {
    const game = eraser(guess("r"), reveal("rstlneé"));
    expect([board(game), standing(game), viewGame(game).round.usedLetters.join("")]).toEqual([
      "__N_ER_SER",
      "100 0 0 A",
      "RSTLNE",
    ]);
  });

  test("a player who joins takes the last place in the order", () => {
    const game = eraser(
      { type: "addPlayer", name: "D" },
      { type: "setTurn", player: 2 },
      guess("z"),
      guess("k"),
    );
    expect(scores(game)).toEqual([0, 0, -50, 50]);
  });
});

describe("errors", () => {
  test.each([
    [play(), guess("a"), "wrong-phase"],
    [eraser(), start("again"), "wrong-phase"],
    [play({ type: "endGame" }), { type: "adjustScore", player: 0, points: 1 }, "wrong-phase"],
    [eraser(), guess("7"), "unknown-letter"],
    [eraser(), guess("ab"), "unknown-letter"],
    [eraser(), guess("ж"), "unknown-letter"],
    [eraser(), guess(""), "unknown-letter"],
    [eraser(), solve(" 12 & ! "), "empty-solve"],
    [play(), start("1984"), "unplayable-puzzle"],
    [play(), start("antidisestablishment"), "unplayable-puzzle"],
    [play(), start("утро"), "unplayable-puzzle"],
    [play(), { type: "startRound" }, "invalid-action"],
    [eraser(), { type: "judgeSolve" }, "invalid-action"],
    [eraser(), { type: "adjustScore", player: 3, points: 1 }, "invalid-action"],
    [eraser(), { type: "adjustScore", player: 0, points: NaN }, "invalid-action"],
    [eraser(), { type: "renamePlayer", player: 0, name: " " }, "invalid-action"],
    [eraser(), { type: "spin" }, "invalid-action"],
    [eraser(), null, "invalid-action"],
    [eraser(), { type: "guessLetter", letter: "r", points: 1.5 }, "invalid-action"],
    [eraser(), { type: "revealLetters", letters: "rst" }, "invalid-action"],
    [eraser(), { type: "revealLetters", letters: ["r", "7"] }, "unknown-letter"],
    [play(), { type: "revealLetters", letters: ["r"] }, "wrong-phase"],
    [eraser(), { type: "setTurn", player: 3 }, "invalid-action"],
    [createGame({ players: Array(1000).fill("a") }), { type: "addPlayer", name: "I" }, "invalid-action"],
    ...[undefined, NaN, new Date(0), [() => 1], { big: 1n }].map((data) => [
      eraser(),
      { type: "setData", data },
      "invalid-action",
    ]),
  ])("illegal action %#", (game, action, code) => {
    const before = saveGame(game);
    expect(checkAction(game, action)).toMatchObject({ name: "GameError", code });
    expect(() => applyAction(game, action)).toThrow(expect.objectContaining({ code }));
    expect(saveGame(game)).toBe(before);
  });

  test.each([
    [undefined, /1 to 1000/],
    [{ players: [] }, /1 to 1000/],
    [{ players: Array(1001).fill("a") }, /1 to 1000/],
    [{ players: ["A", " "] }, /Player 2/],
    [{ players: ["A"], rules: { missPenalty: -50 } }, /missPenalty/],
    [{ players: ["A"], rules: { solvepoints: 1 } }, /no rule "solvepoints"/],
    [{ players: ["A"], rules: { board: { rows: 1.5, columns: 4 } } }, /rows and columns/],
  ])("bad set-up %#", (setup, message) => {
    expect(() => createGame(setup)).toThrow(
      expect.objectContaining({ code: "invalid-setup", message: expect.stringMatching(message) }),
    );
  });

  const edited = (edit) => {
    const save = JSON.parse(saveGame(eraser(guess("r"))));
    edit(save);
    return JSON.stringify(save);
  };

  test.each([
    ["{", "invalid-save"],
    ["null", "invalid-save"],
    [edited((save) => (save.version = 99)), "newer-save"],
    [edited((save) => (save.applied = 3)), "invalid-save"],
    [edited((save) => save.events.reverse()), "invalid-save"],
    [edited((save) => (save.events[1].next = 3)), "invalid-save"],
    [edited((save) => save.events[0].tiles.pop()), "invalid-save"],
    [edited((save) => delete save.rules.solvePoints), "invalid-save"],
    [edited((save) => (save.steps = [1, 2])), "invalid-save"],
    [edited((save) => (save.players = [])), "invalid-save"],
  ])("bad save %#", (saved, code) =>
    expect(() => restoreGame(saved)).toThrow(expect.objectContaining({ code })),
  );

  test("a save's decisions stand, whatever today's rules would say", () => {
    expect(
      standing(restoreGame(edited((save) => Object.assign(save.events[1], { points: 7, next: 2 })))),
    ).toBe("7 0 0 C");
  });
});

test("a player's id outlasts a rename, an undo and a save, and no two share one", () => {
  const ids = (game) => viewGame(game).players.map(({ id }) => id);
  const game = [
    { type: "addPlayer", name: "Cy" },
    { type: "renamePlayer", player: 1, name: "Bo" },
  ].reduce(applyAction, createGame({ players: ["Ana", { id: "p1", name: "Ben" }] }));
  for (const each of [game, undo(game), restoreGame(saveGame(game))])
    expect(ids(each)).toEqual(["p1+", "p1", "p3"]);
  expect(() => applyAction(game, { type: "addPlayer", name: "Di", id: "p3" })).toThrow(/no other player/);
  expect(() => createGame({ players: ["A", "B"].map((name) => ({ id: "u", name })) })).toThrow(/same id/);
});
