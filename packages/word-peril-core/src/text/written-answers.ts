// Parses an answer in which a teacher has written alternatives, such as "big / large" or "(to) run".

// AC/DC, km/h and 1/2 stay whole.
const slashOrSemicolon =
  / \/ |(?<=[\p{L}\p{M}][\p{Ll}\p{M}]\)?) ?\/ ?(?=\(?\p{L}\p{Ll})|(?<=[\p{L}\p{M})]) ?; ?(?=[\p{L}(])/u;
const comma = /(?<=[\p{L}\p{M})]), ?(?=[\p{L}(])/u;
const bracketed = /\(([^()]*)\)/;
const algebra = /[+×÷*=^]|[\d)]\(|\([^)]*\d ?-|- ?\d[^(]*\)/;
const mostBrackets = 3;

/** With and without each part in brackets, the shortest first. */
function withOptionalParts(answer: string, brackets = mostBrackets): string[] {
  if (brackets === 0 || !bracketed.test(answer)) return [answer.replace(/ +/g, " ").trim()];
  return ["", "$1"].flatMap((part) => withOptionalParts(answer.replace(bracketed, part), brackets - 1));
}

const split = (text: string, separator: RegExp): string[] =>
  text.split(new RegExp(`(?:${separator.source})(?![^(]*\\))`, "u"));

/** All that may be typed for an answer, beginning with the answer as it was written. */
export function acceptedFor(written: string, { splitsAtComma = false } = {}): string[] {
  const parts = split(written, slashOrSemicolon).flatMap((part) =>
    splitsAtComma ? split(part, comma) : part,
  );
  const forms = parts.flatMap((part) => {
    const forms = algebra.test(part) ? [part] : withOptionalParts(part);
    // Brackets around the whole, as in (3, 4), are a part of it.
    return forms.includes("") ? part : forms;
  });
  return [...new Set([written, ...forms])];
}
