import assert from "node:assert/strict";
import { once } from "node:events";
import { setTimeout as wait } from "node:timers/promises";
import { io } from "socket.io-client";
import { controlsFor, createSession } from "word-peril-core";
import { hostOnRelay, joinOnRelay } from "word-peril-core/relay";
import { hostRoom, joinRoom } from "word-peril-core/room";
import { race } from "word-peril-core/variants";
import { builtInPuzzles } from "word-peril-words/puzzles";
import { drivenClock } from "../../tests/support/driven-clock.js";
import { printTable } from "./measure.js";
import { start } from "./rooms.js";

/** From a guest's answer to the prompt that says it was right. The host and the guests share one process. */
async function verdicts(server) {
  const session = createSession({
    variant: race(),
    puzzleset: { title: "Desk", puzzles: [{ clue: "Thing", text: "pink eraser" }] },
  });
  const { code, close } = await hostOnRelay({ server, session });
  const joined = await Promise.all(Array.from({ length: 100 }, () => joinOnRelay({ server, code })));
  joined.forEach(({ guest }, index) => guest.join({ name: `G${index}` }));
  await wait(1500);
  for (const type of ["startGame", "nextRound"]) await session.send({ type });
  await wait(500);
  const delays = await Promise.all(
    joined.map(async ({ guest }, index) => {
      await wait(index * 10);
      const sent = performance.now();
      assert.equal(await guest.send({ type: "solve", text: "pink eraser" }), undefined);
      const { show, seat } = guest.getSnapshot();
      assert.match(controlsFor(show, seat.player).prompt, /That's it|You are number/);
      return performance.now() - sent;
    }),
  );
  const counted = session.getSnapshot().view.players.filter(({ score }) => score > 0).length;
  await close();
  for (const each of joined) each.close();
  return `${counted} counted, ${delays.sort((a, b) => a - b)[98].toFixed(0)} ms at the 99th percentile`;
}

/** Three players, a move every three seconds, on a driven clock. */
async function bytesInTenMinutes() {
  const clock = drivenClock();
  const session = createSession({ puzzleset: builtInPuzzles, players: ["Ben", "Cy"], ...clock });
  let bytes = 0;
  const room = await hostRoom({
    session,
    ...clock,
    send: (text) => queueMicrotask(() => ((bytes += Buffer.byteLength(text)), guest.receive(text))),
  });
  const guest = joinRoom({ ...clock, send: (text) => room.receive("a", text) });
  room.open("secret");
  guest.join({ name: "Ana" });
  await session.send({ type: "startGame" });
  for (let move = 0; move < 200; move++) {
    const letter = "tnsrelaoid"[(move % 12) - 1];
    await session.send(
      letter
        ? { type: "guessLetter", letter }
        : move % 12
          ? { type: "judgeSolve", correct: true }
          : { type: "nextRound", force: true },
    );
    await clock.pass(3000);
  }
  assert.deepEqual(guest.getSnapshot().show.view, session.getSnapshot().view);
  return `${(bytes / 1000).toFixed(0)} kB`;
}

/** The server's heap after each 100 MB that a host aims at guests who do not read. */
async function underFlood(server, ask) {
  const connect = async (auth) => {
    const socket = io(server, { auth, transports: ["websocket"], forceNew: true, reconnection: false });
    return Object.assign(socket, { room: (await once(socket, "room"))[0] });
  };
  const heaps = [(await ask("memory")).heap];
  for (let round = 0; round < 3; round++) {
    const host = await connect({ host: `${round}`.padEnd(24, "h") });
    const heard = once(host, "say");
    const guest = await connect({ guest: "g".repeat(24), code: host.room });
    const [, id] = await heard;
    guest.io.engine.transport.ws._socket.pause();
    for (let count = 0; count < 500; count++, await wait(round === 0 ? 0 : 15))
      host.emit("say", "x".repeat(200_000), id);
    heaps.push((await ask("memory")).heap);
    for (const socket of [host, guest]) socket.disconnect();
    guest.io.engine.transport.ws?.terminate();
  }
  return `${heaps.map((heap) => (heap / 1e6).toFixed(0)).join(", ")} MB`;
}

export async function classroom() {
  const { address, ask, stop } = await start("ours", "");
  try {
    printTable("A class in one room", [
      { what: "100 answers within a second", result: await verdicts(`http://${address}/`) },
      { what: "sent to a phone in a ten-minute game", result: await bytesInTenMinutes() },
      {
        what: "the server's heap, before and after each flood",
        result: await underFlood(`http://${address}/`, ask),
      },
    ]);
  } finally {
    stop();
  }
}
