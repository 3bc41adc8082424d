import type { Alphabet } from "../../text/languages";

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

export function byFrequency({ vowels, consonants }: Alphabet): string[] {
  const letters = [...vowels, ...consonants];
  const order = orders.find((row) => letters.every((letter) => row.includes(letter)));
  return order ? [...order].filter((letter) => letters.includes(letter)) : letters;
}
