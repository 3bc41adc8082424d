import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { expect, onTestFinished, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { scratch } from "./support/commands";

function start(cwd) {
  const program = spawn(process.execPath, [inRepo("examples/text-rooms/rooms.js"), "desk.txt", "saves"], {
    cwd,
  });
  onTestFinished(() => void program.kill());
  const replies = createInterface({ input: program.stdout })[Symbol.asyncIterator]();
  async function say(...lines) {
    let reply;
    for (const line of lines) {
      program.stdin.write(`${line}\n`);
      reply = (await replies.next()).value;
    }
    return reply;
  }
  return { say, crash: () => (program.kill("SIGKILL"), once(program, "exit")) };
}

test("the text example keeps rooms and turns apart, and loses nothing when it is killed", async () => {
  const folder = scratch({ "desk.txt": "Thing: pink eraser" });
  const first = start(folder);
  expect(await first.say("a Ana join", "a Ben join", "a Ana next", "a Ana r", "a Ana z")).toBe(
    "[a] Not there. | THING | _ _ _ _   _ R _ _ _ R | Ana 50, Ben 0 | Ben to play",
  );
  expect(await first.say("a Ana q")).toBe("[a] Ana: It is Ben's turn.");
  expect(await first.say("b Cy join", "b Cy next", "b Cy k")).toBe(
    "[b] THING | _ _ _ K   _ _ _ _ _ _ | Cy 50 | Cy to play",
  );
  await first.crash();

  const { say } = start(folder);
  expect(await say("a Di join", "a Ben pink eraser")).toBe(
    "[a] Solved! | P I N K   E R A S E R | Ana 50, Ben 300, Di 0 | Say: next",
  );
  expect([await say("b Cy look"), await say("c Ed look", "rooms"), await say("b Ana close")]).toEqual([
    expect.stringContaining("K   _ _ _ _ _ _ | Cy 50"),
    "Rooms: a, b",
    "[b] Ana: Join first.",
  ]);
  await say("a Ana close", "b Cy close");
  expect(readdirSync(join(folder, "saves"))).toEqual([]);
});
