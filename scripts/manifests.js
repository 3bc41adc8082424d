// From a git URL, npm installs the root package alone, so its manifest must offer all that the packages do.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";

export const parts = readdirSync("packages")
  .filter((name) => name.startsWith("word-peril-"))
  .map((name) => name.slice("word-peril-".length));

/** Where a package's modules are in the root one. */
export const subpathOf = (part) => (part === "core" ? "." : `./${part}`);

export const readManifest = (folder) => JSON.parse(readFileSync(`${folder}/package.json`, "utf8"));

/** For TypeScript's older way of finding modules, which reads no `exports`. */
function typesVersions(exports) {
  const modules = Object.entries(exports).filter(([path]) => !/^\.$|\*|\.json$/.test(path));
  const types = modules.map(([path, target]) => [
    path.slice(2),
    [(target.require ?? target).replace(/\.(c?)js$/, ".d.$1ts")],
  ]);
  return types.length > 0 ? { "*": Object.fromEntries(types) } : undefined;
}

function update(folder, change) {
  const old = readManifest(folder);
  const manifest = { ...old, ...change };
  if (JSON.stringify(manifest) !== JSON.stringify(old))
    writeFileSync(`${folder}/package.json`, `${JSON.stringify(manifest, null, 2)}\n`);
}

/** Writes what follows from each package's own `exports` and `dependencies`. Says whether the root's dependencies changed. */
export function updateManifests() {
  const [exports, needed] = [{}, {}];
  for (const part of parts) {
    const folder = `packages/word-peril-${part}`;
    const manifest = readManifest(folder);
    update(folder, { typesVersions: typesVersions(manifest.exports) });
    for (const [path, target] of Object.entries(manifest.exports))
      if (path !== "./package.json")
        exports[subpathOf(part) + path.slice(1)] = JSON.parse(
          JSON.stringify(target).replaceAll("./dist/", `./dist/${part}/`),
        );
    Object.assign(needed, manifest.dependencies);
  }
  const dependencies = Object.fromEntries(
    Object.entries(needed)
      .filter(([name]) => !name.startsWith("word-peril-"))
      .sort(),
  );
  const hasChanged = JSON.stringify(dependencies) !== JSON.stringify(readManifest(".").dependencies);
  update(".", {
    version: readManifest("packages/word-peril-core").version,
    exports: { ...exports, "./package.json": "./package.json" },
    typesVersions: typesVersions(exports),
    dependencies,
  });
  return hasChanged;
}
