// A failure here means that the public API has changed: see docs/promises.md before updating a report.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { CompilerState, Extractor, ExtractorConfig } from "@microsoft/api-extractor";
import { expect, test } from "vitest";
import { check } from "../packages/word-peril-cli/src/word-peril/check";
import { convert } from "../packages/word-peril-cli/src/word-peril/convert";
import { pack } from "../packages/word-peril-cli/src/word-peril/pack";
import { play } from "../packages/word-peril-cli/src/word-peril/play";
import { serve } from "../packages/word-peril-cli/src/word-peril/serve";
import { inRepo } from "./support/browser.js";
import { run, scratch } from "./support/commands";
import { customElements, manifestOf, modulesOf, packageNames } from "./support/packages.js";

const typesOf = ({ file }) => inRepo(file.replace(/\.js$/, ".d.ts"));

function configFor(packageName, entry, folder) {
  return ExtractorConfig.prepare({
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
}

function declarations(config, folder, compilerState) {
  const messageCallback = (message) => (message.handled = true);
  Extractor.invoke(config, { localBuild: true, compilerState, messageCallback });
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
  const [modules, folder] = [modulesOf(packageName), scratch()];
  const configs = modules.map((module) => configFor(packageName, typesOf(module), folder));
  // Starting the compiler is the slow part, so a package's modules share one.
  const compiler = CompilerState.create(configs[0], { additionalEntryPoints: modules.map(typesOf) });
  const sections = modules.map(
    ({ name }, index) =>
      `\n## ${name}\n\n\`\`\`ts\n${declarations(configs[index], folder, compiler)}\n\`\`\`\n`,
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
            (element[kind] ?? []).map(({ name }) => name),
          ),
        )
        .join(""),
  );
  await expect(`# Elements\n${sections.join("")}`).toMatchFileSnapshot("../api/elements.md");
});

test("the flags that each command accepts are those in the report", async () => {
  const commands = { check, convert, play, pack, serve };
  // A process for each flag of each command would take minutes, so one is started only where it must be.
  const complaint = async (name, command, args) =>
    command && !["--help", "--version", "-h"].includes(args[0])
      ? (async () => commands[command](args))().catch(({ message }) => message)
      : run(name, command ? [command, ...args] : args).stderr;
  let report = "# Commands\n";
  for (const call of [...Object.keys(commands).map((command) => `word-peril ${command}`), "wordguess"]) {
    const [name, command] = call.split(" ");
    const accepted = [];
    for (const flag of run(name, ["--help"]).stdout.match(/(?<= )--?[a-z][a-z-]*/g)) {
      // Flags are checked in order, so the last one stops the command before it does anything.
      const said = await complaint(name, command, [flag, "--no-such-flag"]);
      if (!said.includes(`Unknown option '${flag}'`)) accepted.push(flag);
    }
    report += `\n## ${call}\n\n${listed("flags", accepted)}`;
  }
  await expect(report).toMatchFileSnapshot("../api/commands.md");
});
