import { answers, others } from "./generated/indonesian";
import { unpack, type WordList } from "./word-list";

/** Indonesian words of 3 to 12 letters, for Wordguess. THIRD-PARTY-NOTICES.md gives their source and licence. */
export const indonesian: WordList = unpack({ answers, others });
