const words = "red blue old new tall tiny quick quiet kite mill barn boat drum lamp road song".split(" ");
const spelled = (number) =>
  number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));

/** Different three-word puzzles, under 20 clues. */
export function pairs(count) {
  return Array.from({ length: count }, (_, index) => [
    `clue ${spelled(Math.floor((index * 20) / count))}`,
    `${words[index % 16]} ${words[(index >> 4) % 16]} ${spelled(index)}`,
  ]);
}

function byClue(count) {
  const clues = {};
  for (const [clue, text] of pairs(count)) (clues[clue] ??= []).push(text);
  return clues;
}

const joined = (separator) => (count) =>
  pairs(count)
    .map((pair) => pair.join(separator))
    .join("\n");
const peril = (count) => JSON.stringify({ Big: byClue(count) }, null, 1);

export const formats = {
  ".peril": peril,
  "JSON with no commas": (count) => peril(count).replaceAll(",", ""),
  "JSON with single quotes, on one line": (count) =>
    JSON.stringify({ Big: byClue(count) }).replaceAll('"', "'"),
  "JSON records": (count) => JSON.stringify(pairs(count).map(([clue, text]) => ({ clue, text }))),
  CSV: joined(","),
  "quoted CSV": (count) => `"${joined('","')(count).replaceAll("\n", '"\r\n"')}"`,
  TSV: joined("\t"),
  "a puzzle a line": (count) =>
    pairs(count)
      .map(([, text]) => text)
      .join("\n"),
  "clue: puzzle": joined(": "),
  headings: (count) =>
    Object.entries(byClue(count))
      .map(([clue, texts]) => `# ${clue}\n${texts.join("\n")}`)
      .join("\n"),
  "alternate lines": joined("\n"),
};

const almostTooLarge = (unit, start = "") =>
  start + unit.repeat(Math.floor((32 * 2 ** 20 - 100) / unit.length));

export const pastLimits = {
  "33 MiB": () => "a".repeat(33 * 2 ** 20),
  "32 MiB of [": () => almostTooLarge("["),
  "32 MiB of nested objects": () => almostTooLarge('{"a":'),
  "32 MiB of one-letter .peril puzzles": () => `${almostTooLarge('"a",', '{"t":{"c":[')}"a"]}}`,
  "32 MiB of unquoted JSON": () => almostTooLarge("a,", '{"t":{"c":['),
  "32 MiB of one-letter lines": () => almostTooLarge("a\n"),
  "32 MiB of two-letter rows": () => almostTooLarge("a,b\r\n"),
  "32 MiB of quoted rows": () => almostTooLarge('"a"\t"b"\n'),
  ...Object.fromEntries(
    Object.entries(formats).map(([name, write]) => [`500,001 puzzles: ${name}`, () => write(500_001)]),
  ),
};
