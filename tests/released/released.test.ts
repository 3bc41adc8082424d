// The programs beside this file were written against a release. Never edit one: if it fails, mend the product.
import { spawn, spawnSync } from "node:child_process";
import { createRequire } from "node:module";
import { build } from "esbuild";
import { describe, expect, onTestFinished, test } from "vitest";
import { inRepo, readRepoFile } from "../support/browser.js";
import { binary, scratch } from "../support/commands";
import { useBrowser } from "../support/game-page";

const world = useBrowser();

describe("programs written against the first release", () => {
  const folder = "tests/released/release-1";
  const node = (args, input?) => {
    const { stdout, stderr } = spawnSync(process.execPath, args, { cwd: inRepo(folder), input });
    return `${stdout}${stderr}`;
  };
  const compiled = async (file, options) =>
    (await build({ entryPoints: [inRepo(`${folder}/${file}`)], format: "esm", write: false, ...options }))
      .outputFiles[0].text;

  test("they type-check", () => {
    const tsc = createRequire(import.meta.url).resolve("typescript/bin/tsc");
    const flags = "--strict --noEmit --skipLibCheck --target es2023 --module nodenext --types node";
    expect(node([tsc, ...flags.split(" "), "engines.ts", "elements.ts", "signatures.ts"])).toBe("");
  });

  test("the engines run", async () => {
    expect(node(["--input-type=module", "-", scratch()], await compiled("engines.ts"))).toBe("done\n");
  });

  test("the elements run", async () => {
    world.server.put("/elements.js", await compiled("elements.ts", { bundle: true }));
    const page = await world.open(
      world.server.put("/elements.html", '<body><script type="module" src="/elements.js"></script>'),
    );
    await page.waitForFunction(() => "done" in window);
    await expect(page.evaluate(() => window.done)).resolves.toBeUndefined();
  });

  test("the commands take their flags", async () => {
    const cwd = scratch({ "list.csv": "Cosa,niño\nCosa,luna", "words.txt": "kite\nopera" });
    for (const [line, expected] of JSON.parse(readRepoFile(`${folder}/commands.json`))) {
      const [name, ...args] = line.split(" ");
      const env = { XDG_DATA_HOME: cwd, HOME: cwd, LOCALAPPDATA: cwd };
      const command = spawn(process.execPath, [binary(name), ...args], { cwd, env });
      onTestFinished(() => void command.kill());
      command.stdin.on("error", () => undefined).end("kite\n");
      let printed = "";
      const status = await new Promise((ended) => {
        // A server has done its part once it gives its address.
        command.stdout.on("data", (text) => (printed += text).includes("http://127") && ended(0));
        command.on("close", ended);
      });
      expect([status, printed], line).toEqual([0, expect.stringContaining(expected)]);
    }
  });
});
