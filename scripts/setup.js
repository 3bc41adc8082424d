// Installs and builds whatever has changed since it last did.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { basename } from "node:path";
import { parts, readManifest, updateManifests } from "./manifests.js";

const stamps = "node_modules/.cache/word-peril";

function npm(args, cwd) {
  const { status } = spawnSync(process.execPath, [process.env.npm_execpath, ...args], {
    cwd,
    stdio: "inherit",
  });
  if (status !== 0) process.exit(status ?? 1);
}

function sourcesIn(folder) {
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !/^(node_modules|dist|generated)$|\.test\.ts$|^README/.test(name))
    .flatMap((entry) =>
      entry.isDirectory() ? sourcesIn(`${folder}/${entry.name}`) : `${folder}/${entry.name}`,
    );
}

function digest(files, ...more) {
  const hash = createHash("sha1").update(more.join());
  for (const file of files) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

function unlessDone(name, stamp, output, work) {
  const file = `${stamps}/${name}`;
  if (existsSync(output) && existsSync(file) && readFileSync(file, "utf8") === stamp) return;
  rmSync(file, { force: true });
  work();
  mkdirSync(stamps, { recursive: true });
  writeFileSync(file, stamp);
}

if (updateManifests()) npm(["run", "pnpm", "--", "install", "--no-frozen-lockfile"]);

const folders = [
  ...parts.map((part) => `packages/word-peril-${part}`),
  ...readdirSync("examples").map((name) => `examples/${name}`),
].filter((folder) => existsSync(`${folder}/package.json`));
const installed = digest(["pnpm-lock.yaml", "pnpm-workspace.yaml"], process.version);
unlessDone("install", installed, "node_modules/.pnpm", () =>
  npm(["run", "pnpm", "--", "install", "--frozen-lockfile"]),
);

const built = new Map();
function build(folder) {
  if (built.has(folder)) return built.get(folder);
  const { scripts, dependencies, devDependencies } = readManifest(folder);
  const needed = Object.keys({ ...dependencies, ...devDependencies }).filter((name) =>
    name.startsWith("word-peril-"),
  );
  const stamp = digest(
    [...sourcesIn(folder), ...sourcesIn("schemas"), "tsconfig.base.json"],
    installed,
    ...needed.map((name) => build(`packages/${name}`)),
  );
  if (scripts?.build)
    unlessDone(basename(folder), stamp, `${folder}/dist`, () => npm(["run", "build"], folder));
  return built.set(folder, stamp).get(folder);
}
folders.forEach(build);
