import { readRepoFile } from "./browser.js";

export const packageNames = ["core", "lit", "words", "cli", "server"].map((name) => `word-peril-${name}`);

export const manifestOf = (name) => JSON.parse(readRepoFile(`packages/${name}/package.json`));

/** A package's modules, as the name that users import and the built ES module. */
export function modulesOf(name) {
  return Object.entries(manifestOf(name).exports)
    .filter(([path]) => !/\*|\.json$/.test(path))
    .map(([path, target]) => ({
      name: name + path.slice(1),
      file: `packages/${name}/${(target.import ?? target).slice(2)}`,
    }));
}

/** The entries of `custom-elements.json`. */
export const customElements = () =>
  JSON.parse(readRepoFile("packages/word-peril-lit/dist/custom-elements.json")).modules.flatMap(
    ({ declarations }) => declarations,
  );
