// Puts the notices beside the standalone files, and makes each packed script into the page that a list is packed in.
import { cpSync, readFileSync, rmSync, writeFileSync } from "node:fs";

const notices = readFileSync("THIRD-PARTY-NOTICES.md", "utf8");
const font = readFileSync(
  "node_modules/@fontsource-variable/rubik/files/rubik-latin-wght-normal.woff2",
  "base64",
);
const asText = (text) => text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");

cpSync("THIRD-PARTY-NOTICES.md", "dist/standalone/THIRD-PARTY-NOTICES.md");
for (const [game, title] of Object.entries({
  peril: "Word Peril",
  wordguess: "Wordguess",
  cannon: "Word Cannon",
  homework: "Word Peril",
})) {
  // Either of these would end the script early, or keep it from ending.
  const script = readFileSync(`dist/packed/${game}.js`, "utf8").replace(/<(?=!--|\/script)/gi, "\\x3c");
  rmSync(`dist/packed/${game}.js`);
  writeFileSync(
    `dist/packed/${game}.html`,
    `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="content-security-policy" content="default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; font-src data:; img-src data:">
<title>${title}</title>
<link rel="icon" href="data:,">
<script type="application/json" id="list" data-game="${game}">null</script>
<style>
@font-face { font-family: Rubik; font-weight: 300 900; src: url(data:font/woff2;base64,${font}) }
body { margin: 0; background: #070b24; --word-peril-font: Rubik, system-ui, sans-serif }
main > * { height: 100dvh }
</style>
<pre hidden id="notices">${asText(`${readFileSync("LICENSE", "utf8")}\n${notices}`)}</pre>
<main></main>
<script type="module">${script}</script>
`,
  );
}
