import { tidy } from "../text/capitalise";

// Each group is one idea in the built-in languages. When a table has several, the earlier group wins.
const clueNames = [
  "clue clues pista hinweis indice indizio aanwijzing wskazówka ipucu petunjuk подсказка підказка στοιχείο",
  "category categories categoría kategorie catégorie categorie kategoria kategori категория категорія κατηγορία rubrik",
  "topic topics theme tema thema thème sujet argomento assunto onderwerp temat konu topik тема θέμα",
  "question questions pregunta frage domanda pergunta vraag pytanie soru pertanyaan вопрос питання запитання ερώτηση",
  "hint hints tipp dica suggerimento podpowiedź υπόδειξη definition",
];
const puzzleNames = [
  "puzzle puzzles acertijo rätsel énigme enigma puzzel raadsel zagadka hasło bulmaca teka-teki загадка γρίφος",
  "answer answers respuesta antwort réponse risposta resposta antwoord odpowiedź cevap yanıt jawaban ответ відповідь απάντηση",
  "solution solutions solución lösung soluzione solução oplossing rozwiązanie çözüm solusi решение рішення розв'язок λύση",
  "phrase phrases frase frasi satz zin fraza ifade frasa фраза φράση",
  "word words palabra wort begriff mot parola palavra woord słowo kelime sözcük kata слово λέξη",
  "text term",
];

function bare(name: string): string {
  return tidy(name)
    .toUpperCase()
    .normalize("NFD")
    .replace(/[^\p{L}]/gu, "");
}

function ranks(groups: string[]): (name: string) => number | undefined {
  let known: Map<string, number> | undefined;
  return (name) => {
    known ??= new Map(
      groups.flatMap((group, rank) => group.split(" ").map((each) => [bare(each), rank] as const)),
    );
    if (name.length > 40 || /^\W*\d|\d\W*$/.test(name)) return undefined;
    // "Puzzle text", "category_name" and "Answer (required)" name a column too.
    return known.get(bare(name)) ?? known.get(bare(name.replace(/[ _-]?(text|name|\(.*\))\s*$/i, "")));
  };
}

/** How good a name is for a column of clues, 0 being best; undefined if it is not one. */
export const clueRank = ranks(clueNames);
export const puzzleRank = ranks(puzzleNames);

export function isColumnName(name: string): boolean {
  return (clueRank(name) ?? puzzleRank(name)) !== undefined;
}

/** The index of the best name. */
export function bestNamed(names: readonly string[], rank: typeof clueRank): number | undefined {
  const found = names.map((name) => rank(name) ?? Infinity);
  const best = found.reduce((least, each) => Math.min(least, each), Infinity);
  return best === Infinity ? undefined : found.indexOf(best);
}
