import { gameOn } from "./game-page";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { onTestFinished } from "vitest";
import { binary, scratch } from "./commands";

export async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** A program that lasts as long as the test, and can be killed and started again. */
export async function service(program, args, isReady) {
  let child;
  const running = {
    output: "",
    async start() {
      child = spawn(program, args);
      running.output = "";
      await new Promise((ready, failed) => {
        child.on("error", failed).on("exit", () => failed(new Error(`It ended: ${running.output}`)));
        for (const stream of [child.stdout, child.stderr])
          stream.on("data", (text) => isReady.test((running.output += text)) && ready());
      });
    },
    async kill(signal = "SIGKILL") {
      if (child.exitCode !== null || child.signalCode) return child.exitCode;
      child.kill(signal);
      return (await once(child, "exit"))[0];
    },
    signal: (name) => child.kill(name),
    restart: () => running.kill().then(running.start),
  };
  onTestFinished(() => running.kill());
  await running.start();
  return running;
}

export async function serveRooms(...flags) {
  const port = await freePort();
  const server = await service(
    process.execPath,
    [binary("word-peril"), "serve", "--port", `${port}`, "--data", scratch(), ...flags],
    /http/,
  );
  return Object.assign(server, { port, url: `http://127.0.0.1:${port}/` });
}

/** One of the test's own, since it gets killed. */
export async function serveRedis(...flags) {
  const port = await freePort();
  const redis = await service(
    "redis-server",
    [
      "--bind",
      "127.0.0.1",
      "--port",
      `${port}`,
      "--save",
      "",
      "--dir",
      scratch(),
      "--cluster-port",
      `${await freePort()}`,
      ...flags,
    ],
    /Ready to accept/,
  );
  return Object.assign(redis, { url: `redis://127.0.0.1:${port}` });
}

export const small = {
  hasTouch: true,
  isMobile: true,
  viewport: { width: 390, height: 844 },
  reducedMotion: "reduce",
};

export async function phoneAt(world, url, name, seat, context) {
  const page = await (context ?? (await world.context(small))).newPage();
  const heard = [];
  page.on("websocket", (socket) => socket.on("framereceived", ({ payload }) => heard.push(payload)));
  await page.goto(url);
  const phone = { ...gameOn(page, "word-peril-player"), heard };
  await page.getByLabel("Your name").fill(name);
  if (seat) await page.getByLabel("Seat").selectOption({ label: seat });
  await phone.click("Join");
  await phone.element.locator(".top").getByText(name).waitFor();
  return phone;
}
