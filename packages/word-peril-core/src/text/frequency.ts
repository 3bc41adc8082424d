import type { Alphabet } from "./languages";

// Roughly how often each letter comes, most often first. An alphabet takes the first row that has all its letters.
const orders = [
  "ETAOINSRHLDCUMFPGWYBVKXJQZ",
  "EAOSRNIDLCTUMPBGVYQHFZJÑXKW",
  "ENISRATDHULCGMOBWFKZPVÜÄÖJYXQ",
  "AIOEZNRWSCTKYDPMUJLŁBGĘHĄÓŻŚĆFŃŹVXQ",
  "AEİNRLIDKMYUTSBOÜŞZGÇHĞVCÖPFJWXQ",
  "ОЕАИНТСРВЛКМДПУЯЫЬГЗБЧЙХЖШЮЦЩЭФЪЁ",
  "ОАНИІВТЕРСКЛУДМПЯЗЬБГЧХЙЦЇЖЮЄШЩФҐ",
  "ΑΟΙΕΤΣΝΗΥΡΠΚΜΛΩΓΔΧΘΦΒΞΖΨ",
];

/** An alphabet's letters, the commonest first. */
export function byFrequency({ vowels, consonants }: Alphabet): string[] {
  const letters = [...vowels, ...consonants];
  const order = orders.find((row) => letters.every((letter) => row.includes(letter)));
  // If no row fits, use the English order and put the other letters last.
  return [...new Set([...(order ?? orders[0]!), ...letters])].filter((letter) => letters.includes(letter));
}
