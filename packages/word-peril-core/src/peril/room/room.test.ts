import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { drivenRoom } from "../../../../../tests/support/driven-room.js";
import { availableCommands, controlsFor, createMemoryStorage, createSession, gameLog } from "../../index";
import { hardestPuzzles, race, raceReport, tossUp, wheel } from "../variants";
import { hostRoom, joinRoom } from "./index";
import { diff, patched } from "./patch";

const guess = (letter) => ({ type: "guessLetter", letter });
const openRoom = (...more) => drivenRoom({ createMemoryStorage, createSession, hostRoom, joinRoom }, ...more);
const named = (...players) => ({ type: "chooseSettings", settings: { players } });

describe("a host who comes back to a storage that does not answer", () => {
  async function restartStalled() {
    const world = await openRoom();
    const [ana, ben] = [await world.join("Ana"), await world.join("Ben")];
    await world.run("startGame", "nextRound");
    await Promise.all([world.room.dispose(), world.session.dispose()]);
    const { getItem } = world.storage;
    let recover;
    const stall = new Promise((resolve) => (recover = resolve));
    world.storage.getItem = (key) => stall.then(() => getItem(key));
    return { world, ana, ben, recover, starting: world.start() };
  }

  test.each([2500, 9000])("has the room and its seats back after %i ms", async (time) => {
    const { world, ana, ben, recover, starting } = await restartStalled();
    await world.clock.pass(time);
    recover();
    await starting;
    for (const guest of [ana, ben]) guest.setLinked(true);
    await world.run();
    expect([world.room.getSnapshot().secret, ana.seat(), ben.seat()]).toEqual(["a secret", "Ana", "Ben"]);
    expect([await ana.send(guess("r")), world.players()]).toEqual([undefined, "Ana 100, Ben 0"]);
  });

  test("can open a room after ten seconds all the same", async () => {
    const { world, starting } = await restartStalled();
    await world.clock.pass(10_000);
    await starting;
    world.room.open("another");
    expect((await world.join("Cy")).seat()).toBe("Cy");
  });
});

describe("nobody plays for another", () => {
  test("unless the host says yes, or allows teams, and then the log names the member", async () => {
    const { join, room, run, session } = await openRoom({ players: ["Keys"] });
    await join("Ana");
    const [eve, mal] = [await join("Eve", { team: "Ana" }), await join("Mal", { team: "Keys" })];
    await run("startGame", "nextRound", "passTurn");
    expect([eve.refusal(), mal.refusal(), (await eve.send(guess("r"))).code, eve.heard.join()]).toEqual([
      "asked",
      "asked",
      "asked",
      expect.not.stringMatching(/frame|Keys/),
    ]);
    room.answer("Eve", true);
    room.answer("Mal", false);
    await run();
    await eve.send(guess("r"));
    expect([mal.refusal(), gameLog(session.getGame()).at(-1).move]).toEqual([
      "declined",
      { type: "guessLetter", seat: 1, by: "Eve" },
    ]);
    room.allowTeams(true);
    await run();
    expect([
      mal.getSnapshot().seats,
      (await join("Mal", { team: "Ana" })).seat(),
      (await join("eve", { team: "Ana" }, "other")).refusal(),
    ]).toEqual([["Keys", "Ana"], "Ana", "name-taken"]);
  });

  test("a removed guest in a private window must ask, and can be let back", async () => {
    const { join, room, run, players } = await openRoom();
    const [ana] = [await join("Ana"), await join("Ben")];
    await run("startGame", "nextRound", guess("r"));
    room.remove("Ana");
    const again = await join("Ana", {}, "private");
    expect([ana.refusal(), again.refusal(), (await join("Cy")).refusal(), players()]).toEqual([
      "removed",
      "asked",
      "asked",
      "Ana 100 out, Ben 0",
    ]);
    again.leave();
    room.letBack("Ana");
    expect([(await join("Ana")).seat(), players()]).toEqual(["Ana", "Ana 100, Ben 0"]);
  });

  test("a guest who comes back in another browser takes their own seat once the host says yes", async () => {
    const { join, room, run } = await openRoom();
    (await join("Ana")).isCut = true;
    room.left("Ana");
    const again = await join("Ana", {}, "laptop");
    expect(again.refusal()).toBe("asked");
    room.answer("laptop", true);
    await run();
    expect([again.seat(), room.getSnapshot().guests.map(({ id }) => id)]).toEqual(["Ana", ["laptop"]]);
  });
});

describe("a seat stays with its guest", () => {
  test("when its field is cleared, somebody else joins, and it is typed again", async () => {
    const { join, run, players } = await openRoom();
    const ana = await join("Ana");
    await run(named("An"), named("A"), named(""));
    const ben = await join("Ben");
    await run(named("Annie", "Ben"), "startGame");
    expect([ana.seat(), ben.seat(), players()]).toEqual(["Annie", "Ben", "Annie 0, Ben 0"]);
  });

  test("when Joe is renamed past Jo", async () => {
    const { join, run } = await openRoom();
    const [jo, joe] = [await join("Jo"), await join("Joe")];
    await run(
      ...["Jo", "Jos", "Joseph"].map((name) => named("Jo", name)),
      "startGame",
      { type: "renamePlayer", player: 1, name: "Jo" },
      { type: "renamePlayer", player: 1, name: "Joey" },
    );
    expect([jo, joe].map((guest) => guest.getSnapshot().seat)).toEqual([
      { name: "Jo", player: 0 },
      { name: "Joey", player: 1 },
    ]);
  });

  test("through an undo past its coming, and from the results into the next game", async () => {
    const { join, run, players } = await openRoom({ players: ["Ana"] });
    await run("startGame", "nextRound", guess("r"));
    const late = await join("Late");
    await run("undo");
    expect([players(), late.getSnapshot().seat.player]).toEqual(["Ana 0, Late 0", 1]);
    await run("endGame");
    const later = await join("Later");
    await run("closeGame", "startGame");
    expect([players(), later.getSnapshot().seat.player]).toEqual(["Ana 0, Late 0, Later 0", 2]);
  });
});

test("leaving frees the name and the place, and in a game the seat first sits out", async () => {
  const { join, run, players, fields, room, guests } = await openRoom();
  const [ana, ben] = [await join("Ana"), await join("Ben")];
  ana.leave();
  await join("Anna", {}, "Ana");
  await run("startGame", "nextRound", guess("r"));
  ben.leave();
  await run();
  expect([players(), room.getSnapshot().emptySeats]).toEqual(["Ben 100 out, Anna 0", ["Ben"]]);
  await run("endGame", "closeGame");
  expect(fields()).toEqual(["Anna"]);
  for (let count = 0; count < 110; count++) {
    (await join(`W${count}`, { isWatching: true })).dispose();
    guests.delete(`W${count}`);
    room.left(`W${count}`);
  }
  expect((await join("Cy")).seat()).toBe("Cy");
});

test("the host can give a watcher a seat, drop a seat, and play one that was left", async () => {
  const { join, run, players, room } = await openRoom();
  const [ana, wim] = [await join("Ana"), await join("Wim", { isWatching: true })];
  await run("startGame");
  room.move("Wim", "Wim");
  room.dropSeat("Ana");
  await run();
  expect([ana.seat(), wim.seat(), players()]).toEqual([undefined, "Wim", "Ana 0 out, Wim 0"]);
  room.playSeat("Ana");
  await run();
  expect(players()).toBe("Ana 0, Wim 0");
});

test("a name that cannot be seen is refused, and one that steers a terminal is cleaned", async () => {
  const { join, run, players } = await openRoom();
  expect((await join("\u2800")).refusal()).toBe("bad-name");
  await run({ type: "startGame", players: ["\u202eA\x1bna", "\u2800"] });
  expect(players()).toBe("Ana 0");
});

test("with no host, phones run the game, and an absent one's turn passes after 20 seconds", async () => {
  const { join, run, room, clock, session } = await openRoom({ hostless: true, rounds: 1 });
  const [ana, ben] = [await join("Ana"), await join("Ben")];
  for (const type of ["startGame", "nextRound"]) expect(await ben.send({ type })).toBeUndefined();
  ana.isCut = true;
  room.left("Ana");
  await clock.pass(19_900);
  expect([session.getSnapshot().view.currentPlayer, ben.getSnapshot().away]).toEqual([0, [0]]);
  await clock.pass(400);
  for (const type of ["skipRound", "closeGame"]) expect(await ben.send({ type })).toBeUndefined();
  await run();
  expect(session.getSnapshot().screen).toBe("players");
});

test("a race does not wait for a phone that has gone, and takes it back", async () => {
  const { join, run, room, clock, players, session } = await openRoom({ variant: race() });
  const [ana, ben] = [await join("Ana"), await join("Ben")];
  await run("startGame", "nextRound");
  await ben.send({ type: "solve", text: "secret guess" });
  await ben.send({ type: "solve", text: "pink eraser" });
  ana.isCut = true;
  room.left("Ana");
  await clock.pass(24_000);
  expect([session.getSnapshot().screen, players()]).toEqual(["scores", "Ana 0 out, Ben 1000"]);
  ana.isCut = false;
  await clock.pass(5000);
  expect([players(), /secret|wrongSolves/i.test(ana.heard.join())]).toEqual(["Ana 0, Ben 1000", false]);
});

describe("a phone is sent", () => {
  test("no frame before it is in, none while only the clock runs, and five a second at most", async () => {
    const { join, run, connect, clock, session } = await openRoom({ minutes: 10 });
    const [lurker, ana] = [connect("lurker"), await join("Ana")];
    await run("startGame", "nextRound");
    const framesIn = async (work) => {
      const from = ana.heard.length;
      await work();
      return ana.heard.slice(from).filter((text) => text.includes("patch")).length;
    };
    expect([await framesIn(() => clock.pass(60_000)), ana.getSnapshot().show.clock.secondsLeft]).toEqual([
      0,
      session.getSnapshot().clock.secondsLeft,
    ]);
    expect(
      await framesIn(async () => {
        for (let count = 0; count < 99; count++)
          await session.send({ type: "adjustScore", player: 0, points: 1 }).then(() => clock.pass(10));
      }),
    ).toBe(5);
    await run();
    expect([ana.getSnapshot().show.view.players[0].score, lurker.heard.join()]).toEqual([
      99,
      expect.not.stringMatching(/frame|Ana/),
    ]);
  });

  test("nothing of a spin before the wheel stops, even after a reload", async () => {
    const { join, run, connect, clock } = await openRoom({
      variant: wheel({ wedges: [500, 777] }),
      spinTime: 3000,
      random: () => 0.9,
    });
    await join("Ana");
    await run("startGame", "nextRound", "spin");
    const ana = connect("Ana");
    await run();
    expect([
      ana.getSnapshot().show.spin,
      ana.getSnapshot().show.view.data.wedge,
      (await ana.send(guess("r"))).code,
    ]).toEqual([{ number: 1, from: 0, isTurning: true }, null, "wrong-phase"]);
    await clock.pass(3000);
    expect(ana.getSnapshot().show.view.data.wedge).toBe(777);
  });

  test("changes that give back the whole", () => {
    const json = fc.jsonValue({ maxDepth: 3 }).map((value) => JSON.parse(JSON.stringify(value)));
    fc.assert(
      fc.property(json, json, json, (old, now, same) => {
        const patch = JSON.parse(JSON.stringify(diff([same, old], [same, now]) ?? {}));
        expect(patched([same, old], patch)).toEqual([same, now]);
      }),
      { numRuns: runs(1000) },
    );
  });
});

test("whatever happens, a guest moves only for its own seat, keeps it, and no move counts twice", async () => {
  const deed = fc.constantFrom(
    ..."join join move move move move leave rename undo newGame newRound restart wait".split(" "),
  );
  let counted = 0;
  await fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(deed, fc.nat(3)), { maxLength: 50, size: "max" }),
      fc.integer({ min: 1, max: 1e6 }),
      async (steps, seed) => {
        let [isLossy, serial] = [true, 0];
        const made = [];
        // Anybody may move at any time, so only the room keeps a move from counting twice.
        const variant = {
          name: "marks",
          mayAct: () => true,
          plan: (_, move, __, seat) =>
            move.type === "mark"
              ? (made.push({ ...move, name: world.session.getSnapshot().view.players[seat].name }),
                [{ type: "adjustScore", player: seat, points: 1 }])
              : [move],
        };
        const world = await openRoom(
          { variant, players: ["Keys"] },
          () => isLossy && (seed = (seed * 16807) % 2147483647) % 5 === 0,
        );
        const isIn = new Set();
        await world.run("startGame");
        for (const [deed, index] of steps) {
          // A seat's name always begins with its guest's letter.
          const [id, { view, settings }] = ["ABCD"[index], world.session.getSnapshot()];
          const player = (view?.players.map(({ name }) => name) ?? settings.players).findLastIndex((name) =>
            name.startsWith(id),
          );
          if (deed === "join" && !isIn.has(id)) await world.join(`${id}${serial++}`, {}, (isIn.add(id), id));
          if (deed === "leave" && isIn.delete(id)) world.guests.get(id).leave();
          if (deed === "move") void world.guests.get(id)?.send({ type: "mark", id, serial: serial++ });
          if (deed === "rename" && player >= 0)
            await world.run(
              view
                ? { type: "renamePlayer", player, name: `${id}${serial++}` }
                : named(...settings.players.with(player, `${id}${serial++}`)),
            );
          if (deed === "undo") await world.run("undo");
          if (deed === "newRound") await world.run("startGame", "skipRound", "nextRound");
          if (deed === "newGame")
            await world.run(...["endGame", "closeGame", "startGame"].slice(0, index + 1));
          if (deed === "restart") await world.restart();
          await world.clock.pass(deed === "wait" ? 4000 : 100);
        }
        isLossy = false;
        await world.run("closeGame");
        await world.clock.pass(12_000);
        expect(made.filter(({ id, name }) => !name.startsWith(id))).toEqual([]);
        expect(new Set(made.map(({ serial }) => serial)).size).toBe(made.length);
        for (const id of isIn) {
          const { seat, refusal, show } = world.guests.get(id).getSnapshot();
          const names = show?.view?.players.map(({ name }) => name) ?? show?.settings.players;
          expect(refusal?.code === "no-seat" ? id : names?.[seat?.player]?.[0]).toBe(id);
        }
        counted += made.length;
      },
    ),
    { numRuns: runs(150) },
  );
  expect(counted).toBeGreaterThan(runs(100));
});

describe("a race", () => {
  const solve = (text = "pink eraser") => ({ type: "solve", text });
  const cut = (world, ...guests) =>
    guests.forEach((guest) => ((guest.isCut = true), world.room.left(guest.id)));
  const screenOf = ({ session }) => session.getSnapshot().screen;
  async function racing(options, names = ["Ana", "Ben"]) {
    const world = await openRoom({ variant: race(), ...options });
    const guests = [];
    for (const name of names) guests.push(await world.join(name));
    await world.run("startGame", "nextRound");
    return [world, ...guests];
  }

  test("counts each answer once and says so, though the host reloads while they are on their way", async () => {
    const [world, ana, ben] = await racing();
    const sent = [ana.send(solve("wrong one"))];
    // Ana's arrives and its answer is lost. Ben's does not arrive.
    ana.isCut = ben.isCut = true;
    sent.push(ben.send(solve()));
    await world.clock.pass(0);
    await world.restart();
    ana.isCut = ben.isCut = false;
    await world.clock.pass(3000);
    expect([await Promise.all(sent), world.session.getSnapshot().view.data.marks]).toEqual([
      [undefined, undefined],
      "1+",
    ]);
  });

  test.each([
    ["is paused", (world) => world.run("pauseClock"), "host"],
    ["has lost its server", (world) => world.room.setLinked(false), "connection"],
    ["has lost every phone", () => undefined, "connection"],
  ])("that %s waits, however long the phones are away", async (_, hold, reason) => {
    const [world, ana, ben] = await racing();
    await ana.send(solve());
    await hold(world);
    cut(world, ana, ben);
    await world.clock.pass(90_000);
    expect([screenOf(world), world.players()]).toEqual(["round", "Ana 1000, Ben 0"]);
    expect(world.session.getSnapshot().holds).toContain(reason);
    ana.isCut = false;
    await world.clock.pass(5000);
    expect([screenOf(world), ana.getSnapshot().show.holds]).toEqual([
      "round",
      _ === "has lost every phone" ? undefined : [reason],
    ]);
  });

  test("that is ended in mid-puzzle has a report that adds up, and blames nobody who had no time", async () => {
    const [world, ana] = await racing();
    await ana.send(solve());
    await world.run("endGame");
    const report = raceReport(world.session.getGame());
    expect([report[0].results, hardestPuzzles(report)]).toEqual([
      [
        { points: 1000, wrong: [] },
        { wrong: [], isAbsent: true },
      ],
      [],
    ]);
  });

  test("is solved by its first solver, though she has left", async () => {
    const [world, ana] = await racing();
    await ana.send(solve());
    ana.leave();
    await world.clock.pass(41_000);
    await world.run("endGame");
    expect(world.session.getSnapshot().view.outcomes[0].solvedBy).toBe(0);
  });

  test("waits for no name without a phone, and counts neither it nor a latecomer as missing a puzzle", async () => {
    const [world, ana] = await racing({ players: ["Typed"] }, ["Ana"]);
    await ana.send(solve());
    expect(screenOf(world)).toBe("scores");
    await world.join("Late");
    await world.run("endGame");
    const report = raceReport(world.session.getGame());
    expect([report[0].results.map(({ isAbsent }) => isAbsent), hardestPuzzles(report)]).toEqual([
      [true, undefined, true],
      [],
    ]);
  });

  test.each([
    ["grey / gray", "gray", "+"],
    ["grey/gray", "grey", "+"],
    ["Lois (of the comic)", "Lois", "+"],
    ["AC/DC", "AC", "1"],
    ["Lois (of the comic)", "of the comic", "1"],
  ])("on %s marks %s as %s", async (text, typed, mark) => {
    const [world, ana] = await racing({ puzzleset: { title: "T", puzzles: [{ clue: "Q", text }] } });
    await ana.send(solve(typed));
    expect(world.session.getSnapshot().view.data.marks).toBe(mark);
  });

  test.each([
    [["endGame"], ["closeGame"]],
    [["endGame", "closeGame"], []],
  ])("has only the new class after the room was closed (%j)", async (before, after) => {
    const [world] = await racing();
    await world.run(...before);
    world.room.close();
    world.guests.clear();
    await world.restart();
    world.room.open("another");
    await world.join("Ana", {}, "new Ana");
    await world.join("Cy");
    await world.run(...after, "startGame");
    expect(world.players()).toBe("Ana 0, Cy 0");
  });

  test("of 29 becomes a standard game of the four whose names are left", async () => {
    const names = Array.from({ length: 29 }, (_, index) => `P${index}`);
    const [world, ...guests] = await racing({ findVariant: () => undefined }, names);
    await world.run("endGame", "closeGame", { type: "chooseSettings", settings: { variantName: "" } });
    for (let left = 28; left >= 4; left--)
      await world.run(named(...names.map((name, at) => (at < left ? name : ""))));
    await world.run("startGame");
    expect([world.players(), guests[3].seat(), guests[4].seat()]).toEqual([
      "P0 0, P1 0, P2 0, P3 0",
      "P3",
      undefined,
    ]);
  });
});

test("with Teams on, a namesake of a guest who is away must ask, and the host is told what a yes does", async () => {
  const { join, room } = await openRoom();
  room.allowTeams(true);
  (await join("Ana")).isCut = true;
  room.left("Ana");
  expect([(await join("ana", {}, "other")).refusal(), room.getSnapshot()]).toMatchObject([
    "asked",
    { guests: [{ id: "Ana" }], requests: [{ id: "other", replaces: "Ana" }] },
  ]);
});

test("seats that were left make room for a newcomer", async () => {
  const { join, run } = await openRoom();
  await join("Ana");
  await run("startGame");
  for (const name of "BCDEFGH") (await join(name, {}, "restless")).leave();
  expect((await join("New")).seat()).toBe("New");
});

test("a seat whose guest is moved off it sits out", async () => {
  const { join, run, room, players, session } = await openRoom({ hostless: true });
  await join("Ana");
  await join("Ben");
  await run("startGame", "nextRound");
  room.move("Ana");
  await run();
  expect([players(), session.getSnapshot().view.currentPlayer]).toEqual(["Ana 0 out, Ben 0", 1]);
});

test("a guest learns of being let back and of an unlock, and must ask at a later lock", async () => {
  const { join, run, room, clock } = await openRoom();
  const ana = await join("Ana");
  room.remove("Ana");
  await run();
  room.letBack("Ana");
  await clock.pass(2000);
  expect(ana.refusal()).toBeUndefined();
  (await join("Ana")).leave();
  room.lock(true);
  await run();
  const [again, ben] = [await join("Ana"), await join("Ben")];
  expect([again.refusal(), ben.refusal()]).toEqual(["asked", "locked"]);
  room.lock(false);
  await clock.pass(4000);
  expect([again.seat(), ben.seat()]).toEqual(["Ana", "Ben"]);
});

test("with no host, the phones can go on after a reload that finds the buzzer's phone gone", async () => {
  const world = await openRoom({ variant: tossUp(), hostless: true });
  const [ana, ben] = [await world.join("Ana"), await world.join("Ben")];
  await world.run("startGame", "nextRound");
  await ana.send({ type: "buzz" });
  ana.isCut = true;
  await world.restart();
  await world.clock.pass(6000);
  expect(availableCommands(ben.getSnapshot().show, 1)).toEqual(["resumeClock"]);
  await ben.send({ type: "resumeClock" });
  await world.clock.pass(10_500);
  expect(controlsFor(ben.getSnapshot().show, 1).may).toEqual(["buzz"]);
});

test("no frame tells of a spin's result through the next turn's time", async () => {
  const heardAfter = async (wedge) => {
    const { join, run } = await openRoom({
      variant: wheel({ wedges: [500, "lose-turn"] }),
      random: () => wedge,
      spinTime: 3000,
      turnSeconds: 20,
    });
    const [ana] = [await join("Ana"), await join("Ben")];
    await run("startGame", "nextRound", "spin");
    return JSON.stringify(ana.getSnapshot().show, (key, value) =>
      ["id", "playerIds"].includes(key) ? undefined : value,
    );
  };
  expect(await heardAfter(0)).toBe(await heardAfter(0.9));
});
