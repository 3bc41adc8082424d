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
  "bulleted pairs": (count) => joined(" - ")(count).replace(/^/gm, "•\t"),
  "questions and answers": joined("? "),
  "a Markdown table": (count) => `|Clue|Puzzle|\n|---|---|\n${joined("|")(count).replace(/^|$/gm, "|")}`,
  "one long accented clue": (count) =>
    JSON.stringify({ ["é".repeat(290)]: pairs(count).map(([, text]) => text) }),
};

const almostTooLarge = (unit, start = "") =>
  start + unit.repeat(Math.floor((32 * 2 ** 20 - 100) / unit.length));

export const pastLimits = {
  "33 MiB": () => "a".repeat(33 * 2 ** 20),
  "32 MiB of sheets": () =>
    almostTooLarge("#sheet: a\nabcdefghijklm nopqrstuvwxyz abcdefghijklm nopqrstuvwxyz abc\n"),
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

export const heavy = {
  "16 MiB of CR": () => "\r".repeat(2 ** 24),
  "3,900,000 CRLF": () => "\r\n".repeat(3_900_000),
  "32 MiB of CRLF": () => almostTooLarge("\r\n"),
  "32 MiB of quotes": () => almostTooLarge('"'),
  "7,000,000 quotes in a table": () => `a,b\nc,d\ne,${'"'.repeat(7_000_001)}`,
  "32 MiB of short words": () => almostTooLarge("ab "),
  "32 MiB of accented words": () => "é\u00a0 ".repeat(6_000_000),
  "32 MiB in 200 sheets": () =>
    `#sheet: a\n${"abcdefghijklm nopqrstuvwxyz abcdefghijklm nopqrstuvwxyz abcdefghijklm\n".repeat(2380)}`.repeat(
      200,
    ),
  "32 MiB of headings over rows": () =>
    almostTooLarge("# a\nabcdefghijklm\tnopqrstuvwxyz abcdefghijklm nopqrstuvwxyz abcdefg\n"),
  ...Object.fromEntries(
    Object.entries(formats).map(([name, write]) => [`500,000 puzzles: ${name}`, () => write(500_000)]),
  ),
};
