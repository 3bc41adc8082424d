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
);
