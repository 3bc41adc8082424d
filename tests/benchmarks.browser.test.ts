import { expect, test, vi, onTestFinished } from "vitest";
import { agreeingEngines } from "../bench/src/actions.js";
import { playYardstick } from "../bench/src/computers.js";
import { script } from "../bench/src/scripts.js";
import { engineSize, pageSize, partsSize, phoneSize } from "../bench/src/sizes.js";

test("the five functions of a game are at most 8 kB, gzipped", async () => {
  expect(await engineSize()).toBeLessThanOrEqual(8000);
});

// The target is 60 kB: see docs/performance.md.
test("a page plays a .peril file with at most 91 kB of script, gzipped", async () => {
  const bytes = await pageSize();
  // Lit alone is larger than this, so a smaller figure has missed some files.
  expect(bytes).toBeGreaterThan(6000);
  expect(bytes).toBeLessThanOrEqual(91_000);
});

test("the three parts are at most 15 kB, gzipped", async () => {
  const bytes = await partsSize();
  expect(bytes).toBeGreaterThan(6000);
  expect(bytes).toBeLessThanOrEqual(15_000);
});

test("the engines that the benchmarks compare agree with ours", async () => {
  vi.stubEnv("NODE_ENV", "production");
  onTestFinished(() => vi.unstubAllEnvs());
  expect(Object.keys(await agreeingEngines([script(200, 0), script(200, 1)]))).toHaveLength(5);
});

test("against the yardstick, level 1 wins 30 to 65 games in 100, level 3 at least 95, and level 2 is between", () => {
  const [one, two, three] = [1, 2, 3].map((level) => playYardstick(level, 100).wins);
  expect([one >= 30, one <= 65, two > one, three > two, three >= 95], `${[one, two, three]}`).not.toContain(
    false,
  );
});

test("a phone plays with at most 58 kB of script, gzipped", async () => {
  const bytes = await phoneSize();
  expect(bytes).toBeGreaterThan(20_000);
  expect(bytes).toBeLessThanOrEqual(58_000);
});
