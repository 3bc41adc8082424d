import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{packages,examples}/*/src/**/*.test.ts", "tests/**/*.test.ts"],
    setupFiles: ["tests/support/seed.ts"],
    // The browser tests mostly wait, so even two cores can run two files at once.
    maxWorkers: 2,
    // Only there to end a hang: the longest tests must fit on a slow and busy machine.
    testTimeout: 300_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: Number(process.env.WAIT ?? 30_000), interval: 20 } },
  },
});
