import { readFileSync } from "node:fs";
import { loadPuzzleset } from "word-peril-core";
import { createPuzzleServer } from "./server.js";

const [name] = process.argv.slice(2);
if (!name) throw new Error("Name a puzzle file.");
const { puzzleset, diagnostics } = loadPuzzleset(readFileSync(name), { name });
for (const { message } of diagnostics) console.error(message);
if (puzzleset)
  createPuzzleServer(puzzleset).listen(8080, "127.0.0.1", () => console.log("http://127.0.0.1:8080/"));
