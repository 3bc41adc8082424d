import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadPuzzleset } from "word-peril-core";
import { formats, heavy, pairs, pastLimits } from "./files.js";
import { officeFormats } from "./office-files.js";
import { interleaved, printTable, times } from "./measure.js";

function loadAlone(text) {
  const folder = mkdtempSync(join(tmpdir(), "word-peril-"));
  try {
    writeFileSync(join(folder, "list"), text);
    const args = [
      "--expose-gc",
      "--max-old-space-size=512",
      join(import.meta.dirname, "load-once.js"),
      join(folder, "list"),
    ];
    return JSON.parse(execFileSync(process.execPath, args));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

function bareLoad(text) {
  const [[title, clues]] = Object.entries(JSON.parse(text));
  const puzzles = [];
  for (const [written, texts] of Object.entries(clues)) {
    const clue = written.toUpperCase();
    for (const each of new Set(texts.map((one) => one.toUpperCase()))) puzzles.push({ clue, text: each });
  }
  return { title: title.toUpperCase(), puzzles };
}

export function load() {
  const phrases = pairs(100_000).map(([, text]) => `the ${text} again`);
  const files = {
    "under 20 clues": formats[".peril"](100_000),
    "five-word phrases under one": JSON.stringify({ Big: { phrase: phrases } }, null, 1),
  };
  const rows = Object.entries(files).map(([puzzles, text]) => {
    assert.deepEqual(loadPuzzleset(text).puzzleset, bareLoad(text));
    const { bare, ours } = interleaved({ bare: () => bareLoad(text), ours: () => loadPuzzleset(text) });
    return { puzzles, ms: ours.toFixed(1), "against the bare loader": times(ours / bare) };
  });
  printTable("Loading 100,000 puzzles from .peril text", rows);
}

export function growth() {
  const rows = Object.entries({ ...formats, ...officeFormats }).map(([format, write]) => {
    const [small, large] = [write(10_000), write(100_000)];
    assert.equal(loadPuzzleset(large).puzzleset.puzzles.length, 100_000, format);
    // Ten small files a sample, all kept, so that both sides pay for collecting garbage alike.
    const time = interleaved(
      {
        small: () => Array.from({ length: 10 }, () => loadPuzzleset(small)),
        large: () => loadPuzzleset(large),
      },
      7,
    );
    const memory = loadAlone(large).memory / loadAlone(small).memory;
    return {
      format,
      "ms at 100,000": time.large.toFixed(0),
      time: times((time.large / time.small) * 10),
      "peak heap": times(memory),
    };
  });
  printTable("100,000 puzzles against 10,000", rows);
}

export function limits() {
  const rows = Object.entries(pastLimits).map(([input, write]) => {
    const { ok, code, milliseconds } = loadAlone(write());
    assert.equal(ok, false, input);
    return { input, "refused as": code, ms: milliseconds.toFixed(0) };
  });
  printTable("Refusals under a 512 MB heap", rows);
}

export function heap() {
  const rows = Object.entries(heavy).map(([input, write]) => {
    const { ok, code, milliseconds } = loadAlone(write());
    return { input, result: ok ? "loaded" : code, ms: milliseconds.toFixed(0) };
  });
  printTable("Within the limit on size, under a 512 MB heap", rows);
}
