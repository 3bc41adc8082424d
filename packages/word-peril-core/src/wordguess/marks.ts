/** How one letter of a guess stands to the answer. */
export type Mark = "exact" | "misplaced" | "absent";

/** Exact matches count first. The answer's other letters are then handed out from the left, each once. */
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
