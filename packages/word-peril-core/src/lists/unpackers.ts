import { guessEncodings } from "./bytes/guess-encoding";
import { readOffice } from "./office/read";
import { readYaml } from "./yaml";

/** The large parts, which a page fetches only for a file that needs them. */
export const unpackers = { guessEncodings, readOffice, readYaml };

export type Unpackers = typeof unpackers;
