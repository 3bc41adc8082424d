// Drives each session, and a room, with what its screens offer. Set CORE_BUILD to another build's dist folder to run this on it.
import { describe, expect, test } from "vitest";
import { runs } from "./support/runs.js";
import { seeded } from "../bench/src/measure.js";
import { inRepo } from "./support/browser.js";
import { drivenClock } from "./support/driven-clock.js";
import { drivenRoom } from "./support/driven-room.js";

const build = process.env.CORE_BUILD ?? inRepo("packages/word-peril-core/dist");
const [peril, room, variants, computer, wordguess, cannon] = await Promise.all(
  ["index", "room", "variants", "computer", "wordguess", "cannon"].map(
    (name) => import(`${build}/${name}.js`),
  ),
);
const { availableCommands, controlsFor, gameAnswer } = peril;
const firstSeed = Number(process.env.PROPERTY_SEED ?? 1914);
const seeds = Number(process.env.SIMULATION_RUNS ?? runs(8));

/** Plays each seed, and names those that end badly with their last steps. */
async function simulate(play) {
  const failures = [];
  for (let seed = firstSeed; seed < firstSeed + seeds; seed++) {
    const [random, trail] = [seeded(seed), []];
    random();
    const pick = (items) => items[Math.floor(random() * items.length)];
    await play({ seed, random, pick, trail }).catch((error) =>
      failures.push(`${seed}: ${error.message} ${JSON.stringify(trail.slice(-5))}`),
    );
  }
  expect(failures.length, failures.slice(0, 3).join("\n")).toBe(0);
}

const { wheel, hangman, tossUp, bonus, race, programme } = variants;
const games = {
  standard: () => undefined,
  wheel,
  hangman,
  "toss-up": tossUp,
  bonus,
  race,
  programme: () =>
    programme([tossUp(), undefined, wheel(), race(), bonus()].map((variant) => ({ variant, rounds: 1 }))),
};
const puzzleset = {
  title: "Desk",
  puzzles: [..."bcdfghjklmnpqstvwxyz"].map((letter) => ({ clue: "Thing", text: `${letter}ink eraser` })),
};
const everyMove =
  "guessLetter solve passTurn skipRound nextRound closeGame startGame resumeClock undo endGame spin buzz timeUp showTile".split(
    " ",
  );
// These need a file or a person's own values, and change no game.
const leftOut = [
  "chooseFiles",
  "chooseList",
  "choosePuzzleset",
  "chooseSettings",
  "deletePastGame",
  "playAgain",
  "adjustScore",
  "resetPlayed",
];
const mayIdle = [...leftOut, "endGame", "pauseClock", "renamePlayer", "undo", "redo"];

/** A command of that type, as the screen would fill it in. Nothing if the screen has no letter to offer. */
function commandOf(type, snapshot, seat, answer, { pick, random }) {
  const { buttons = [], onlyLetters = [..."ERSAINKZQ"] } = controlsFor(snapshot, seat);
  const button = pick(buttons.filter(({ move, disabled }) => move.type === type && !disabled));
  if (type === "guessLetter") return onlyLetters.length > 0 && { type, letter: pick(onlyLetters) };
  const fields = {
    solve: { text: random() < 0.4 ? (answer ?? "none") : "wrong" },
    judgeSolve: { correct: random() < 0.4 },
    renamePlayer: { player: 0, name: pick(["Anna", "Annie"]) },
    showScreen: { screen: "players" },
  };
  return button?.move ?? { type, ...fields[type] };
}

function checkNothingLeaks(seen, session) {
  const answer = session.getGame() && gameAnswer(session.getGame());
  if (answer) expect(JSON.stringify(seen), "the answer leaks").not.toContain(answer.text);
  if (seen.spin?.isTurning)
    expect([seen.spin.to, seen.deadline, seen.steps, seen.view.data.spins], "the spin leaks").toEqual([
      undefined,
      undefined,
      undefined,
      seen.spin.number - 1,
    ]);
}

function checkReport(session) {
  const { view, variant } = session.getSnapshot();
  if (variant !== "race" || view?.phase !== "over") return;
  const report = variants.raceReport(session.getGame());
  const sums = view.players.map((_, player) =>
    report.reduce((sum, { results }) => sum + (results[player].points ?? 0), 0),
  );
  expect(sums, "the report does not add up").toEqual(view.players.map(({ score }) => score));
}

const lasting = ({ screen, view, set, settings, deadline, clock, canUndo, canRedo, isStarted }) => ({
  ...{ screen, view, set, settings, canUndo, canRedo, isStarted },
  left: [deadline?.key, Math.ceil(deadline?.left / 1000), clock?.secondsLeft],
});

describe.each(Object.keys(games))("%s", (name) => {
  test("in a session", () =>
    simulate(async (chance) => {
      const { seed, random, pick, trail } = chance;
      const clock = drivenClock();
      const options = {
        ...{
          puzzleset,
          random,
          ...clock,
          storage: peril.createMemoryStorage(),
          variant: games[name](),
          spinTime: 2000,
        },
        players: seed % 3 ? ["Ana", "Ben"] : ["Ana"],
        hostless: seed % 2 === 0,
        turnSeconds: seed % 5 < 2 ? 15 : 0,
        computers: seed % 4 < 2 ? [{ name: "Robo", level: 2 }] : [],
        chooseMove: computer.chooseMove,
        onError: (error) => expect.unreachable(error.message),
      };
      const open = async () => {
        const opened = peril.createSession(options);
        opened.subscribe(() => undefined);
        await opened.ready;
        return opened;
      };
      let session = await open();
      for (let step = 0; step < 90; step++) {
        const snapshot = session.getSnapshot();
        const people = [...(snapshot.view?.players ?? options.players).keys()].filter(
          (seat) => !snapshot.computerSeats?.includes(seat),
        );
        const [seat, deed] = [
          pick([undefined, ...people]),
          pick("offered offered offered offered offered refused wait wait reload".split(" ")),
        ];
        const available = availableCommands(snapshot, seat);
        const type = pick(
          deed === "offered"
            ? available.filter((each) => !leftOut.includes(each) && (each !== "endGame" || random() < 0.2))
            : everyMove.filter((each) => !available.includes(each)),
        );
        const command =
          type &&
          commandOf(type, snapshot, seat, session.getGame() && gameAnswer(session.getGame())?.text, chance);
        trail.push([deed, seat, deed === "offered" || deed === "refused" ? command : undefined]);
        if (deed === "offered" && command)
          expect((await session.send(command, { as: seat }))?.message, "an offer is refused").toBeUndefined();
        if (deed === "refused" && command && seat !== undefined)
          expect(await session.send(command, { as: seat }), "what is not offered is accepted").toBeDefined();
        if (deed === "wait") await clock.pass(pick([300, 2500, 12_000]));
        if (deed === "reload") {
          await session.dispose();
          session = await open();
          expect(lasting(session.getSnapshot()), "a reload changes the show").toEqual(lasting(snapshot));
        }
        const now = session.getSnapshot();
        checkNothingLeaks(peril.audienceSnapshot(now), session);
        checkReport(session);
        const canMove = [undefined, ...people].some((each) =>
          availableCommands(now, each).some((type) => !mayIdle.includes(type)),
        );
        if (!now.view || canMove || now.deadline?.isRunning || now.spin?.isTurning) continue;
        await clock.pass(8000);
        expect(session.getSnapshot().revision, "nobody can move").toBeGreaterThan(now.revision);
      }
      await session.dispose();
      expect(clock.pending(), "a timer is left").toBe(0);
    }));

  test("in a room", () =>
    simulate(async (chance) => {
      const { seed, random, pick, trail } = chance;
      let isLossy = false;
      const world = await drivenRoom(
        { ...peril, ...room },
        {
          puzzleset,
          random,
          variant: games[name](),
          hostless: seed % 3 > 0,
          spinTime: 2000,
          turnSeconds: seed % 2 ? 0 : 15,
        },
        () => isLossy && random() < 0.15,
      );
      const [solves, counted] = [[], new Map()];
      const noteCounted = () => {
        const game = world.session.getGame();
        const typed = game ? peril.gameLog(game).flatMap(({ typed }) => typed ?? []) : [];
        for (const text of typed) counted.set(text, typed.filter((each) => each === text).length);
      };
      const watch = () => world.session.subscribe(noteCounted);
      watch();
      for (const each of ["Ana", "Ben", "Cy"]) await world.join(each);
      await world.run("startGame", "nextRound");
      isLossy = true;
      for (let step = 0; step < 60; step++) {
        const guest = pick([...world.guests.values()]);
        const { show, seat } = guest.getSnapshot();
        const deed = pick(
          "move move move move move move host host wait wait away back back leave join restart".split(" "),
        );
        trail.push([deed, guest.id]);
        const type = deed === "move" && seat && pick(availableCommands(show, seat.player));
        const command =
          type &&
          commandOf(
            type,
            show,
            seat.player,
            world.session.getGame() && gameAnswer(world.session.getGame())?.text,
            chance,
          );
        if (command?.text === "wrong") {
          const solve = { text: `wrong ${step}` };
          solves.push(solve);
          void guest
            .send({ type, text: solve.text })
            .then((refusal) => (solve.told = refusal?.code ?? "counted"));
        } else if (command) void guest.send(command);
        const own = availableCommands(world.session.getSnapshot()).filter((type) =>
          /Round$|Clock$|^(start|close|end)Game/.test(type),
        );
        if (deed === "host" && own.length > 0) await world.run(pick(own));
        if (deed === "away" || deed === "back") guest.isCut = deed === "away";
        if (deed === "leave" && !solves.some(({ told }) => !told)) guest.leave();
        if (deed === "join") guest.join({ name: guest.id });
        if (deed === "restart") await world.restart().then(watch);
        await world.clock.pass(deed === "wait" ? pick([3000, 25_000]) : pick([0, 250]));
        checkReport(world.session);
        for (const each of world.guests.values()) {
          const seen = each.getSnapshot().show;
          if (seen?.revision === world.session.getSnapshot().revision) checkNothingLeaks(seen, world.session);
        }
      }
      isLossy = false;
      const [first, ...others] = world.guests.values();
      for (const guest of [first, ...others]) guest.isCut = false;
      first.join({ name: first.id });
      await world.clock.pass(8000);
      for (const { text, told } of solves)
        expect([told !== undefined, counted.get(text) ?? 0], `"${text}" was told ${told}`).toEqual([
          true,
          Number(told === "counted"),
        ]);

      // The one phone that is left can go on, or will be able to.
      for (const guest of others) guest.isCut = true;
      const canMove = () =>
        availableCommands(first.getSnapshot().show, first.getSnapshot().seat.player).length > 0;
      if (!world.session.getSnapshot().settings.hostless) return;
      for (let waited = 0; waited < 120 && !canMove(); waited += 2) await world.clock.pass(2000);
      expect(canMove(), "nobody present can move").toBe(true);
    }));
});

test("Wordguess", () =>
  simulate(async ({ seed, pick, trail }) => {
    const [clock, storage, words] = [
      drivenClock(),
      peril.createMemoryStorage(),
      ["opera", "otter", "oxide", "ocean", "offal", "onions"],
    ];
    const open = async () => {
      const opened = wordguess.createSessionWithLists({
        storage,
        ...clock,
        findList: () => words,
        defaults: { daily: seed % 2 === 0, numWords: 2 },
      });
      await opened.saved();
      return opened;
    };
    let [session, finished] = [await open(), 0];
    const tried = new Set();
    for (let step = 0; step < 150; step++) {
      const before = session.getSnapshot();
      const { phase, length, day, hard } = before.view;
      const moves = {
        guessing: [
          ...words.filter((word) => word.length === length && !hard).map((word) => ({ type: "guess", word })),
          { type: "giveUp" },
          { type: "type", text: "ot" },
        ],
        between: [{ type: "nextWord" }],
        over: day === undefined ? [{ type: "newGame" }] : [],
      }[phase];
      const choices = pick([
        { hard: !before.choices.hard },
        { daily: day === undefined },
        { minLength: 5, maxLength: 5 },
        { minLength: 4, maxLength: 5 },
      ]);
      const deed = pick([...moves, ...moves, { type: "choose", choices }, "reload", "tomorrow"]);
      trail.push(deed);
      if (deed === "tomorrow") await clock.pass(86_400_000);
      if (deed.type) expect(session.send(deed)?.message, "an offer is refused").toBeUndefined();
      else await session.dispose().then(async () => (session = await open()));
      await session.saved();
      const now = session.getSnapshot();
      if (deed === "reload")
        expect([now.view, now.typed, now.choices, now.streak], "a reload changes the game").toEqual([
          before.view,
          before.typed,
          before.choices,
          before.streak,
        ]);
      if (!["guess", "giveUp"].includes(deed.type) || !now.view.result) continue;
      finished++;
      if (day !== undefined)
        expect(tried.size, "a day's word is tried twice").toBeLessThan(
          tried.add(`${day} ${now.view.result.answer}`).size,
        );
    }
    expect((await session.readStatistics()).words, "the statistics do not add up").toBe(finished);
  }));

test("Word Cannon", () =>
  simulate(async ({ seed, pick, trail }) => {
    const [clock, storage] = [drivenClock(), peril.createMemoryStorage()];
    const list = {
      id: "a",
      name: "Pets",
      items: ["cat", "dog", "hen", "owl"].map((shown) => ({ shown, answers: [shown] })),
    };
    const open = async () => {
      const defaults = { mode: "own", aimAssist: true, practice: seed % 2 === 0, name: "Ana" };
      const opened = cannon.createSession({
        storage,
        ...clock,
        defaults,
        setup: () => ({ rules: { lives: 2, fallTime: 3 } }),
      });
      opened.send({ type: "setList", list });
      await opened.saved();
      return opened;
    };
    let [session, hits] = [await open(), 0];
    for (let step = 0; step < 120; step++) {
      const before = session.getSnapshot();
      const { phase, words } = before.view ?? {};
      const moves = {
        name: [
          { type: "choose", choices: { name: pick(["Ana", "Ben"]) } },
          ...(before.choices.name ? [{ type: "play" }] : []),
        ],
        menu: [{ type: "play" }, ...(before.tricky > 0 ? [{ type: "playTricky" }] : [])],
        game: {
          playing: [
            { type: "fire", text: words?.[0]?.label ?? "x" },
            { type: "fire", text: "cow" },
            { type: "advance", milliseconds: 500 },
            { type: "advance", milliseconds: 450 },
            { type: "pause" },
          ],
          paused: [{ type: "resume" }, { type: "leave" }, { type: "changePupil" }],
          over: [{ type: "play" }, { type: "leave" }],
        }[phase],
      }[before.screen];
      const deed = pick([...moves, ...moves, "reload"]);
      trail.push(deed);
      await clock.pass(1000);
      if (deed.type) expect(session.send(deed)?.message, "an offer is refused").toBeUndefined();
      else await session.dispose().then(async () => (session = await open()));
      await session.saved();
      const now = session.getSnapshot();
      if (deed.type === "fire") hits += now.view.score - before.view.score;
      if (deed.type) continue;
      expect([now.reports, now.highScore, now.tricky], "a reload changes the records").toEqual([
        before.reports,
        before.highScore,
        before.tricky,
      ]);
      if (before.screen === "game" && phase !== "over" && before.view.events.length > 0)
        expect([now.view.score, now.view.words], "a reload changes the game").toEqual([
          before.view.score,
          words,
        ]);
    }
    for (const name of ["Ana", "Ben", ""])
      for (const type of ["play", "playTricky", "play", "playTricky"]) {
        for (const command of [
          { type: "stop" },
          { type: "leave" },
          { type: "choose", choices: { name } },
          { type },
        ])
          session.send(command);
        await session.saved();
      }
    session.send({ type: "stop" });
    const reports = [];
    for (const name of ["", ...session.getSnapshot().names]) {
      for (const command of [{ type: "leave" }, { type: "choose", choices: { name } }]) session.send(command);
      await session.saved();
      reports.push(...session.getSnapshot().reports);
    }
    expect(
      reports.reduce((sum, { score }) => sum + score, 0),
      "the reports do not add up",
    ).toBe(hits);
  }));
