import { guessEncoding } from "./bytes/guess-encoding";
import { readOffice } from "./office/read";
import type { Unpackers } from "./read";

export const unpackers: Unpackers = { guessEncoding, readOffice };
