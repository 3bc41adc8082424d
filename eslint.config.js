import js from "@eslint/js";
import globals from "globals";
import typescript from "typescript-eslint";

export default typescript.config(
  { ignores: ["**/dist/", "**/generated/"] },
  js.configs.recommended,
  typescript.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      // A type that is imported as a value pulls its module into the first download.
      "@typescript-eslint/consistent-type-imports": ["error", { fixStyle: "inline-type-imports" }],
      "@typescript-eslint/no-import-type-side-effects": "error",
      eqeqeq: "error",
    },
  },
  {
    files: ["packages/word-peril-core/src/**/*.ts"],
    ignores: ["packages/word-peril-core/src/browser/**"],
    rules: {
      // The rest of the core also runs in Node and in workers.
      "no-restricted-globals": [
        "error",
        ...Object.keys(globals.browser).filter((name) => !(name in globals["shared-node-browser"])),
        "fetch",
        "navigator",
        "localStorage",
        "sessionStorage",
      ],
    },
  },
  {
    files: ["packages/*/src/**/*.ts"],
    // The variants' own folders, and the entry points that hand them to the rest.
    ignores: ["**/*.test.ts", "**/variants/**", "**/index.ts", "packages/word-peril-lit/src/*.ts"],
    rules: {
      "no-restricted-imports": [
        "error",
        {
          patterns: [
            { regex: "/variants(/|$)", message: "Only an entry point may know a built-in variant." },
          ],
        },
      ],
    },
  },
  {
    // Everything that a program's `update` runs. The files that are left out carry out its effects.
    files: [
      "packages/word-peril-core/src/{peril/{game,show,room,variants},wordguess,cannon}/**/*.ts",
      "packages/word-peril-core/src/daily/*.ts",
      "packages/word-peril-core/src/editor/{program,state,edits,snapshot,rows,import-step,preview}.ts",
    ],
    ignores: [
      "**/*.test.ts",
      "**/{session,effects,from-shelf}.ts",
      "**/peril/show/{options,played,puzzle-cache,show-store}.ts",
      "**/peril/room/{host,guest,frames}.ts",
      "**/wordguess/session/{choices,saved-games,statistics}.ts",
      "**/cannon/session/{high-scores,pupil-records}.ts",
      "**/{tries,results}-record.ts",
    ],
    rules: {
      "no-restricted-syntax": [
        "error",
        ...[
          "AwaitExpression, :function[async=true], ImportExpression, CallExpression[callee.property.name='then'], Identifier[name='Promise']:not(TSTypeReference > *)",
          "Identifier[name=/^(setTimeout|setInterval|setImmediate|queueMicrotask|performance|crypto|freshSeed)$/]",
          "MemberExpression[object.name='Date'][property.name='now'], NewExpression[callee.name='Date'][arguments.length=0]",
          "MemberExpression[object.name='Math'][property.name='random']",
          "ImportDeclaration[importKind!='type'][source.value=/(storage|shelf(?!.shelf-list|-list)|runtime|effects|(tries|results|pupil)-records?$|-store$|saved-games)/]",
        ].map((selector) => ({
          selector,
          message:
            "An update is pure. Return an effect or a timer, and take the time and chance from its world.",
        })),
      ],
    },
  },
);
