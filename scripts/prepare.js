// From a git URL, npm installs the root package alone. This builds the packages into it, as dist/.
import { execSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { parts, subpathOf } from "./manifests.js";

const { npm_config_user_agent: caller = "", _PACOTE_NO_PREPARE_: willRunAgain } = process.env;
// pnpm runs this while it sets up a checkout. npm runs it on fetching the tools, then again before packing.
if (caller.startsWith("pnpm") || willRunAgain) process.exit();

// The tools belong in this folder, whatever the outer `npm install` was told.
const isOuterOption = (name) =>
  /^(npm_config_(global|location|prefix|omit|production)|NODE_ENV)$/i.test(name);
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !isOuterOption(name)));
for (const command of ["install --frozen-lockfile --filter=word-peril*", "--filter=word-peril-* run build"])
  execSync(`npm run pnpm -- ${command}`, { env, stdio: ["ignore", 2, 2] });

rmSync("dist", { recursive: true, force: true });
for (const name of parts) {
  cpSync(`packages/word-peril-${name}/dist`, `dist/${name}`, { recursive: true });
  cpSync(`packages/word-peril-${name}/THIRD-PARTY-NOTICES.md`, `dist/${name}/THIRD-PARTY-NOTICES.md`);
}
for (const file of readdirSync("dist", { recursive: true }).filter((name) => /\.c?[jt]s$/.test(name))) {
  const path = join("dist", file);
  const imports = new RegExp(`(?<=["'\`])word-peril-(${parts.join("|")})(?=["'\`/])`, "g");
  writeFileSync(
    path,
    readFileSync(path, "utf8").replace(imports, (_, name) => `word-peril${subpathOf(name).slice(1)}`),
  );
}
