import { defineConfig } from "vitest/config";

// Apart from `npm test`, because it installs from the registry and builds everything again.
export default defineConfig({
  test: {
    include: ["tests/install/*.check.ts"],
    testTimeout: 300_000,
    hookTimeout: 900_000,
    expect: { poll: { timeout: 30_000, interval: 20 } },
  },
});
