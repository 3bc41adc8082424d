import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { drivenClock } from "../../../../../tests/support/driven-clock.js";
import { createMemoryStorage, createSession, gameLog } from "../../index";
import { race, wheel } from "../variants";
import { hostRoom, joinRoom } from "./index";
import { diff, patched } from "./patch";

const puzzleset = {
  title: "Desk",
  puzzles: Array.from({ length: 60 }, (_, index) => ({
    clue: "thing",
    text: `pink eraser ${"x".repeat(index % 8)} ${"y".repeat(index >> 3)}`,
  })),
};
const guess = (letter) => ({ type: "guessLetter", letter });

/** A host and its guests, over a transport that may lose messages. */
async function openRoom(options = {}, isLost = () => false) {
  const [clock, storage, guests] = [drivenClock(), createMemoryStorage(), new Map()];
  const world = {
    clock,
    guests,
    storage,
    async start() {
      world.session = createSession({ puzzleset, order: "file", minutes: 0, storage, ...clock, ...options });
      const send = (text, to) =>
        guests.forEach((guest, id) => {
          if ((to ?? id) === id && !guest.isCut && !isLost())
            queueMicrotask(() => (guest.heard.push(text), guest.receive(text)));
        });
      world.room = await hostRoom({ session: world.session, storage, send, ...clock });
    },
    async restart() {
      await world.room.dispose();
      await world.session.dispose();
      await world.start();
    },
    async run(...commands) {
      for (const command of commands)
        await world.session
          .send(typeof command === "string" ? { type: command } : command)
          .then(() => clock.pass(0));
      await clock.pass(200);
    },
    connect(id) {
      const guest = joinRoom({
        ...clock,
        send: (text) => guest.isCut || isLost() || queueMicrotask(() => world.room.receive(id, text)),
      });
      guests.set(
        id,
        Object.assign(guest, {
          id,
          heard: [],
          seat: () => guest.getSnapshot().seat?.name,
          refusal: () => guest.getSnapshot().refusal?.code,
        }),
      );
      guest.setLinked(true);
      return guest;
    },
    async join(name, more = {}, id = name) {
      const guest = guests.get(id) ?? world.connect(id);
      guest.join({ name, ...more });
      await world.run();
      return guest;
    },
    players: () =>
      world.session
        .getSnapshot()
        .view.players.map(({ name, score, active = true }) => `${name} ${score}${active ? "" : " out"}`)
        .join(", "),
    fields: () => world.session.getSnapshot().settings.players,
  };
  await world.start();
  world.room.open("a secret");
  return world;
}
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
  test("when its field is cleared and somebody else joins", async () => {
    const { join, run, players } = await openRoom();
    const ana = await join("Ana");
    await run(named("An"), named("A"), named(""));
    const ben = await join("Ben");
    await run("startGame");
    expect([ana.seat(), ben.seat(), players()]).toEqual(["Ana", "Ben", "Ben 0, Ana 0"]);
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
      { numRuns: 1000 },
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
    { numRuns: 150 },
  );
  expect(counted).toBeGreaterThan(100);
});
