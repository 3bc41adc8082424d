import { spawn } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { expect, onTestFinished, test } from "vitest";
import { binary, scratch } from "./support/commands";
import { gameOn, useBrowser } from "./support/game-page";

const world = useBrowser();
const files = { "list.csv": "clue,puzzle\nCosa,niño\nLugar,casa\nCosa,luna" };

test("play serves the file's game, to this computer's names only", async () => {
  const server = spawn(
    process.execPath,
    [binary("word-peril"), "play", "list.csv", "--language=es", "--port=0"],
    { cwd: scratch(files) },
  );
  onTestFinished(() => server.kill());
  const [url] = /http:\/\/127\.0\.0\.1:\d+\//.exec(await once(server.stdout, "data"));
  const game = gameOn(await world.open(url));
  await game.shows("LIST 3 puzzles available");
  await game.press("Enter", "Tab", "A", "Enter", "n");
  await game.shows("Ñ");
  const [response] = await once(get(`${url}puzzles.json`, { headers: { host: "other.test" } }), "response");
  expect(response.statusCode).toBe(403);
});
