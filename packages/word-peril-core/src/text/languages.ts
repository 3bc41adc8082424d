/** The letters that can be guessed, as the used-letter board shows them. */
export interface Alphabet {
  readonly vowels: readonly string[];
  readonly consonants: readonly string[];
}

export interface Language {
  readonly code: string;
  /** Every letter, in the language's own order. */
  readonly letters: string;
  readonly alphabet: Alphabet;
  /** Matches any character but these letters, spaces, digits and plain punctuation. */
  readonly foreign: RegExp;
  /** A cache for `letterNamed`, from a typed character to its letter. */
  readonly named: Map<string, string>;
  /** How "&" is read aloud. */
  readonly and: readonly string[];
}

const latin = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

// Every Latin alphabet keeps all of A to Z, so that names and loan words stay playable.
const rows: Record<string, [letters: string, vowels: string, and: string]> = {
  en: [latin, "AEIOU", "AND"],
  es: ["ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU", "Y E"],
  de: [`${latin}ÄÖÜ`, "AEIOUÄÖÜ", "UND"],
  fr: [latin, "AEIOUY", "ET"],
  it: [latin, "AEIOU", "E ED"],
  pt: [latin, "AEIOU", "E"],
  nl: [latin, "AEIOU", "EN"],
  pl: ["AĄBCĆDEĘFGHIJKLŁMNŃOÓPQRSŚTUVWXYZŹŻ", "AĄEĘIOÓUY", "I"],
  tr: ["ABCÇDEFGĞHIİJKLMNOÖPQRSŞTUÜVWXYZ", "AEIİOÖUÜ", "VE"],
  id: [latin, "AEIOU", "DAN"],
  sv: [`${latin}ÅÄÖ`, "AEIOUYÅÄÖ", "OCH"],
  da: [`${latin}ÆØÅ`, "AEIOUYÆØÅ", "OG"],
  no: [`${latin}ÆØÅ`, "AEIOUYÆØÅ", "OG"],
  fi: [`${latin}ÅÄÖ`, "AEIOUYÅÄÖ", "JA"],
  cs: ["AÁBCČDĎEÉĚFGHIÍJKLMNŇOÓPQRŘSŠTŤUÚŮVWXYÝZŽ", "AÁEÉĚIÍOÓUÚŮYÝ", "A"],
  sk: ["AÁÄBCČDĎEÉFGHIÍJKLĹĽMNŇOÓÔPQRŔSŠTŤUÚVWXYÝZŽ", "AÁÄEÉIÍOÓÔUÚYÝ", "A"],
  hu: ["AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ", "AÁEÉIÍOÓÖŐUÚÜŰ", "ÉS"],
  ro: ["AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", "AĂÂEIÎOU", "ȘI"],
  hr: ["ABCČĆDĐEFGHIJKLMNOPQRSŠTUVWXYZŽ", "AEIOU", "I"],
  ru: ["АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕЁИОУЫЭЮЯ", "И"],
  uk: ["АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "АЕЄИІЇОУЮЯ", "І Й ТА"],
  el: ["ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", "ΚΑΙ"],
};

const languages = new Map<string, Language>(
  Object.entries(rows).map(([code, [letters, vowels, and]]) => {
    const alphabet = {
      vowels: [...vowels],
      consonants: [...letters].filter((letter) => !vowels.includes(letter)),
    };
    return [
      code,
      {
        code,
        letters,
        alphabet,
        foreign: new RegExp(`[^ -@${letters}]`),
        named: new Map(),
        and: ["AND", ...and.split(" ")],
      },
    ];
  }),
);

/** The languages that have an alphabet, as BCP 47 codes. */
export const languageCodes: readonly string[] = /* @__PURE__ */ Object.freeze(
  /* @__PURE__ */ Object.keys(rows),
);

export function findLanguage(tag: string): Language | undefined {
  return (
    languages.get(tag) ??
    languages.get(
      tag
        .trim()
        .toLowerCase()
        .split(/[-_]/)[0]!
        .replace(/^n[bn]$/, "no"),
    )
  );
}

/** A tag with no alphabet of its own plays with the English one. */
export function languageOf(tag = "en"): Language {
  return findLanguage(tag) ?? languages.get("en")!;
}

export const languageWith = ({ vowels, consonants }: Alphabet): Language =>
  languageCodes
    .map((code) => languageOf(code))
    .find(({ alphabet }) => `${alphabet.vowels}${alphabet.consonants}` === `${vowels}${consonants}`) ??
  languageOf();
