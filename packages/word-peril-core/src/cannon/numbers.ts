// A number in digits may be typed in any equal form. Texts here are in lower case.

const small =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const tens = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
const scales = [
  [1e6, "million"],
  [1000, "thousand"],
  [100, "hundred"],
] as const;

const unitSigns =
  /^(?:\p{Sc}|%|[°º] ?[cf]?|[kcdm]?[mgl][23²³]?|km\/h|m\/s|mph|[hsp]|min|mins|hrs?|secs?|in|ft|yd|mi|oz|lbs?)$/u;
const unitNames =
  /^(?:(?:square )?(?:kilo|centi|milli)?(?:met(?:re|er)|gram|lit(?:re|er))|second|minute|hour|day|week|month|year|degree|percent|inch(?:es)?|foot|feet|yard|mile|ounce|pound|pence|dollar|cent|euro)s?$/;
// "3 million" is not 3, even where the question has that word.
const partsOfNumbers =
  /^(?:ten|hundred|thousand|[mb]illion|dozen|hal[fv]e?|third|quarter|\p{L}+(?<!mon)th)s?$/u;

/** "1,000.50" becomes "1000.5". It stays text, so that long numbers stay exact. */
function plainDigits(text: string): string | undefined {
  const isGrouped = /^-?[1-9]\d{0,2}(?:[, ]\d{3})+(?:\.\d+)?$/.test(text);
  const [, sign, whole, fraction] =
    /^(-?)(?=[.,]?\d)0*(\d*)(?:[.,](?=\d)(\d*?)0*)?$/.exec(isGrouped ? text.replace(/[, ]/g, "") : text) ??
    [];
  return whole === undefined ? undefined : `${sign}${whole || 0}${fraction ? `.${fraction}` : ""}`;
}

function inWords(number: number): string {
  if (number < 0) return `minus ${inWords(-number)}`;
  if (number < 20) return small[number]!;
  const [size, name] = scales.find(([size]) => size <= number) ?? [10];
  const count = Math.floor(number / size);
  const first = name ? `${inWords(count)} ${name}` : tens[count - 2]!;
  return number % size === 0 ? first : `${first} ${inWords(number % size)}`;
}

function spells(text: string, digits: string): boolean {
  const words = text
    .replace(/(?:[-, ]|\band\b)+/g, " ")
    .replace(/^(?:a )?(?=hundred|thousand|million)/, "one ");
  return /^-?\d{1,9}$/.test(digits) && words === inWords(Number(digits));
}

/** Whether a text is a unit of measure, or the thing that the question counts, as in "8 legs". */
function isUnit(text: string, question: string): boolean {
  const isCounted = text.length > 2 && !partsOfNumbers.test(text) && question.split(/\P{L}+/u).includes(text);
  return isCounted || unitSigns.test(text) || unitNames.test(text);
}

/** Whether `answer` is a number in digits and `typed` is the same number, with or without its unit or currency sign. */
export function isSameNumber(typed: string, answer: string, question: string): boolean {
  const [, currency = "", number = "", unit = ""] =
    /^(\p{Sc}?) ?(-?[\d., ]*\d) ?([\p{L}\p{Sc}%°].*)?$/u.exec(answer) ?? [];
  const digits = plainDigits(number);
  if (!digits) return false;
  // A keyboard may have no ° or ².
  const written = [unit, unit.normalize("NFKC"), unit.replace(/° ?(?=.)/, "")].find((form) =>
    typed.endsWith(form),
  );
  if (written === undefined && !isUnit(unit, question)) return false;
  const given = typed
    .slice(0, typed.length - (written?.length ?? 0))
    .replace(currency, "")
    .trim();
  // Copying "twelve" from the question does not show that it is 12.
  return (
    plainDigits(given) === digits || (spells(given, digits) && !new RegExp(`\\b${given}\\b`).test(question))
  );
}
