import { tidy } from "../../text/capitalise";
import { languageCodes } from "../../text/languages";
import type { ListEntry } from "../entries";

// When a table has several columns for clues, or for puzzles, the earlier kind wins.
const clueKinds = ["clue", "category", "topic", "question", "hint", "meaning", "back"] as const;
const puzzleKinds = ["puzzle", "answer", "solution", "phrase", "word", "term", "front"] as const;
const kinds = [...clueKinds, ...puzzleKinds] as const;
type Kind = (typeof kinds)[number];

// Each language's column names, in the order of `kinds`, with "|" between the kinds.
const namesByLanguage = {
  en: "clue clues|category categories|topic topics theme|question questions|hint hints|definition definitions meaning meanings description|back|puzzle puzzles|answer answers correctanswer rightanswer correct correctindex answerindex correctoption|solution solutions|phrase phrases|word words spellingword spellingwords vocabulary|text term terms keyterm keyterms keyword|front",
  es: "pista pistas|categoría|tema|pregunta preguntas||definición definiciones significado|reverso|acertijo|respuesta respuestas|solución|frase frases|palabra palabras|término términos|anverso",
  de: "hinweis|kategorie rubrik|thema|frage fragen|tipp|definition bedeutung erklärung|rückseite|rätsel|antwort antworten|lösung|satz|wort wörter|begriff|vorderseite",
  fr: "indice|catégorie|thème sujet|question||définition signification|verso|énigme|réponse|solution|phrase|mot mots|terme|recto",
  it: "indizio|categoria|tema argomento|domanda|suggerimento|definizione significato||enigma|risposta|soluzione|frase frasi|parola parole|termine|",
  pt: "pista|categoria|tema assunto|pergunta|dica|definição significado||enigma|resposta|solução|frase|palavra|termo|",
  nl: "aanwijzing|categorie|thema onderwerp|vraag||definitie betekenis||puzzel raadsel|antwoord|oplossing|zin|woord|begrip|",
  pl: "wskazówka|kategoria|temat|pytanie|podpowiedź|definicja znaczenie||zagadka hasło|odpowiedź|rozwiązanie|fraza|słowo|pojęcie|",
  tr: "ipucu|kategori|konu|soru||tanım anlam||bulmaca|cevap yanıt|çözüm|ifade|kelime sözcük|terim|",
  id: "petunjuk|kategori|topik|pertanyaan||definisi arti||teka-teki|jawaban|solusi|frasa|kata|istilah|",
  sv: "ledtråd|kategori|ämne|fråga||betydelse förklaring||gåta|svar|lösning|fras|ord|begrepp",
  da: "ledetråd|kategori|emne|spørgsmål||betydning||gåde|svar|løsning|sætning|ord|begreb",
  no: "ledetråd|kategori|emne|spørsmål||betydning||gåte|svar|løsning|setning|ord|begrep",
  fi: "vihje|kategoria|aihe|kysymys||määritelmä merkitys||arvoitus|vastaus|ratkaisu|lause|sana|käsite",
  cs: "nápověda|kategorie|téma|otázka||definice význam||hádanka|odpověď|řešení|fráze|slovo|pojem",
  sk: "nápoveda|kategória|téma|otázka||definícia význam||hádanka|odpoveď|riešenie|fráza|slovo|pojem",
  hu: "segítség|kategória|téma|kérdés||meghatározás jelentés||rejtvény|válasz|megoldás|kifejezés|szó|fogalom",
  ro: "indiciu|categorie|temă|întrebare||definiție||ghicitoare|răspuns|soluție|expresie|cuvânt|termen",
  hr: "trag|kategorija|tema|pitanje||definicija značenje||zagonetka|odgovor|rješenje|fraza|riječ|pojam",
  ru: "подсказка|категория|тема|вопрос||определение значение||загадка|ответ|решение|фраза|слово|термин|",
  uk: "підказка|категорія|тема|питання запитання||визначення значення||загадка|відповідь|рішення розв'язок|фраза|слово|термін|",
  el: "στοιχείο|κατηγορία|θέμα|ερώτηση|υπόδειξη|ορισμός||γρίφος|απάντηση|λύση|φράση|λέξη|όρος|",
};

interface Name {
  kind: Kind;
  language: string;
  spelling: string;
}

const bare = (name: string): string => tidy(name).toUpperCase().normalize("NFD").replace(/\P{L}/gu, "");

let known: Map<string, Name[]> | undefined;

function lookUp(name: string): Name[] {
  if (!known) {
    known = new Map();
    for (const [language, groups] of Object.entries(namesByLanguage))
      for (const [index, group] of groups.split("|").entries())
        for (const spelling of group.split(" ").filter(Boolean))
          known.set(bare(spelling), [
            ...(known.get(bare(spelling)) ?? []),
            { kind: kinds[index]!, language, spelling },
          ]);
  }
  if (name.length > 40 || /^\W*\d|\d\W*$/.test(name)) return [];
  // "Puzzle text", "category_name" and "Answer (required)" name a column too.
  return known.get(bare(name)) ?? known.get(bare(name.replace(/[ _-]?(text|name|\(.*\))\s*$/i, ""))) ?? [];
}

export const kindOf = (name = ""): Kind | undefined => lookUp(name)[0]?.kind;

export const namesClues = (name: string): boolean => clueKinds.some((kind) => kind === kindOf(name));
export const namesPuzzles = (name: string): boolean => puzzleKinds.some((kind) => kind === kindOf(name));

/** A column's name without a remark, as in "Answer 1 - max 75 characters". "Question #" only numbers the rows. */
export function withoutRemark(name: string): string {
  const stem = name
    .slice(0, 200)
    .normalize("NFKC")
    .split(/\s*\(|\s[-–]\s/)[0]!;
  if (!kindOf(stem.replace(/ \d$/, ""))) return name;
  return /#\s*$/.test(stem) ? "#" : stem;
}

let languages: Map<string, string> | undefined;

/** The language that a word names, in any language that has an alphabet. */
export function languageNamed(name: string): string | undefined {
  const codes = [...languageCodes, "la", "zh", "ja", "ko", "vi", "ar", "he", "hi"];
  languages ??= new Map(
    languageCodes.flatMap((speaker) => {
      const names = new Intl.DisplayNames(speaker, { type: "language" });
      return codes.map((code): [string, string] => [bare(names.of(code)!), code]);
    }),
  );
  return name.length > 40 ? undefined : languages.get(bare(name));
}

export const namesLanguages = (cells: readonly string[]): boolean =>
  cells.length > 1 && cells.filter(languageNamed).length > 1;

/** "Front" and "Back" do not count here: they are column names only when both are present. */
export const isColumnName = (name: string): boolean => ![undefined, "front", "back"].includes(kindOf(name));

export function isSureHeader(cells: readonly string[]): boolean {
  const found = cells.map((cell) => kindOf(cell));
  return (
    (cells.some((cell) => isColumnName(cell) && namesClues(cell)) &&
      cells.some((cell) => isColumnName(cell) && namesPuzzles(cell))) ||
    (found.includes("front") && found.includes("back")) ||
    namesLanguages(cells)
  );
}

/** The columns that a header names, and whether the clues are headings or meanings. */
export function namedColumns(names: readonly string[]): {
  clue?: number;
  puzzle?: number;
  question?: number;
  role?: ListEntry["role"];
} {
  const found = names.map((name) => kindOf(name));
  const best = (wanted: readonly Kind[]): number | undefined =>
    wanted.map((kind) => found.indexOf(kind)).find((index) => index >= 0);
  const clue = best(clueKinds);
  const kind = found[clue ?? -1];
  const role =
    kind === "category" || kind === "topic"
      ? "heading"
      : kind === "meaning" || kind === "back"
        ? "meaning"
        : undefined;
  return {
    clue,
    puzzle: best(puzzleKinds),
    question:
      role === "heading" || kind === "clue" ? best(role ? ["question", "hint"] : ["question"]) : undefined,
    role,
  };
}

/**
 * The language that the puzzle column is named after. Failing that, the language that most of the
 * column names are in, unless there is a tie.
 */
export function languageOfHeader(names: readonly string[], puzzle: number): string | undefined {
  const own = names.length > 1 && languageNamed(names[puzzle] ?? "");
  if (own) return own;
  const votes = new Map<string, number>();
  for (const name of names)
    for (const { language, spelling } of lookUp(name))
      votes.set(language, (votes.get(language) ?? 0) + (spelling === tidy(name).toLowerCase() ? 3 : 2));
  const [first, second] = [...votes].sort((a, b) => b[1] - a[1]);
  return first?.[1] === second?.[1] ? undefined : first?.[0];
}

/**
 * Drops the numbers from repeated names, as in "Puzzle 1, Puzzle 2". Numbered answers keep theirs,
 * because they are a quiz's choices.
 */
export function withoutNumbering(cells: readonly string[]): readonly string[] {
  const stems = cells.map((cell) => (cell.length > 40 ? cell : cell.replace(/[ _#]*\d+\s*$/, "")));
  const isRepeated = (stem: string): boolean => stems.indexOf(stem) < stems.lastIndexOf(stem);
  const names = stems.map((stem, index) =>
    isRepeated(stem) && ![undefined, "answer", "solution"].includes(kindOf(stem)) ? stem : cells[index]!,
  );
  return isSureHeader(names) ? names : cells;
}
