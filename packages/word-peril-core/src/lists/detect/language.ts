import { languageOf } from "../../text/languages";
import { hasLetter } from "../../text/letters";
import { note } from "../../text/note";
import type { Found, Warn } from "../entries";
import { sampleOf } from "../grid/likeness";

const isGreekOrCyrillic = (text: string): boolean => /[Ͱ-ԯἀ-῿]/.test(text);

// For each Latin alphabet with extra letters: those that identify it, and the others that it uses.
const lettersOfLanguages: [code: string, telling: string, others: string][] = [
  ["es", "ñ¿¡", "áéíóúü"],
  ["de", "äöüß", "é"],
  ["sv", "åäö", "é"],
  ["fi", "äö", "åšž"],
  ["da", "æøå", "é"],
  ["no", "æøå", "éèô"],
  ["pl", "ąćęłńśźż", "ó"],
  ["tr", "ğış\u0307", "çöüâîû"],
  ["hr", "čćđšž", ""],
  ["cs", "čďěňřšťůýž", "áéíóú"],
  ["sk", "äčďĺľňŕšťýž", "áéíóúô"],
  ["hu", "öüőű", "áéíóú"],
  ["ro", "ășțşţ", "âî"],
];

// In a list this short, one accented word can suggest a language. In a longer one it is probably a
// loan word.
const shortList = 100;

/**
 * The languages that the accented letters suggest, likeliest first. `isClear` needs more than a
 * loan word or two.
 */
function byAccents(texts: string[]): { code: string; isClear: boolean }[] {
  const accented = texts
    .map((text) => text.toLowerCase().match(/(?![a-z])[\p{L}\p{M}¿¡]/gu))
    .filter((letters) => letters !== null);
  const scored = lettersOfLanguages.map(([code, telling, others]) => {
    const own = accented.filter((letters) => letters.every((each) => (telling + others).includes(each)));
    return {
      code,
      own: own.length,
      told: own.filter((letters) => letters.some((each) => telling.includes(each))).length,
    };
  });
  return scored
    .filter(({ told }) => told > 0 && (texts.length <= shortList || told >= texts.length * 0.05))
    .sort((a, b) => b.own - a.own)
    .map(({ code, own, told }) => ({
      code,
      isClear: told + own >= 4 && own >= Math.max(accented.length * 0.8, texts.length * 0.1),
    }));
}

/**
 * Guesses the language from the answers' letters, or else from the header. It warns if the answers
 * have letters that only another alphabet covers.
 */
export function detectLanguage({ entries, headerLanguage = "en" }: Found, warn?: Warn): string {
  const sample = sampleOf(entries).filter(({ text }) => hasLetter(text.slice(0, 100)));
  const texts = sample.map(({ text }) => text.slice(0, 100).normalize());
  const named = languageOf(headerLanguage);
  const others = texts.filter(isGreekOrCyrillic);
  if (others.length > 0 && others.length * 2 >= texts.length) {
    const letters = [...others.join("").toLocaleUpperCase("el")];
    const codes = [named.code, "ru", "uk", "el"];
    const held = codes.map(
      (code) => letters.filter((letter) => languageOf(code).letters.includes(letter)).length,
    );
    return codes[held.indexOf(Math.max(...held))]!;
  }
  const likely = byAccents(texts);
  const clear =
    likely.find(({ code, isClear }) => isClear && code === named.code) ??
    likely.find(({ isClear }) => isClear);
  const { code, letters: own } = languageOf(
    clear?.code ?? (isGreekOrCyrillic(named.letters) ? "en" : named.code),
  );
  const lacked = [...new Set(texts.join("").toUpperCase())].filter((letter) => !own.includes(letter));
  const richer = likely.filter((other) =>
    lacked.some((letter) => languageOf(other.code).letters.includes(letter)),
  );
  // If the letters support the chosen language, offer another only if the evidence for it is clear.
  const offered = richer.filter(({ isClear }) => isClear || !likely.some((each) => each.code === code));
  const letters = lacked.filter((letter) =>
    offered.some((other) => languageOf(other.code).letters.includes(letter)),
  );
  if (offered.length > 0)
    warn?.(
      note("assumed-language", 'The alphabet of "{language}" was used, which lacks {letters}.', {
        language: code,
        letters: letters.join(" "),
      }),
      sample[texts.findIndex((text) => text.toUpperCase().includes(letters[0]!))]!.at,
      ...offered.map((other) => ({ language: other.code })),
    );
  return code;
}
