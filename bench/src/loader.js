import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { loadPuzzleset } from "word-peril-core";
import { formats, pastLimits } from "./files.js";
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
  const text = formats[".peril"](100_000);
  assert.deepEqual(loadPuzzleset(text).puzzleset, bareLoad(text));
  const time = interleaved({ "bare loader": () => bareLoad(text), loadPuzzleset: () => loadPuzzleset(text) });
  printTable(
    "Loading 100,000 puzzles from .peril text",
    Object.entries(time).map(([loader, milliseconds]) => ({
      loader,
      ms: milliseconds.toFixed(1),
      ratio: times(milliseconds / time["bare loader"]),
    })),
  );
}

export function growth() {
  const rows = Object.entries(formats).map(([format, write]) => {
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
