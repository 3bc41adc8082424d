// A host fetches the rules and their look together. A phone fetches only the look.
export { hangman, wheel } from "word-peril-core/variants";
export { VariantStage } from "./stage";
