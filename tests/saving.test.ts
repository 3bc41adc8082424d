import { expect, test } from "vitest";
import { classOf, raceBytes } from "../bench/src/saving.js";

test("a move late in a race writes at most twice the bytes of an early one", async () => {
  const means = await raceBytes(6);
  expect(means[6] / means[2]).toBeLessThan(2);
});

test("saving a Word Cannon game writes no more among many pupils than for one", async () => {
  const [alone, inClass] = [await classOf(1), await classOf(30)];
  expect((await inClass()) / (await alone())).toBeLessThan(1.1);
});
