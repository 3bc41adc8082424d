import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { scratch } from "./support/commands";

test("the terminal example plays against the computer, and resumes", () => {
  const cwd = scratch({ "desk.txt": "Thing: pink eraser" });
  const play = (...lines) =>
    String(
      execFileSync(process.execPath, [inRepo("examples/terminal-game/play.js"), "saves", "desk.txt"], {
        cwd,
        input: lines.join("\n"),
      }),
    );
  expect(play("r", "/next")).toMatch(/_ R _ _ _ R[^]*You 100, Computer 0[^]*Not now/);
  expect(play("pink eraser", "/again", "z")).toMatch(
    /^\n.*_ R _ _ _ R[^]*You solved +300[^]*It was PINK ERASER[^]*You 0, Computer 0[^]*You letterMissed Z -50[^]*Computer letter/,
  );
});
