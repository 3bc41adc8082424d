import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import { expect, onTestFinished, test, vi } from "vitest";
import { createSession } from "../packages/word-peril-core/dist/index.js";
import { hostRoom } from "../packages/word-peril-core/dist/room.js";
import { attachRelay } from "../packages/word-peril-server/dist/index.js";
import { inRepo } from "./support/browser.js";
import { serveRooms } from "./support/rooms.js";

const { io } = createRequire(inRepo("packages/word-peril-lit/"))("socket.io-client");
const secret = (name) => name.padEnd(24, "-");

async function openRelay(options) {
  const server = createServer();
  const relay = await attachRelay(server, options);
  onTestFinished(() => relay.close());
  await once(server.listen(0, "127.0.0.1"), "listening");
  return `http://127.0.0.1:${server.address().port}`;
}

/** Resolves to a client, or to the code of its refusal. */
function connect(url, auth, extraHeaders?) {
  const socket = io(url, {
    auth,
    extraHeaders,
    transports: ["websocket"],
    forceNew: true,
    reconnection: false,
  });
  onTestFinished(() => void socket.disconnect());
  const heard = [];
  socket.on("say", (text) => heard.push(text));
  return new Promise((done) => {
    socket.on("room", (room) => done({ socket, room, heard }));
    socket.on("connect_error", ({ data }) => done(data?.code));
  });
}

async function openGame() {
  const url = await openRelay();
  const host = await connect(url, { host: secret("host") });
  const session = createSession({
    minutes: 0,
    puzzleset: { title: "Desk", puzzles: [{ clue: "Thing", text: "pink eraser" }] },
  });
  const room = await hostRoom({ session, send: (...message) => host.socket.emit("say", ...message) });
  onTestFinished(() => room.dispose());
  room.open(secret("host"));
  host.socket.on("say", (text, guest) => room.receive(guest, text));
  async function join(name, request = { name }) {
    const guest = await connect(url, { guest: secret(name), code: host.room });
    guest.ask = async (message, isAnswer = ({ type }) => type === "answer" || type === "refused") => {
      const from = guest.heard.length;
      guest.socket.emit(
        "say",
        typeof message === "object" && !Buffer.isBuffer(message) ? JSON.stringify(message) : message,
      );
      const answer = () =>
        guest.heard
          .slice(from)
          .map((text) => JSON.parse(text))
          .find(isAnswer);
      await expect.poll(answer).toBeDefined();
      return answer().refusal?.code;
    };
    guest.refused = await guest.ask(
      { type: "join", ...request },
      (message) => message.refusal ?? message.name,
    );
    return guest;
  }
  const move = (command, more) => ({
    type: "move",
    id: `${Math.random()}`,
    revision: session.getSnapshot().revision,
    command,
    ...more,
  });
  const start = () => session.send({ type: "startGame" }).then(() => session.send({ type: "nextRound" }));
  return { url, host, session, room, join, move, start };
}
const r = { type: "guessLetter", letter: "r" };

test("a forged, malformed, oversized, repeated or out-of-turn message changes nothing", async () => {
  const { session, join, move, start } = await openGame();
  const [ana, ben] = [await join("Ana"), await join("Ben")];
  await start();
  const refusals = [];
  for (const [guest, message] of [
    [ben, move(r, { as: 0, guest: "Ana" })],
    [ben, "{"],
    [ben, 7],
    [ben, Buffer.alloc(9)],
    [ben, { type: "frame", snapshot: {} }],
    [ana, move({ type: "solve", text: "é".repeat(520) })],
    [ana, move({ type: "judgeSolve", correct: true })],
    [ana, move({ ...r, points: 999 })],
    [ana, move({ type: "nextRound" })],
    [ana, move(null)],
    [ana, move(r, { revision: undefined })],
  ])
    refusals.push(await guest.ask(message));
  expect(refusals.join(" ")).toBe(
    "not-your-turn invalid-action too-large too-large invalid-action too-large not-allowed not-allowed not-allowed invalid-action invalid-action",
  );
  const twice = move(r);
  // The relay carries ten messages a second.
  vi.setSystemTime(Date.now() + 1000);
  onTestFinished(() => void vi.useRealTimers());
  expect([await ana.ask(twice), await ana.ask(twice), await ana.ask({ ...twice, id: "other" })]).toEqual([
    undefined,
    undefined,
    "stale",
  ]);
  expect(session.getSnapshot()).toMatchObject({
    view: { players: [{ score: 100 }, { score: 0 }] },
    notice: undefined,
  });
  expect(ben.heard.join()).not.toMatch(/stale|not-allowed|eraser/i);
});

test("a name takes no seat that is held, has 40 characters at most, and a ninth seat is refused", async () => {
  const { join, room } = await openGame();
  for (const name of "ABCDEFG") await join(name);
  const refusals = [];
  for (const name of ["a ", "x".repeat(41), " ", "x".repeat(40), "I"])
    refusals.push((await join(`other ${name}`, { name })).refused);
  expect([refusals, room.getSnapshot().guests.length]).toEqual([
    ["name-taken", "bad-name", "bad-name", undefined, "no-seat"],
    8,
  ]);
});

test("a seat follows its rename, a guest can be moved, and a locked room lets only its own back in", async () => {
  const { url, host, session, room, join, move, start } = await openGame();
  const [ana, ben] = [await join("Ana"), await join("Ben")];
  await start();
  await session.send({ type: "renamePlayer", player: 0, name: "Anna" });
  expect(await ana.ask(move(r))).toBeUndefined();
  room.move(room.getSnapshot().guests[1].id, "Anna");
  expect(await ben.ask(move({ ...r, letter: "p" }))).toBeUndefined();
  room.lock(true);
  const stranger = await connect(url, { guest: secret("Cy"), code: host.room });
  await expect.poll(() => stranger.socket.connected).toBe(false);
  expect([stranger.heard.join(), (await join("Ana")).refused]).toEqual([
    expect.stringContaining("locked"),
    undefined,
  ]);
});

test("past ten messages a second, a guest is refused and the host hears no more", async () => {
  const url = await openRelay();
  const host = await connect(url, { host: secret("host") });
  const guest = await connect(url, { guest: secret("a"), code: host.room });
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  for (let count = 0; count < 30; count++) guest.socket.emit("say", "x");
  await expect.poll(() => guest.heard.filter((text) => text.includes("too-fast")).length).toBe(20);
  await expect.poll(() => host.heard.filter((text) => text === "x").length).toBe(10);
});

test("a room has 200 connections, a server the rooms that it is told, and an address 60 wrong codes", async () => {
  const url = await openRelay({ maxRooms: 1, trustProxy: true });
  const { room: code } = await connect(url, { host: secret("host") });
  expect([code, await connect(url, { host: secret("other") })]).toEqual([
    expect.stringMatching(/^[^AEIOUY\dLQS]{6}$/),
    "server-full",
  ]);
  const tries = async (count, auth, address) => {
    const results = [];
    for (let index = 0; index < count; index++)
      results.push(await connect(url, auth(index), { "x-forwarded-for": address }));
    return results.slice(-2).map((each) => (typeof each === "string" ? each : "in"));
  };
  expect(await tries(61, () => ({ guest: secret("a"), code: "BBBBBB" }), "192.0.2.1")).toEqual([
    "no-room",
    "too-many-tries",
  ]);
  expect(await tries(201, (index) => ({ guest: secret(`${index}`), code }), "192.0.2.2")).toEqual([
    "in",
    "room-full",
  ]);
});

test("only its secret gives a room back, and two hours without its host end it", async () => {
  const url = await openRelay();
  const host = await connect(url, { host: secret("host") });
  const guest = await connect(url, { guest: secret("a"), code: host.room });
  host.socket.disconnect();
  await once(guest.socket, "host");
  const impostor = await connect(url, { host: secret(guest.room), code: host.room, room: guest.room });
  impostor.socket.emit("say", "forged");
  const back = await connect(url, { host: secret("host") });
  back.socket.emit("say", "real");
  await expect.poll(() => guest.heard).toEqual(["real"]);
  back.socket.disconnect();
  await once(guest.socket, "host");
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 7_201_000 });
  onTestFinished(() => void vi.useRealTimers());
  expect(await connect(url, { guest: secret("b"), code: host.room })).toBe("no-room");
});

test("serve has a health address, and closes cleanly on SIGTERM with a client on it", async () => {
  const server = await serveRooms();
  await connect(server.url, { host: secret("host") });
  expect([await (await fetch(`${server.url}health`)).text(), await server.kill("SIGTERM")]).toEqual([
    "ok\n",
    process.platform === "win32" ? null : 0,
  ]);
});
