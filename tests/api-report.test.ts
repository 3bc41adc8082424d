// A failure here means that the public API has changed: see docs/promises.md before updating a report.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { inRepo } from "./support/browser.js";
import { run, scratch } from "./support/commands";
import { customElements, manifestOf, modulesOf, packageNames } from "./support/packages.js";

function declarations(packageName, file) {
  const folder = scratch();
  const entry = inRepo(file.replace(/\.js$/, ".d.ts"));
  const config = ExtractorConfig.prepare({
    packageJsonFullPath: inRepo(`packages/${packageName}/package.json`),
    configObject: {
      projectFolder: inRepo(`packages/${packageName}`),
      mainEntryPointFilePath: entry,
      newlineKind: "lf",
      compiler: {
        overrideTsconfig: {
          files: [entry],
          compilerOptions: {
            strict: true,
            target: "ES2022",
            module: "ESNext",
            moduleResolution: "Bundler",
            types: [],
          },
        },
      },
      apiReport: {
        enabled: true,
        reportFileName: "module",
        reportFolder: folder,
        reportTempFolder: folder,
        includeForgottenExports: true,
      },
    },
  });
  Extractor.invoke(config, { localBuild: true, messageCallback: (message) => (message.handled = true) });
  const [, code] = /```ts\n(.*)```/s.exec(readFileSync(join(folder, "module.api.md"), "utf8"));
  return code
    .replace(/^ *\/\/.*\n/gm, "")
    .replace(/\n{3,}/g, "\n\n")
    .trim();
}

test.each(packageNames)("the types of %s are those in its report", async (packageName) => {
  const { exports, bin = {} } = manifestOf(packageName);
  const paths = Object.keys(exports).map((path) => `- \`${packageName}${path.slice(1)}\`\n`);
  const commands = Object.keys(bin).map((name) => `- the command \`${name}\`\n`);
  const sections = modulesOf(packageName).map(
    ({ name, file }) => `\n## ${name}\n\n\`\`\`ts\n${declarations(packageName, file)}\n\`\`\`\n`,
  );
  await expect([`# ${packageName}\n\n`, ...paths, ...commands, ...sections].join("")).toMatchFileSnapshot(
    `../api/${packageName}.md`,
  );
});

const listed = (title, names) =>
  `- ${title}: ${[...new Set(names)]
    .sort()
    .map((name) => `\`${name}\``)
    .join(", ")}\n`;

test("the elements' attributes, events, parts and CSS properties are those in the report", async () => {
  const sections = customElements().map(
    (element) =>
      `\n## ${element.tagName}\n\n` +
      ["attributes", "events", "cssParts", "cssProperties"]
        .map((kind) =>
          listed(
            kind,
            element[kind].map(({ name }) => name),
          ),
        )
        .join(""),
  );
  await expect(`# Elements\n${sections.join("")}`).toMatchFileSnapshot("../api/elements.md");
});

test("the flags that each command accepts are those in the report", { timeout: 180_000 }, async () => {
  const sections = [
    "word-peril check",
    "word-peril convert",
    "word-peril play",
    "word-peril pack",
    "word-peril serve",
    "wordguess",
  ].map((call) => {
    const [name, ...args] = call.split(" ");
    const inHelp = run(name, ["--help"]).stdout.match(/(?<= )--?[a-z][a-z-]*/g);
    // Flags are checked in order, so the last one stops the command before it does anything.
    const isAccepted = (flag) =>
      !run(name, [...args, flag, "--no-such-flag"]).stderr.includes(`Unknown option '${flag}'`);
    return `\n## ${call}\n\n${listed("flags", inHelp.filter(isAccepted))}`;
  });
  await expect(`# Commands\n${sections.join("")}`).toMatchFileSnapshot("../api/commands.md");
});
