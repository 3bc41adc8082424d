// Loads one file in a process of its own, so that its memory can be measured and capped.
import { readFileSync } from "node:fs";
import { GCProfiler, getHeapStatistics } from "node:v8";
import { loadPuzzleset } from "word-peril-core";
import { timed } from "./measure.js";

const bytes = readFileSync(process.argv[2]);
globalThis.gc();
const before = getHeapStatistics().used_heap_size;
const profiler = new GCProfiler();
profiler.start();
let result;
const milliseconds = timed(() => (result = loadPuzzleset(bytes)));
const peaks = profiler.stop().statistics.map(({ beforeGC }) => beforeGC.heapStatistics.usedHeapSize);
const memory = Math.max(getHeapStatistics().used_heap_size, ...peaks) - before;
console.log(JSON.stringify({ milliseconds, memory, code: result.diagnostics[0]?.code, ok: result.ok }));
