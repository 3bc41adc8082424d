import { mergeConfig } from "vitest/config";
import all from "../vitest.config.js";

// The tests that need no browser and start no other program.
export default mergeConfig(all, {
  test: {
    exclude: [
      "**/node_modules/**",
      "**/*.browser.test.ts",
      "tests/{api-report,notices,online,relay*,*-command,*-game}.test.ts",
      "tests/storage/{conformance,file-lock}.test.ts",
    ],
  },
});
