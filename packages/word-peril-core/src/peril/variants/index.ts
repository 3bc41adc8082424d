export { bonus, type BonusOptions } from "./bonus";
export type { BonusData, RaceData, TossUpData } from "./data";
export { hangman, type HangmanData, type HangmanOptions } from "./hangman";
export { programme, type ProgrammePart } from "./programme";
export { race, type RaceMove, type RaceOptions } from "./race";
export { hardestPuzzles, raceReport, type RaceResult } from "./race-report";
export { tossUp, type TossUpMove, type TossUpOptions } from "./toss-up";
export { wheel } from "./wheel";
export type { Wedge, WheelData, WheelOptions } from "./wheel-data";
