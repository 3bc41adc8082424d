import { tidy } from "../text/capitalise";
import type { ListEntry } from "./entries";

// When a table has several columns for clues, or for puzzles, the earlier kind wins.
const clueKinds = ["clue", "category", "topic", "question", "hint", "meaning", "back"] as const;
const puzzleKinds = ["puzzle", "answer", "solution", "phrase", "word", "term", "front"] as const;
const kinds = [...clueKinds, ...puzzleKinds, "language"] as const;
type Kind = (typeof kinds)[number];

// A language's names for each of those kinds, and last what it is called itself.
const namesByLanguage = {
  en: "clue clues|category categories|topic topics theme|question questions|hint hints|definition definitions meaning meanings description|back|puzzle puzzles|answer answers correctanswer|solution solutions|phrase phrases|word words spellingword spellingwords vocabulary|text term terms keyterm keyterms keyword|front|english inglés englisch anglais inglese inglês engels angielski ingilizce inggris английский",
  es: "pista pistas|categoría|tema|pregunta preguntas||definición definiciones significado|reverso|acertijo|respuesta respuestas|solución|frase frases|palabra palabras|término términos|anverso|spanish español spanisch espagnol",
  de: "hinweis|kategorie rubrik|thema|frage fragen|tipp|definition bedeutung erklärung|rückseite|rätsel|antwort antworten|lösung|satz|wort wörter|begriff|vorderseite|german deutsch alemán allemand",
  fr: "indice|catégorie|thème sujet|question||définition signification|verso|énigme|réponse|solution|phrase|mot mots|terme|recto|french français francés französisch",
  it: "indizio|categoria|tema argomento|domanda|suggerimento|definizione significato||enigma|risposta|soluzione|frase frasi|parola parole|termine||italian italiano",
  pt: "pista|categoria|tema assunto|pergunta|dica|definição significado||enigma|resposta|solução|frase|palavra|termo||portuguese português",
  nl: "aanwijzing|categorie|thema onderwerp|vraag||definitie betekenis||puzzel raadsel|antwoord|oplossing|zin|woord|begrip||dutch nederlands",
  pl: "wskazówka|kategoria|temat|pytanie|podpowiedź|definicja znaczenie||zagadka hasło|odpowiedź|rozwiązanie|fraza|słowo|pojęcie||polish polski",
  tr: "ipucu|kategori|konu|soru||tanım anlam||bulmaca|cevap yanıt|çözüm|ifade|kelime sözcük|terim||turkish türkçe",
  id: "petunjuk|kategori|topik|pertanyaan||definisi arti||teka-teki|jawaban|solusi|frasa|kata|istilah||indonesian indonesia",
  ru: "подсказка|категория|тема|вопрос||определение значение||загадка|ответ|решение|фраза|слово|термин||russian русский",
  uk: "підказка|категорія|тема|питання запитання||визначення значення||загадка|відповідь|рішення розв'язок|фраза|слово|термін||ukrainian українська",
  el: "στοιχείο|κατηγορία|θέμα|ερώτηση|υπόδειξη|ορισμός||γρίφος|απάντηση|λύση|φράση|λέξη|όρος||greek ελληνικά",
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

/** "Front", "Back" and a language's name are ordinary words, unless there are two of them. */
export const isColumnName = (name: string): boolean =>
  ![undefined, "front", "back", "language"].includes(kindOf(name));

export function isSureHeader(cells: readonly string[]): boolean {
  const found = cells.map((cell) => kindOf(cell));
  return (
    (cells.some((cell) => isColumnName(cell) && namesClues(cell)) &&
      cells.some((cell) => isColumnName(cell) && namesPuzzles(cell))) ||
    (found.includes("front") && found.includes("back")) ||
    found.filter((kind) => kind === "language").length > 1
  );
}

/** Where the named columns are, and what their clues are. */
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

/** The language that heads the puzzles' column, else the only one in which the most names are written. */
export function languageOfHeader(names: readonly string[], puzzle: number): string | undefined {
  const [own] = lookUp(names[puzzle] ?? "");
  if (own?.kind === "language") return own.language;
  const votes = new Map<string, number>();
  for (const name of names)
    for (const { kind, language, spelling } of lookUp(name))
      if (kind !== "language")
        votes.set(language, (votes.get(language) ?? 0) + (spelling === tidy(name).toLowerCase() ? 3 : 2));
  const [first, second] = [...votes].sort((a, b) => b[1] - a[1]);
  return first?.[1] === second?.[1] ? undefined : first?.[0];
}
