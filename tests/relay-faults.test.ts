import { once } from "node:events";
import { createServer } from "node:http";
import { createRequire } from "node:module";
import net from "node:net";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createSession } from "../packages/word-peril-core/dist/index.js";
import { hostOnRelay, joinOnRelay } from "../packages/word-peril-core/dist/relay.js";
import { attachRelay } from "../packages/word-peril-server/dist/index.js";
import { codesOf, idOf } from "../packages/word-peril-server/src/rooms";
import { inRepo } from "./support/browser.js";
import { freePort, serveRedis, serveRooms } from "./support/rooms.js";

const { io } = createRequire(inRepo("packages/word-peril-lit/"))("socket.io-client");
const { Server } = createRequire(inRepo("packages/word-peril-server/"))("socket.io");
const { createClient } = createRequire(inRepo("packages/word-peril-server/"))("redis");

async function openRelay(options, port = 0, http = createServer()) {
  const relay = await attachRelay(http, options);
  onTestFinished(() => relay.close());
  await once(http.listen(port, "127.0.0.1"), "listening");
  return { ...relay, port: http.address().port, server: `http://127.0.0.1:${http.address().port}/` };
}

function untilTheEnd() {
  const stop = new AbortController();
  onTestFinished(() => stop.abort());
  return stop.signal;
}
const host = (server, more) =>
  hostOnRelay({ server, session: createSession(), signal: untilTheEnd(), ...more });
async function join(server, code, name, more) {
  const joined = await joinOnRelay({ server, code, signal: untilTheEnd(), ...more });
  joined.guest.join({ name, isWatching: true });
  await expect.poll(() => joined.guest.getSnapshot().name).toBe(name);
  return joined;
}
async function raw(server, auth) {
  const socket = io(server, { auth, transports: ["websocket"], forceNew: true, reconnection: false });
  onTestFinished(() => void socket.disconnect());
  const [room] = await once(socket, "room");
  return Object.assign(socket, { room });
}

test("one address opens only so many rooms, and others can still host", async () => {
  const { server } = await openRelay({ maxRoomsPerAddress: 2, trustProxy: true });
  for (let opened = 0; opened < 2; opened++) await host(server);
  await expect(host(server)).rejects.toMatchObject({ code: "too-many-rooms" });
  const other = io(server, {
    auth: { host: "o".repeat(24) },
    transports: ["websocket"],
    extraHeaders: { "x-forwarded-for": "192.0.2.1" },
  });
  onTestFinished(() => void other.disconnect());
  expect((await once(other, "room"))[0]).toHaveLength(6);
});

test("a host that floods is cut off", async () => {
  const socket = await raw((await openRelay()).server, { host: "h".repeat(24) });
  for (let count = 0; count < 5000; count++) socket.emit("say", "x");
  await expect.poll(() => socket.connected).toBe(false);
});

test("a client that stops reading is cut off", async () => {
  const { server } = await openRelay();
  const sender = await raw(server, { host: "h".repeat(24) });
  const heard = once(sender, "say");
  const guest = await raw(server, { guest: "g".repeat(24), code: sender.room });
  const [, id] = await heard;
  guest.io.engine.transport.ws._socket.pause();
  let hasLeft = false;
  sender.on("left", () => (hasLeft = true));
  await expect.poll(() => (sender.emit("say", "x".repeat(200_000), id), hasLeft)).toBe(true);
  expect(sender.connected).toBe(true);
});

test("a phone that is told to wait says so, and tries again by itself", async () => {
  const { server } = await openRelay();
  const { code } = await host(server);
  for (let count = 0; count < 60; count++)
    await expect(joinOnRelay({ server, code: "BBBBBB" })).rejects.toMatchObject({ code: "no-room" });
  onTestFinished(() => void vi.useRealTimers());
  const onWait = vi.fn(() => vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 }));
  await join(server, code, "Ana", { onWait });
  expect(onWait.mock.calls[0][0].code).toBe("too-many-tries");
});

test("a phone whose link goes silent makes a new one", async () => {
  const { server, port } = await openRelay();
  const { code } = await host(server);
  const links = [];
  const proxy = net.createServer((near) => {
    const far = net.connect(port, "127.0.0.1");
    links.push([near, far].map((end) => end.on("error", () => undefined)));
    near.pipe(far).pipe(near);
  });
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void (proxy.close(), links.flat().forEach((end) => end.destroy())));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
  onTestFinished(() => void vi.useRealTimers());
  const { guest } = await joinOnRelay({
    server: `http://127.0.0.1:${proxy.address().port}/`,
    code,
    signal: untilTheEnd(),
  });
  guest.join({ name: "Ana" });
  await new Promise((done) => guest.subscribe(() => guest.getSnapshot().name && done()));
  for (const end of links[0]) end.unpipe();
  const again = once(proxy, "connection");
  await vi.advanceTimersByTimeAsync(9500);
  await again;
  expect(links).toHaveLength(2);
});

test("a phone that returns to a closed room is told so", async () => {
  const { server } = await openRelay();
  const { code, close } = await host(server);
  const { ticket, guest } = await join(server, code, "Ana");
  await close();
  await expect.poll(() => guest.getSnapshot().refusal?.code).toBe("closed");
  await expect(joinOnRelay({ server, code, ticket })).rejects.toMatchObject({ code: "closed" });
});

test("a host whose code was taken during a restart gets another, and keeps the guests", async () => {
  const seen = new Map();
  let [first, second] = [];
  for (let count = 0; !first; count++) {
    second = `${count}`.padEnd(24, "-");
    first = seen.get(codesOf(idOf(second))[0]);
    seen.set(codesOf(idOf(second))[0], second);
  }
  const { server } = await openRelay();
  const taker = await raw(server, { host: second });
  const back = await raw(server, { host: first, code: taker.room });
  const guest = await raw(server, { guest: "g".repeat(24), code: taker.room, room: idOf(first) });
  back.emit("say", "hello again");
  expect([back.room === taker.room, (await once(guest, "say"))[0]]).toEqual([false, "hello again"]);
});

test("a host and a guest find each other again after a restart", async () => {
  const port = await freePort();
  const { server, close } = await openRelay({}, port);
  const { code, room } = await host(server);
  const { guest } = await join(server, code, "Ana");
  await close();
  await expect.poll(() => guest.getSnapshot().isConnected).toBe(false);
  await openRelay({}, port);
  room.move(room.getSnapshot().guests[0].id, "Ana");
  await expect.poll(() => guest.getSnapshot().seat?.name, { timeout: 30_000 }).toBe("Ana");
});

test("beside another Socket.IO it needs a path, and works with one", async () => {
  const http = createServer();
  new Server(http);
  await expect(attachRelay(http)).rejects.toThrow(/a path of its own/);
  const { server } = await openRelay({ path: "/peril/socket.io/" }, 0, http);
  await join(`${server}peril/`, (await host(`${server}peril/`)).code, "Ana");
});

describe.runIf(process.env.REDIS_URL)("on Redis", () => {
  test("100 guests join at once through another server, while a third stalls and another app listens", async () => {
    const { url: redis } = await serveRedis();
    const [one, two, stalled] = [
      await openRelay({ redis }),
      await openRelay({ redis }),
      await serveRooms("--redis", redis),
    ];
    const app = await createClient({ url: redis }).connect();
    onTestFinished(() => app.destroy());
    await app.sSubscribe("socket.io#/#", () => undefined);
    stalled.signal("SIGSTOP");
    const { code, room } = await host(one.server);
    await Promise.all(Array.from({ length: 100 }, (_, index) => join(two.server, code, `G${index}`)));
    expect(room.getSnapshot().guests).toHaveLength(100);
  });

  test("while it hangs, a server's own rooms play on, and it says so", async () => {
    const redis = await serveRedis();
    const server = await serveRooms("--redis", redis.url);
    const { code } = await host(server.url);
    const health = () =>
      fetch(`${server.url}health`).then(async (response) => `${response.status} ${await response.text()}`);
    redis.signal("SIGSTOP");
    await join(server.url, code, "Ana");
    await expect.poll(health).toMatch(/^503 Redis is away/);
    expect(server.output).toContain("Redis is away");
    await join(server.url, (await host(server.url)).code, "Ben");
    redis.signal("SIGCONT");
    await expect.poll(health).toBe("200 ok\n");
  });

  test.each([
    [["--cluster-enabled", "yes"], /Redis Cluster/],
    [["--user", "default", "on", "nopass", "~*", "+@all", "resetchannels"], /on the channels word-peril/],
    [["--rename-command", "SSUBSCRIBE", ""], /no sharded commands/],
  ])("started with %j, it is refused by its cause", async (flags, cause) => {
    await expect(attachRelay(createServer(), { redis: (await serveRedis(...flags)).url })).rejects.toThrow(
      cause,
    );
  });
});
