export { type ComputerOptions, chooseMove } from "./choose-move";
export { knowingEnglish } from "./english";
