// The standalone file is game.ts alone, so that a page fetches the panels' text only with the panels.
export * from "./game";
export { defaultStrings } from "./peril/default-strings";
