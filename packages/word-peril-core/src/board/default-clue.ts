/** The clue that the loader gives to a puzzle that has none. */
export const defaultClue = "PHRASE";
