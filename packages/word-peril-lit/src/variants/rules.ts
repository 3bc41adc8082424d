import { bonus, hangman, programme, race, tossUp, wheel } from "word-peril-core/variants";

export const variants = {
  wheel,
  hangman,
  race,
  "toss-up": tossUp,
  programme: () =>
    programme([
      { variant: tossUp(), rounds: 1 },
      { variant: wheel(), rounds: 3 },
      { variant: bonus(), rounds: 1 },
    ]),
};
