import { spawn } from "node:child_process";
import { once } from "node:events";
import { closeSync, existsSync, openSync, readFileSync } from "node:fs";

import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { binary, run, scratch } from "./support/commands";
import { perilFile } from "./support/game-page";

const files = {
  "clean.peril": perilFile("red kite"),
  "slip.peril": '{"Desk": {"thing": [\n  "red kite",]}}',
  "page.html": "<html>",
  "list.csv": "clue,puzzle\nCosa,niño\nLugar,casa\nCosa,luna",
};
const wordPeril = (line, cwd = scratch(files), input?) =>
  run("word-peril", line.split(" ").filter(Boolean), { cwd, input });

test("check names each place and sums up", () => {
  expect(wordPeril("check slip.peril page.html").stdout.split("\n")).toEqual([
    "slip.peril:2:13: warning: The last item needs no comma after it.",
    'slip.peril: "DESK", 1 puzzle under 1 clue, 0 left out, 1 warning (json, utf-8, en)',
    expect.stringContaining("page.html:1:1: error: This is a web page"),
    "page.html: cannot be played",
    "2 files checked, 1 failed",
    "",
  ]);
});

test.each([
  ["check clean.peril --strict", 0],
  ["check slip.peril", 0],
  ["--help", 0],
  ["check slip.peril --strict", 1],
  ["check clean.peril missing.peril", 1],
  ["check .", 1],
  ["convert page.html", 1],
  ["play page.html", 1],
  ["", 2],
  ["dance", 2],
  ["check", 2],
  ["check --fast clean.peril", 2],
  ["check --language xx clean.peril", 2],
  ["check --encoding xx clean.peril", 2],
  ["convert clean.peril slip.peril", 2],
  ["play --port many", 2],
])("word-peril %s exits with %i", (line, status) => {
  const result = wordPeril(line);
  expect(result.status).toBe(status);
  if (status === 2) expect(result.stderr).toMatch(/^word-peril: .+\n$/);
});

test("check --json gives a report for each file", () => {
  expect(JSON.parse(wordPeril("check --json slip.peril page.html").stdout)).toMatchObject([
    {
      file: "slip.peril",
      ok: true,
      title: "DESK",
      puzzles: 1,
      omitted: [],
      diagnostics: [{ code: "trailing-comma", line: 2 }],
    },
    { file: "page.html", ok: false, diagnostics: [{ code: "web-page" }] },
  ]);
});

test("convert writes a file that passes a strict check, and replaces none unasked", () => {
  const folder = scratch(files);
  const { stdout } = wordPeril("convert - --language es --title Clase", folder, files["list.csv"]);
  expect(JSON.parse(stdout)).toEqual({
    CLASE: { COSA: ["NIÑO"], LUGAR: ["CASA"], "COSA ": ["LUNA"] },
    $language: "es",
  });
  expect(wordPeril("convert slip.peril -o slip.peril", folder).status).toBe(1);
  expect(readFileSync(join(folder, "slip.peril"), "utf8")).toBe(files["slip.peril"]);
  expect([
    wordPeril("convert slip.peril -o slip.peril --force", folder).status,
    wordPeril("check --strict slip.peril", folder).status,
  ]).toEqual([0, 0]);
});

test("control characters from a file never reach the terminal", () => {
  const folder = scratch({
    "\x1b[2J.json": `{"\x9b1m T": {"c\\u001b": ["ok", '\x1b]0;x\x07\u202e\x9b'], "\\u001b[31m": []}}`,
  });
  for (const line of ["check", "check --json", "convert"]) {
    const { stdout, stderr } = wordPeril(`${line} \x1b[2J.json`, folder);
    expect(stdout + stderr).toContain("\\u001b");
    expect((stdout + stderr).replaceAll("\n", "")).not.toMatch(/[\p{Cc}\u202e]/u);
  }
});

test("play answers a range that makes no sense with an error, and goes on serving", async () => {
  const server = spawn(process.execPath, [binary("word-peril"), "play", "--port=0"]);
  onTestFinished(() => server.kill());
  const [url] = /http\S+/.exec(await once(server.stdout, "data"));
  const statuses = [];
  for (const range of ["bytes=10-5", "bytes=-", "lines=1-2", "bytes=-5", "bytes=99999999-", "bytes=0-9"])
    statuses.push((await fetch(`${url}word-peril-game.js`, { headers: { range } })).status);
  expect(statuses).toEqual([416, 416, 416, 200, 200, 200]);
});

test("convert writes its file even when nobody reads its warnings", async () => {
  const cwd = scratch({ "a.csv": `clue,puzzle\nThing,kite\n${"Thing,1984\n".repeat(900)}` });
  const command = spawn(process.execPath, [binary("word-peril"), "convert", "a.csv", "-o", "b.peril"], {
    cwd,
  });
  command.stdout.destroy();
  command.stderr.destroy();
  expect([(await once(command, "close"))[0], readFileSync(join(cwd, "b.peril"), "utf8")]).toEqual([
    0,
    expect.stringContaining("KITE"),
  ]);
});

test.runIf(existsSync("/dev/full"))("output that cannot be written gets one line", () => {
  const full = openSync("/dev/full", "w");
  onTestFinished(() => closeSync(full));
  const { status, stderr } = run("word-peril", ["check", "slip.peril"], {
    cwd: scratch(files),
    stdio: ["ignore", full, "pipe"],
  });
  expect([status, stderr]).toEqual([1, "word-peril: The output cannot be written: the disk is full.\n"]);
});
