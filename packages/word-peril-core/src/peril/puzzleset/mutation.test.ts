import fc from "fast-check";
import { expect, test } from "vitest";
import { runs } from "../../../../../tests/support/runs.js";
import { readOwnList } from "../../cannon";
import { loadPuzzleset, readList } from "../../index";
import { loadWordList } from "../../wordguess";

const words = ["kettle", "ladder", "anchor", "pillow", "basket", "candle"];
const lines = (write) =>
  words.map((word, index) => write(word, `about ${"uvwxyz"[index]} thing`, index)).join("\n");
const samples = [
  lines((word, clue) => `•\t${word} - ${clue}`),
  lines((word, clue, index) => `${index + 1}. What is ${clue}? ${word}.`),
  lines((word, clue) => `Q: ${clue}\nA: ${word}\n`),
  lines((word, clue) => `${word}\n: ${clue}`),
  `[TOOLS]\n${lines((word, clue) => `${word}:${clue}`)}`,
  `| Term | Meaning |\n|---|---|\n${lines((word, clue) => `| ${word} | ${clue} |`)}`,
  `#separator:tab\n#html:true\n${lines((word, clue) => `${word}\t<b>${clue}</b>`)}`,
  `#sheet: One\nClue\tPuzzle\n${lines((word, clue) => `${clue}\t${word}`)}\n#sheet: Two\nlantern`,
  lines((word, clue) => `"${clue}",${word}`),
];
const junk = fc.constantFrom(...`"',:;|\t\n#?=-*•[]{} `, "", "\n\n", " - ", "&amp;", "\n# x\n", "\n|---|\n");

test("however a list is mangled, every game answers, and no untouched row is lost in silence", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...samples),
      fc.array(fc.tuple(fc.nat(260), fc.nat(2), junk), { maxLength: 4 }),
      (sample, edits) => {
        const text = edits.reduce(
          (old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut),
          sample,
        );
        for (const read of [loadPuzzleset, readOwnList, loadWordList])
          expect(read(text).diagnostics.map(({ code }) => code)).not.toContain("unreadable");
        const { entries, title, diagnostics } = readList(text);
        const kept = JSON.stringify([entries, title]);
        const rows = text.split("\n");
        const isUntouched = (row) => sample.split("\n").includes(row);
        // A message excuses a row only by refusing the file, or by being about that row or its whole column.
        const isAccountedFor = (word, line) =>
          diagnostics.some(
            (each) =>
              each.severity === "error" ||
              each.line === line ||
              each.message.includes(word) ||
              each.code === "extra-cells",
          );
        const lost = words.filter((word) => {
          const line = rows.findIndex((row) => row.includes(word) && isUntouched(row)) + 1;
          return line > 0 && !kept.includes(word) && !isAccountedFor(word, line);
        });
        expect(lost, JSON.stringify([text, diagnostics])).toEqual([]);
      },
    ),
    { numRuns: runs(4000) },
  );
});
