// Compiles the .peril schema ahead of time, so that no eval ships.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";

const schema = JSON.parse(
  readFileSync(new URL("../../../schemas/peril.schema.json", import.meta.url), "utf8"),
);
const ajv = new Ajv({ code: { source: true, esm: true }, messages: false, ownProperties: true });
const code = standaloneCode(ajv, ajv.compile(schema));
if (code.includes("require(")) throw new Error("The schema uses a keyword that needs ajv at run time.");

const folder = new URL("../src/lists/generated/", import.meta.url);
mkdirSync(folder, { recursive: true });
writeFileSync(new URL("validate.js", folder), code);
writeFileSync(
  new URL("validate.d.ts", folder),
  "export function validate(data: unknown): data is Record<string, string | Record<string, string[]>>;\n",
);
