// The standalone script is `game.ts` alone, so that a page fetches the editor's English with the editor.
export * from "./game";
export { defaultStrings } from "./strings";
