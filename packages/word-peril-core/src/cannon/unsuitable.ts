import { cuss } from "cuss";
import { cuss as spanish } from "cuss/es";
import { cuss as french } from "cuss/fr";
import { cuss as italian } from "cuss/it";
import { cuss as portuguese } from "cuss/pt";

// Model-written additions: what the English blocklist misses, and the languages that it lacks.
const moreEnglish = `abortion anal bestial bigot brothel condom cretin dyke erotic fetish genital genocide grope gypsy harem harlot
  hussy hag hick buxom bosom hump jerk bawdy lewd incest lynch massacre midget molest moron naked negro nude orgasm orgy pervert pimp pubic puberty rape rapist sadism
  sadist semen sexual slave slut smut sperm spastic squaw suicide testes testis torture uterus vagina virgin wench whore`;
const indonesian = `anjing anjir asu babi bacot bajingan banci bangsat bedebah bego bejat bencong berahi berak berengsek birahi biadab bodoh bokong
  bordil brengsek bugil bunuh cabul cina dubur dungu gila goblok gundik homo idiot jablai jahanam jalang jancuk jembut kafir kampret kelamin kemaluan keparat
  kondom kontol lacur laknat lesbi lesbian lonte mampus mani memek mesum negro ngentot onani orgasme pantat payudara pelacur pelir penis perek perkosa
  porno pornografi puting sanggama seks seksi seksual senggama setubuh sial sialan sinting sodomi sperma sundal tahi tai telanjang tetek tolol
  yahudi kasim ganja kokain vagina zakar zina germo mucikari muncikari masturbasi ereksi perawan sange bangke
  alkohol arak bir miras vodka wiski mabuk rokok narkoba heroin opium judi kasino poker lotre selir hamil pipis kencing kentut nafsu mayat jasad budak
  iblis setan siksa racun teror teroris mafia cacat rahim selingkuh gairah bercinta aborsi bikini`;
// These are rude inside any longer word too.
const englishParts =
  /fuck|shit|cunt|nigg[ae]r|whore|slut|bitch|porn|assho|arse(?:ho|d?$|s$)|^wank|jackass|dickh|cocksu|masturb|ejacul|fellat|cunnil|clitor|pa?edophil|sodom|prostitut|copulat|fornicat|genital|scrot|testic|vagin|vulv|phall|^sex(?!t[aeou]|ag)|sexual|erotic|^bastard|buttock|^coit|^damn|goddam|foreplay|libid|^lust(?!e?r)|masochis|sadist|necrophil|^nud[ei]|nympho|obscen|orgias|pubesc|^queer|^retard|^seduc|^slag|^slavery|^sperm|stripper|stripteas|suicid|transvest|^urin|voyeur|hookup/;
const germanParts =
  /fick|fotze|arsch(?!a|e|ie|r|t)|schei(?:ß|ss)|wichs|hure|nutte|schlampe|neger|schwuchtel|pimmel|titte|kack|piss|bums|möse|vögeln|penis|hoden|orgasm|vergewaltig|kanake|zigeuner/;
const endings = [
  "es",
  "ed",
  "ing",
  "er",
  "ers",
  "y",
  "ier",
  "iest",
  "ish",
  "ist",
  "ists",
  "ism",
  "ally",
  "ly",
  "ness",
  "ous",
];

const words = (text: string): string[] => text.split(/\s+/);

/** A word with its usual endings, which the blocklist lacks. */
function inflections(stem: string): string[] {
  const bases = [stem, stem + stem.at(-1), stem.replace(/e$/, ""), stem.replace(/y$/, "i")];
  return [stem, `${stem}s`, ...bases.flatMap((base) => endings.map((ending) => base + ending))];
}

let english: Set<string> | undefined;
let affixed: RegExp | undefined;

const isIn = (list: Record<string, number>, word: string): boolean =>
  [word, word.replace(/s$/, ""), word.replace(/e?s$/, "")].some((form) => Object.hasOwn(list, form));

const checks: Record<string, (word: string) => boolean> = {
  en(word) {
    // Block every rating in the list, because even the mildest has "kill" as well as "banana".
    english ??= new Set(
      [...Object.keys(cuss), ...words(moreEnglish)]
        .flatMap((each) => [each, each.replace(/s$/, "")])
        .flatMap(inflections),
    );
    return english.has(word) || englishParts.test(word);
  },
  id(word) {
    affixed ??= new RegExp(
      `^(ber|di|ke|me|mem|men|meng|pe|pem|pen|per|ter|se)?(${[...words(indonesian), "merkosa", "nyetubuh"].join("|")})(an|kan|i)?(nya|mu|ku|lah)?$`,
    );
    return affixed.test(word) || cuss[word] === 2;
  },
  de: (word) => germanParts.test(word),
  es: (word) => isIn(spanish, word),
  fr: (word) => isIn(french, word),
  it: (word) => isIn(italian, word),
  pt: (word) => isIn(portuguese, word),
};

/**
 * Whether a word in lower case is unfit for children, in one language or in any that is known: `de`, `en`, `es`,
 * `fr`, `id`, `it` and `pt`. It errs on the safe side.
 */
export function isUnsuitable(word: string, language?: string): boolean {
  return Object.entries(checks).some(([code, check]) => (language ?? code) === code && check(word));
}
