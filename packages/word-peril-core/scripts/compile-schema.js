// Compiles the .peril schema to plain code: at run time, ajv would need `eval`.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import Ajv from "ajv";
import standaloneCode from "ajv/dist/standalone/index.js";

const ajv = new Ajv({ code: { source: true, esm: true }, messages: false });
const validate = ajv.compile(JSON.parse(readFileSync("../../schemas/peril.schema.json", "utf8")));

mkdirSync("src/generated", { recursive: true });
writeFileSync("src/generated/is-valid-peril.js", standaloneCode(ajv, validate));
writeFileSync(
  "src/generated/is-valid-peril.d.ts",
  "export default function isValidPeril(data: unknown): boolean;\n",
);
