// The API reference, generated from the packages' source.
import { readFileSync } from "node:fs";
import { dirname, join, relative } from "node:path";
import { Application, Converter } from "typedoc";
import { entry as coreEntries } from "../packages/word-peril-core/rolldown.config.js";

const root = dirname(import.meta.dirname);
const inPackage = (part, file) => join(root, `packages/word-peril-${part}`, file);
const wordEntries = Object.keys(
  JSON.parse(readFileSync(inPackage("words", "package.json"), "utf8")).exports,
).filter((path) => !path.endsWith(".json"));

/** Each name that can be imported, and its source. The elements have a reference of their own. */
const modules = new Map([
  ...Object.entries(coreEntries).map(([name, file]) => [
    name === "index" ? "word-peril-core" : `word-peril-core/${name}`,
    inPackage("core", file),
  ]),
  ...wordEntries.map((path) => [`word-peril-words${path.slice(1)}`, inPackage("words", `src/${path}.ts`)]),
  ["word-peril-server", inPackage("server", "src/index.ts")],
  ["word-peril-cli", inPackage("cli", "src/index.ts")],
]);

/** Writes a page for each module. Returns a function that finds the address of a name that a source file declares. */
export async function writeReference(folder) {
  const app = await Application.bootstrapWithPlugins({
    plugin: ["typedoc-plugin-markdown"],
    entryPoints: [...modules.values()],
    tsconfig: join(import.meta.dirname, "tsconfig.reference.json"),
    out: folder,
    name: "API reference",
    entryFileName: "reference",
    router: "module",
    flattenOutputFiles: true,
    readme: "none",
    logLevel: "Warn",
    // The packages' own type check has done that.
    skipErrorChecking: true,
    disableSources: true,
    excludeInternal: true,
    excludeExternals: true,
    sort: ["source-order"],
    groupOrder: ["Functions", "Variables", "Classes", "*"],
    hidePageHeader: true,
    hideBreadcrumbs: true,
    useCodeBlocks: true,
    formatWithPrettier: true,
    prettierConfigFile: join(import.meta.dirname, "reference.prettierrc.json"),
    expandObjects: true,
    expandParameters: true,
    parametersFormat: "table",
    interfacePropertiesFormat: "table",
    classPropertiesFormat: "table",
    typeAliasPropertiesFormat: "table",
    typeDeclarationFormat: "table",
    tableColumnSettings: { hideInherited: true, hideOverrides: true, hideModifiers: true, hideSources: true },
  });
  const declared = new Map();
  app.converter.on(Converter.EVENT_CREATE_DECLARATION, (context, reflection) => {
    const file = context.getSymbolFromReflection(reflection)?.declarations?.[0].getSourceFile().fileName;
    if (!file) return;
    if (reflection.parent.isProject())
      reflection.name = [...modules].find(([, source]) => relative(source, file) === "")[0];
    else if (reflection.parent.parent?.isProject())
      declared.set(`${relative(root, file)} ${reflection.name}`, reflection);
  });
  let router;
  app.renderer.on("beginRender", () => ({ router } = app.renderer));
  app.renderer.on("endPage", (page) => {
    page.contents = page.contents
      // Each action or command would be headed "Type Literal".
      .replace(/^#+ Type Literal\n\n/gm, "")
      // A function would take the address of a type that differs from it only by a capital.
      .replace(/^(### )(\w+)\(\)$(?=[^]*^### \2$)/gim, "$1$2() function");
  });
  await app.generateOutputs(await app.convert());
  return (file, name) =>
    declared.has(`${file} ${name}`) && router.getFullUrl(declared.get(`${file} ${name}`));
}
