export { hangman, type HangmanData, type HangmanOptions } from "./hangman";
export { wheel, type Wedge, type WheelData, type WheelOptions } from "./wheel";
