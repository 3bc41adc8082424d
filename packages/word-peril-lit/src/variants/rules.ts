// A file of its own, so that a page fetches only this much of the package.
export { builtInVariant, fittedOrder } from "word-peril-core/variants";
