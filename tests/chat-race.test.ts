import { expect, test } from "vitest";
import { playInChat } from "../examples/chat-race/game.js";
import { mockChat } from "../examples/chat-race/mock-chat.js";
import { drivenClock } from "./support/driven-clock.js";

test("200 viewers race through three puzzles in a chat", async () => {
  const [clock, lines, answers] = [drivenClock(), [], ["paper plane", "water slide", "light house"]];
  let seed = 1;
  const random = () => (seed = (seed * 16807) % 2147483647) / 2147483647;
  const chat = mockChat({ viewers: 200, answers, random, print: (line) => lines.push(line) });
  const ended = playInChat(chat, {
    ...clock,
    random,
    puzzleset: { title: "T", puzzles: answers.map((text) => ({ clue: "Thing", text })) },
  });
  await clock.pass(3 * 48_001);
  const { players, leaders } = await ended;
  expect([players.length, lines[0], lines.filter((line) => line.startsWith("It was")).length]).toEqual([
    200,
    "THING: _____ _____",
    3,
  ]);
  expect(players.filter(({ score }) => score > 0).length).toBeGreaterThan(100);
  expect(lines.at(-1)).toContain(`1. ${players[leaders[0]].name} ${players[leaders[0]].score}, `);
});
