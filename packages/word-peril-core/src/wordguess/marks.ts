/** How one letter of a guess compares with the answer. */
export type Mark = "exact" | "misplaced" | "absent";

/**
 * Marks exact matches first. Each remaining letter of the answer then makes one letter of the guess
 * "misplaced", from left to right.
 */
export function markGuess(answer: string, guess: string): Mark[] {
  const spare = [...answer].filter((letter, index) => letter !== guess[index]);
  return [...guess].map((letter, index) => {
    if (letter === answer[index]) return "exact";
    const at = spare.indexOf(letter);
    if (at < 0) return "absent";
    spare.splice(at, 1);
    return "misplaced";
  });
}
