// Node 20 decodes Windows-1252 as Latin-1, which has control characters in these places.
const windows1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

export function decodeWith(decoder: TextDecoder, bytes: Uint8Array): string {
  const text = decoder.decode(bytes);
  if (decoder.encoding !== "windows-1252") return text;
  return text.replace(/[\x80-\x9f]/g, (control) => windows1252[control.charCodeAt(0) - 0x80]!);
}

// For each language, its code page and the letters beyond ASCII that it uses often, then now and then.
const habits: [language: string, page: number, common: string, rare: string][] = [
  ["fr", 1252, "éèàçê", "âîôûùëïœü"],
  ["de", 1252, "äöüß", "é"],
  ["es", 1252, "áéíóúñ¿¡", "ü"],
  ["pt", 1252, "ãçáéíóêõ", "âôúà"],
  ["it", 1252, "àèìòù", "é"],
  ["en", 1252, "", "àáâãäåæçèéêëìíîïñòóôõöøùúûüßœ"],
  ["pl", 1250, "ąćęłńóśźż", ""],
  ["tr", 1254, "çğıİöşü", "âîû"],
  ["ru", 1251, "оеаинтсрвлкмдпуяыь", "гзбчйхжшюцщэфъё"],
  ["uk", 1251, "оаниівтерсклудмпяь", "збгчхцїжйюєшщфґ"],
  ["el", 1253, "αοιετσνηυρπκμλςάέίόή", "ωγδχθφβξζψύώϊϋΐ"],
];

function score(text: string, common: string, rare: string): number {
  let total = 0;
  for (const [word] of text.matchAll(/[A-Za-z\x80-\uffff]+/g)) {
    const others = word.replace(/[A-Za-z‘’“”„«»–—…\xa0]/g, "");
    const hasAscii = /[a-z]/i.test(word);
    // A word is not half Latin and half Cyrillic, and a Latin word is not all accents.
    const isImplausible = /[Ͱ-ԯ]/.test(others) ? hasAscii : !hasAscii && others.length > 2;
    for (const character of others) {
      const letter = character === "İ" ? character : character.toLowerCase();
      if (
        isImplausible ||
        (letter === "ς" && !others.endsWith(character)) ||
        (letter === "¿" && !word.startsWith(letter))
      )
        total -= 1;
      else total += common.includes(letter) ? 3 : rare.includes(letter) ? 2 : -1;
    }
  }
  return total;
}

/** The Windows code page in which some bytes read most like one of the built-in languages. */
export function guessCodePage(bytes: Uint8Array, language?: string): string {
  const named = habits.find(([code]) => code === language);
  if (named) return `windows-${named[1]}`;
  const from = Math.max(0, bytes.findIndex((byte) => byte > 127) - 20);
  const sample = bytes.subarray(from, from + 32_768);
  const scores = habits.map(([, page, common, rare]) =>
    score(decodeWith(new TextDecoder(`windows-${page}`), sample), common, rare),
  );
  return `windows-${habits[scores.indexOf(Math.max(...scores))]![1]}`;
}
