export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 0)} ×`;

export function timed(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** The median milliseconds of each job. They take turns, so that a slow spell hits them all alike. */
export function interleaved(jobs, rounds = 21) {
  const samples = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -3; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const elapsed = timed(job);
      if (round >= 0) samples[name].push(elapsed);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}

export function printTable(title, rows) {
  const lines = [Object.keys(rows[0]), Object.keys(rows[0]).map(() => "---"), ...rows.map(Object.values)];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}
