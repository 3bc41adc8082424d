/** Common words, which may be answers, and the whole list, which may be guessed. */
export interface WordList {
  readonly answers: readonly string[];
  readonly guesses: readonly string[];
}

/** Splits each part on first use, so that a game reaches its first prompt without the long one. */
export function unpack(packed: { answers: string; others: string }): WordList {
  let answers: string[] | undefined;
  let guesses: string[] | undefined;
  return {
    get answers() {
      return (answers ??= packed.answers.split(" "));
    },
    get guesses() {
      return (guesses ??= `${packed.answers} ${packed.others}`.split(" "));
    },
  };
}
