import { cuss } from "cuss";

// Model-written additions: what the English blocklist misses, and Indonesian, which has none on npm.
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

const words = (text) => text.split(/\s+/);

/** A word with its usual endings, which the blocklist lacks. */
function inflections(stem) {
  const bases = [stem, stem + stem.at(-1), stem.replace(/e$/, ""), stem.replace(/y$/, "i")];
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
  return [stem, `${stem}s`, ...bases.flatMap((base) => endings.map((ending) => base + ending))];
}

// Even the list's mildest rating is left out: it holds "kill" as well as "banana".
const english = new Set(
  [...Object.keys(cuss), ...words(moreEnglish)]
    .flatMap((word) => [word, word.replace(/s$/, "")])
    .flatMap(inflections),
);

export const isUnsuitableEnglish = (word) => english.has(word);

const roots = [...words(indonesian), "merkosa", "nyetubuh"].join("|");
const affixed = new RegExp(
  `^(ber|di|ke|me|mem|men|meng|pe|pem|pen|per|ter|se)?(${roots})(an|kan|i)?(nya|mu|ku|lah)?$`,
);

export const isUnsuitableIndonesian = (word) => affixed.test(word) || cuss[word] === 2;
