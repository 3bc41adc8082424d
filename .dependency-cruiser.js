// The directions in which imports may point. Imports of types count too.
const core = "^packages/word-peril-core/src";
const games = "peril|wordguess|cannon";
const layers = [
  "text",
  "history",
  "storage",
  "results",
  "daily",
  "board",
  "lists",
  "session",
  "shelf",
  games,
  "editor|browser",
  "homework",
];
const inCore = (folders) => `${core}/(${folders})/`;

export default {
  forbidden: [
    { name: "no-circles", from: {}, to: { circular: true } },
    {
      name: "games-stay-apart",
      from: { path: `^packages/word-peril-core/src/(${games})/` },
      to: { path: `/src/(${games})/`, pathNot: "/src/$1/" },
    },
    {
      name: "shared-code-knows-no-game",
      from: {
        path: "^packages/word-peril-lit/src/(controllers|stage|editor|locales)/",
      },
      to: { path: "/src/elements/" },
    },
    ...layers.slice(0, -1).map((layer, index) => ({
      name: `${layer}-looks-down`,
      from: { path: inCore(layer) },
      to: { path: inCore(layers.slice(index + 1).join("|")) },
    })),
    {
      // Only the `read` files join the reader's steps: decode, cut into sheets, detect and apply.
      name: "reader-steps-stay-apart",
      from: { path: `${core}/lists/(bytes|office|json|grid|detect|apply)/` },
      to: { path: `${core}/lists/(sheets/|detect/|apply/|read)`, pathNot: "/lists/$1/" },
    },
    {
      name: "sheets-make-no-entries",
      from: { path: `${core}/lists/sheets/` },
      to: { path: `${core}/lists/(apply/|read|detect/(table|columns))` },
    },
    {
      name: "rules-know-no-session",
      from: { path: inCore("peril/game") },
      to: { path: inCore("peril/show|storage") },
    },
    {
      name: "variants-use-the-public-api",
      from: { path: inCore("peril/variants") },
      to: { pathNot: `${core}/(index\\.ts$|peril/variants/|peril/computer/thinking|peril/game/programme)` },
    },
    {
      name: "screens-know-no-element",
      from: { path: "^packages/word-peril-lit/src/elements/[^/]+/(screens|dialogs|template)" },
      to: { path: "/element\\.ts$" },
    },
  ].map((rule) => ({ ...rule, severity: "error" })),
  options: { tsPreCompilationDeps: true, exclude: "node_modules|/dist/|/generated/|\\.test\\.ts$" },
};
