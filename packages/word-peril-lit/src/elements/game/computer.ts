import { knowingEnglish } from "word-peril-core/computer";
import { english } from "word-peril-words/english";

export const chooseMove = knowingEnglish(english.answers);
