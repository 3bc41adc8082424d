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
      // src/peril/element.ts is built into dist/index.js, and each other game into a file of its name.
      const game = module.path.split("/").at(-2);
      module.path = `dist/${game === "peril" ? "index" : game}.js`;
      module.exports = module.declarations.flatMap(({ name, tagName }) => [
        { kind: "js", name, declaration: { name, module: module.path } },
        { kind: "custom-element-definition", name: tagName, declaration: { name, module: module.path } },
      ]);
    }
    manifest.modules = manifest.modules
      .filter(({ declarations }) => declarations.length > 0)
      .sort((a, b) => b.path.localeCompare(a.path));
  },
};

export default {
  globs: ["src/**/element.ts", "src/stage/stage-element.ts"],
  outdir: "dist",
  litelement: true,
  packagejson: false,
  plugins: [publicOnly],
};
