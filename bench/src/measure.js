export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];
export const times = (ratio) => `${ratio.toFixed(ratio < 10 ? 2 : 0)} ×`;

export function timed(job) {
  const start = performance.now();
  job();
  return performance.now() - start;
}

/** A quick job runs over and over, so that the garbage of the job before it does not count for much. */
function sample(job) {
  let [runs, total] = [0, 0];
  for (; total < 150; runs++) total += timed(job);
  return total / runs;
}

/** The median milliseconds of each job. They take turns, so that a slow spell hits them all alike. */
export function interleaved(jobs, rounds = 21) {
  const samples = Object.fromEntries(Object.keys(jobs).map((name) => [name, []]));
  for (let round = -3; round < rounds; round++) {
    for (const [name, job] of Object.entries(jobs)) {
      const elapsed = sample(job);
      if (round >= 0) samples[name].push(elapsed);
    }
  }
  return Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));
}

export function printTable(title, rows) {
  const lines = [Object.keys(rows[0]), Object.keys(rows[0]).map(() => "---"), ...rows.map(Object.values)];
  console.log(`\n## ${title}\n\n${lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n")}`);
}

/** Numbers from 0 to 1, the same for the same seed. */
export function seeded(seed) {
  let state = seed * 7919 + 1;
  return () => (state = (state * 48271) % 2147483647) / 2147483647;
}
