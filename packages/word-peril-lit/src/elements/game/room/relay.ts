export { hostOnRelay } from "word-peril-core/relay";
