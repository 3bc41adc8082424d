const entries = {
  game: "index",
  ...Object.fromEntries(["board", "letters", "scoreboard"].map((folder) => [folder, "parts"])),
  ...Object.fromEntries(["wheel", "solve", "countdown", "prompt"].map((folder) => [folder, "show-parts"])),
};

/** Keeps the manifest to what a page may use. */
const publicOnly = {
  name: "public-only",
  packageLinkPhase({ customElementsManifest: manifest }) {
    const isPublic = ({ privacy = "public", name, static: isStatic }) =>
      privacy === "public" && !isStatic && !/^#|Callback$/.test(name);
    for (const module of manifest.modules) {
      module.declarations = module.declarations.filter(({ tagName }) => tagName);
      for (const element of module.declarations) {
        element.members = element.members.filter(isPublic);
        element.superclass = { name: "LitElement", package: "lit" };
      }
      // Each element is built into the entry of its folder's name, but for these.
      const folder = module.path.split("/").at(-2);
      module.path = `dist/${entries[folder] ?? folder}.js`;
      module.exports = module.declarations.flatMap(({ name, tagName }) => [
        { kind: "js", name, declaration: { name, module: module.path } },
        { kind: "custom-element-definition", name: tagName, declaration: { name, module: module.path } },
      ]);
    }
    manifest.modules = manifest.modules
      .filter(({ declarations }) => declarations.length > 0)
      .sort(
        (a, b) =>
          b.path.localeCompare(a.path) || a.declarations[0].tagName.localeCompare(b.declarations[0].tagName),
      );
  },
};

export default {
  globs: ["src/**/element.ts", "src/**/*-element.ts"],
  outdir: "dist",
  litelement: true,
  packagejson: false,
  plugins: [publicOnly],
};
