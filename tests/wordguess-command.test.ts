import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { createGame, gameEvents } from "../packages/word-peril-core/dist/wordguess.js";
import { binary, run, scratch } from "./support/commands";

const envFor = (folder, more = {}) => ({
  XDG_DATA_HOME: folder,
  HOME: folder,
  LOCALAPPDATA: folder,
  LANG: "C",
  ...more,
});
const wordguess = (args, input = "", cwd = scratch({ one: "opera" }), env = {}) =>
  run("wordguess", args, { cwd, input, env: envFor(cwd, env) });

/** Plays one word of a list, with a seed that picks this answer. */
function play(answer, others, guesses, flags = []) {
  const words = [answer, ...others];
  let seed = 0;
  while (gameEvents(createGame({ words, seed }))[0].answer !== answer) seed++;
  return wordguess(
    ["-l", "list", "-w1", `--seed=${seed}`, ...flags],
    guesses.join("\n"),
    scratch({ list: words.join("\n") }),
  ).stdout;
}

test.each([
  ["opera", "odors", "o  _  _  r  _  "],
  ["opera", "overt", "o  _  e  r  _  "],
  ["grubs", "grips", "g  r  _  _  s  "],
  ["dotes", "drive", "d  _  _  _  e* "],
  ["dotes", "delve", "d  e* _  _  _  "],
  ["dotes", "dream", "d  _  e* _  _  "],
  ["dotes", "dared", "d  _  _  e  _  "],
  ["those", "geese", "_  _  _  s  e  "],
  ["dread", "added", "a* d* _  e* d  "],
])("%s, guessed as %s", (answer, guess, hint) =>
  expect(play(answer, [guess], [guess]).split("\n")[2]).toBe(`${hint}Your guess (2/5)? `),
);

test("the dialogue", () => {
  expect(
    play("opera", ["odors", "our", "overt"], ["ovale", "odors", "our", "overt", "opera"], ["-w", "10"])
      .split("\n")
      .slice(0, 7),
  ).toEqual([
    "Word 1/10:",
    "o  _  _  _  _  Your guess (1/5)? ovale",
    "o  _  _  _  _  Sorry, not a word! Your guess (1/5)? odors",
    "o  _  _  r  _  Your guess (2/5)? our",
    "o  _  _  r  _  Sorry, not a 5-letter word! Your guess (2/5)? overt",
    "o  _  e  r  _  Your guess (3/5)? opera",
    "Correct (60 points)!",
  ]);
});

test("a refusal brings back the best hint, and a miss shows the word", () => {
  expect(
    play("opera", ["overt", "paper"], ["overt", "paper", "", "PAPER "], ["--max-guesses", "3"])
      .split("\n")
      .slice(3),
  ).toEqual([
    "p* a* _  e* r* Your last guess? ",
    "o  _  e  r  _  Sorry, not a word! Your last guess? PAPER ",
    "Chances used up. The correct word is: opera",
    "",
    "Number of words guessed correctly: 0/1",
    "Final score: 0",
    "",
  ]);
});

test("when the input ends in mid-word, it sums up and exits with 0", () => {
  expect(wordguess(["-l", "one"], "opera\r\n")).toMatchObject({
    status: 0,
    stderr: "",
    stdout: expect.stringMatching(/correctly: 1\/10\nFinal score: 100\n$/),
  });
});

test("--min-len=6, -a 6 and -a6 are the same, and a seed repeats its word", () => {
  const outputs = [["--min-len=6"], ["-a", "6"], ["-a6"]].map(
    (flags) => wordguess([...flags, "--seed", "7", "-g1", "-w1"], "rabbit").stdout,
  );
  expect(new Set(outputs).size).toBe(1);
  expect(outputs[0]).toMatch(/The correct word is: [a-z]{6}\n/);
});

test.each([
  [["-l", "SGB"], {}, "house"],
  [["-l", "English"], { LANG: "id_ID.UTF-8" }, "house"],
  [["-l", "kbbi"], {}, "rumah"],
  [[], { LANG: "id_ID.UTF-8" }, "rumah"],
  [[], { LANG: "id_ID.UTF-8", LC_ALL: "en_GB" }, "house"],
])("%j in %j knows %s", (flags, env, known) => {
  const { stdout } = wordguess(
    [...flags, "--seed=1"],
    `${known}\n${known === "house" ? "rumah" : "house"}`,
    scratch(),
    env,
  );
  expect(stdout).toContain("Sorry, not a word! Your guess (2/5)");
});

test.each([
  [["--fast"], /Unknown option/],
  [["opera"], /Unexpected argument/],
  [["-a"], /argument missing/],
  [["-w", "0"], /--num-words/],
  [["-g", "2.5"], /--max-guesses/],
  [["-a7", "-b6"], /more than the longest/],
  [["-l", "klingon"], /english.*indonesian/],
  [["-l", "."], /folder/],
  [["-l", "one", "-a9"], /no word of 9 letters/],
])("%j is a wrong call", (flags, message) => {
  const { status, stdout, stderr } = wordguess(flags);
  expect([status, stdout, stderr.split("\n").length]).toEqual([2, "", 2]);
  expect(stderr).toMatch(message);
});

test("the help says that SGB and KBBI are stand-ins", () =>
  expect(wordguess(["--help"]).stdout).toMatch(/SGB and KBBI.*stand-ins/));

function start(folder, flags) {
  const child = spawn(process.execPath, [binary("wordguess"), "-l", "one", ...flags], {
    cwd: folder,
    env: envFor(folder),
  });
  onTestFinished(() => child.kill());
  let output = "";
  child.stdout.on("data", (text) => (output += text));
  return { child, output: () => output, closed: once(child, "close") };
}

test("four games at once lose no statistics, and end without waiting for their pipes", async () => {
  const folder = scratch({ one: "opera" });
  const games = [1, 2, 3, 4].map(() => start(folder, []));
  for (const { child } of games) child.stdin.write("opera\n".repeat(10));
  await Promise.all(games.map(({ closed }) => closed));
  expect(wordguess(["--stats"], "", folder).stdout).toBe(
    `Games: 4\nWords: 40\nWins: 40 (100%)\nBest score: 1000\nStreak: 40 (best 40)\n\nWords solved on each try:\n  1 | ${"#".repeat(30)} 40\n`,
  );
});

test.skipIf(process.platform === "win32")("Ctrl+C sums up and keeps the statistics", async () => {
  const folder = scratch({ one: "opera" });
  const { child, output, closed } = start(folder, []);
  child.stdin.write("opera\n");
  await expect.poll(output).toContain("Word 2/10");
  child.kill("SIGINT");
  expect([(await closed)[0], output()]).toEqual([0, expect.stringContaining("Final score: 100")]);
  expect(wordguess(["--stats"], "", folder).stdout).toContain("Wins: 1");
});

test.runIf(process.platform === "linux")("a damaged statistics file is set aside with a warning", () => {
  const folder = scratch({ one: "opera" });
  const data = join(folder, "wordguess");
  mkdirSync(data);
  writeFileSync(join(data, "wordguess.statistics.json"), "{oops");
  expect(wordguess(["-l", "one"], "opera", folder).stderr).toMatch(/warning.*damaged/);
  expect(readdirSync(data)).toEqual(["wordguess.statistics.damaged-1.json", "wordguess.statistics.json"]);
  expect(readFileSync(join(data, "wordguess.statistics.damaged-1.json"), "utf8")).toBe("{oops");
});

test("a data folder that cannot be written does not stop play", () => {
  const folder = scratch({ one: "opera" });
  // A file in the folder's place fails for every user, where permissions would not stop root.
  const { status, stdout, stderr } = wordguess(
    ["-l", "one"],
    "opera\nopera",
    folder,
    envFor(join(folder, "one")),
  );
  expect([status, stdout, stderr]).toEqual([
    0,
    expect.stringContaining("Final score: 200"),
    expect.stringMatching(/^wordguess: warning: .*cannot be kept.*\n$/),
  ]);
});

test.each([
  ["--min 6 --num 2"],
  ["--MIN-LEN 6 -W 2"],
  ["-min_len=6 -num-words 2"],
  ["-a6 --word KBBI --n=2"],
])("%s is read as Perl reads it", (flags) => {
  expect(wordguess(flags.split(" ")).stdout).toMatch(/^Word 1\/2:\n[a-z] {2}(_ {2}){5}Your/);
});

test("-? explains the scoring, and an unclear abbreviation is refused by name", () => {
  expect(wordguess(["-?"]).stdout).toContain("20 points a letter");
  expect(wordguess(["--max", "6"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("--max-len or --max-guesses"),
  });
});

test("it says an 8-letter word, and takes British spellings", () => {
  const { stdout } = wordguess(["-a8"], "metre\nmould\ncolour\n");
  expect(stdout.match(/Sorry, not an 8-letter word!/g)).toHaveLength(3);
});

test("a Spanish list needs its language, and then takes any guess", () => {
  const folder = scratch({ es: "araña\nárbol\nniño\nperro" });
  expect(wordguess(["-l", "es"], "", folder).stderr).toMatch(/1 kept, 3 left out.*--language/);
  expect(wordguess(["-l", "es", "--lang", "es", "-b4"], "piña\nniño", folder).stdout).toContain(
    "_  i  ñ  _  Your guess (2/4)? niño\nCorrect",
  );
});
