// The directions in which imports may point. Imports of types count too.
const core = "^packages/word-peril-core/src";
const games = "peril|wordguess|cannon";
const layers = ["text", "history", "storage", "board", "lists", games];
const inCore = (folders) => `${core}/(${folders})/`;

export default {
  forbidden: [
    { name: "no-circles", from: {}, to: { circular: true } },
    {
      name: "games-stay-apart",
      from: { path: `^packages/word-peril-(?:core|lit)/src/(${games})/` },
      to: { path: `/src/(${games})/`, pathNot: "/src/$1/" },
    },
    {
      name: "shared-code-knows-no-game",
      from: {
        path: "^packages/word-peril-lit/src/[^/]+/",
        pathNot: `/src/(${games})/|/locales/locale\\.ts$`,
      },
      to: { path: `/src/(${games})/` },
    },
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-looks-down`,
      from: { path: inCore(layer) },
      to: { path: inCore(layers.slice(index + 1).join("|")) },
    })),
    {
      name: "rules-know-no-session",
      from: { path: inCore("peril/game") },
      to: { path: inCore("peril/show|storage") },
    },
    {
      name: "variants-use-the-public-api",
      from: { path: inCore("peril/variants") },
      to: { pathNot: `${core}/(index\\.ts$|peril/variants/)` },
    },
    {
      name: "screens-know-no-controller",
      from: { path: "^packages/word-peril-lit/src/peril/(screens|parts|panels)/" },
      to: { path: "/controllers/|/element\\.ts$" },
    },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: true, exclude: "node_modules|/dist/|/generated/|\\.test\\.ts$" },
};
