import { guessEncodings } from "./bytes/guess-encoding";
import { readOffice } from "./office/read";
import { readYaml } from "./yaml";

/**
 * The parts of the reader that need large libraries. A page loads one only for a file that needs
 * it.
 */
export const unpackers = { guessEncodings, readOffice, readYaml };

export type Unpackers = typeof unpackers;
