// VitePress builds a site for one fixed path. This makes it work under any, which it can as all pages stand side by side.
import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, extname, join, relative } from "node:path";
import ts from "typescript";

/** Stands for the site's path until it is known. */
export const base = "/path-of-this-site/";

/** Each text in the script that holds the path has it replaced when the script runs. */
function withPathAtRunTime(script, toRoot) {
  const ends = [];
  function visit(node) {
    const isText = ts.isStringLiteralLike(node) || ts.isTemplateExpression(node);
    if (isText && node.getText().includes(base)) ends.push(node.end);
    else ts.forEachChild(node, visit);
  }
  visit(ts.createSourceFile("script.js", script, ts.ScriptTarget.Latest, true));
  const replace = `.replaceAll("${base}",new URL("${toRoot}",import.meta.url).pathname)`;
  return ends.reduceRight((text, end) => text.slice(0, end) + replace + text.slice(end), script);
}

export function relocate(site) {
  for (const name of readdirSync(site, { recursive: true }).filter((name) => /\.(html|css|js)$/.test(name))) {
    const file = join(site, name);
    const text = readFileSync(file, "utf8");
    if (!text.includes(base)) continue;
    const toRoot = `${relative(dirname(file), site).replaceAll("\\", "/") || "."}/`;
    writeFileSync(
      file,
      extname(name) === ".js" ? withPathAtRunTime(text, toRoot) : text.replaceAll(base, toRoot),
    );
  }
}
