import { answers, others } from "./generated/english";
import { unpack, type WordList } from "./word-list";

/** English words of 3 to 12 letters, for Wordguess. THIRD-PARTY-NOTICES.md gives their source and licence. */
export const english: WordList = unpack({ answers, others });
