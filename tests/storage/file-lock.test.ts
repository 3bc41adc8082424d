import { fork, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createFileStorage } from "../../packages/word-peril-cli/dist/index.js";
import { inRepo } from "../support/browser.js";
import { scratch } from "../support/commands";

async function stalledWriter(folder, name, milliseconds) {
  const writer = spawn(process.execPath, [inRepo("tests/storage/writer.js"), folder, name, milliseconds]);
  onTestFinished(() => void writer.kill());
  await once(writer.stdout, "data");
  return writer;
}

test("six processes that meet a dead writer's lock never draw one puzzle twice", async () => {
  const folder = scratch();
  const drawers = await Promise.all(
    Array.from({ length: 6 }, async () => {
      const drawer = fork(inRepo("tests/storage/drawer.js"), ["file", folder, "1"], { execArgv: [] });
      onTestFinished(() => void drawer.kill());
      await once(drawer, "message");
      return drawer;
    }),
  );
  const drawTogether = () =>
    Promise.all(drawers.map(async (drawer) => (drawer.send("go"), (await once(drawer, "message"))[0])));
  const drawn = await drawTogether();
  const lock = join(folder, `${readdirSync(folder)[0]}.lock`);
  for (let round = 0; round < 8; round++) {
    mkdirSync(lock);
    writeFileSync(join(lock, "000000000001-dead"), "half a rec");
    drawn.push(...(await drawTogether()));
  }
  expect(drawn.flat().sort()).toEqual(Array.from({ length: 54 }, (_, index) => `BOX ${index}`).sort());
});

test("a writer that is paused for six seconds holds up no other, and loses no update", async () => {
  const folder = scratch();
  const storage = createFileStorage(folder);
  const writer = await stalledWriter(folder, "slow ", "6000");
  await storage.updateItem("test:names", (old) => `${old ?? ""}quick `);
  await once(writer, "exit");
  expect(await storage.getItem("test:names")).toBe("quick slow ");
});

test("the next write removes what a killed writer left", async () => {
  const folder = scratch({ "test.names.json.2837461923": "left by the first release" });
  const writer = await stalledWriter(folder, "lost", "60000");
  writer.kill("SIGKILL");
  await once(writer, "exit");
  await createFileStorage(folder).setItem("test:names", "kept");
  expect(readdirSync(folder)).toEqual(["test.names.json"]);
});
