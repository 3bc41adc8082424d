import type { Rules } from "word-peril-core";
import type { WheelData } from "word-peril-core/variants";
import { copyStrings } from "../stage/copy-strings";
import { plural, type LaterShared, type TableOf } from "../stage/strings";
import type { AddedFirst, FirstStrings } from "./strings";
import type { ListStrings } from "../lists/strings";
import type { RoomStrings } from "./room/strings";

const releasedStrings = {
  rulesText: (rules: Rules): string[] => [
    "Take turns to name a letter. If it is in the puzzle, you go again.",
    `A consonant earns ${rules.consonantPoints} points for each tile. A vowel earns ${rules.vowelPoints || "nothing"}.`,
    `A letter that is not there costs ${rules.missPenalty} points and your turn. A used letter costs only your turn.`,
    "To solve, ask first. Then say the whole puzzle, with nothing added or left out.",
    `A right solve earns ${rules.solvePoints} points. A wrong one costs ${rules.wrongSolvePenalty} points and your turn.`,
    "The highest score above zero wins.",
  ],
  minutes: "Clock in minutes (0: off)",
  order: "Puzzle order",
  randomOrder: "Random",
  fileOrder: "As listed",
  consonantPoints: "Points for a consonant",
  vowelPoints: "Points for a vowel",
  missPenalty: "Penalty for a miss",
  solvePoints: "Points for a solve",
  wrongSolvePenalty: "Penalty for a wrong solve",
  sound: "Sound",
  newestFirst: "Newest first",
  emptyLog: "Nothing has happened yet.",
  logRound: (number: number, clue: string): string => `Round ${number}: ${clue}`,
  typed: (text: string): string => `Typed: ${text}`,
  corrections: "Correct a name or a score",
  scoreOf: (name: string): string => `Score of ${name}`,
};

const addedStrings = {
  eventTitle: "The event's title",
  rounds: "Rounds (0: no limit)",
  place: "Place",
  playerName: "Name",
  score: "Score",
  round: "Round",
  event: "What happened",
  easySet: "Easy words for children",
  chosenClues: "The ticked clues",
  noPastGames: "No game has ended yet.",
  delete: "Delete",
  date: (time: number, withHour: boolean): string =>
    new Date(time).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: withHour ? "short" : undefined,
    }),
  hostlessSolve: "To solve, choose Solve and fill the empty tiles. A full board solves itself.",

  bankrupt: "Bankrupt",
  loseTurn: "Lose a turn",
  spinning: (name: string): string => `${name} spins…`,
  spun: (name: string, wedge: string): string => `${name} spins ${wedge}.`,
  nameConsonant: (name: string): string => `${name}: name a consonant.`,
  wheelTurn: (name: string, canBuy: boolean): string =>
    `${name}: spin${canBuy ? ", buy a vowel" : ""} or solve.`,
  onlyVowels: (name: string, canBuy: boolean): string =>
    `Only vowels are left. ${name}: ${canBuy ? "buy one or " : ""}solve.`,
  keeps: (points: number): string => `That wins ${points}.`,
  winnings: (points: number): string => `${points} this round`,
  wheelText: ({ vowelCost, leastWin }: Pick<WheelData, "vowelCost" | "leastWin">): string[] => [
    "Spin the wheel, then name a consonant. Each tile earns what you spun, and you go again.",
    `In place of a spin, buy a vowel for ${vowelCost} of this round's winnings.`,
    "A miss, a used letter or a wrong solve ends your turn. Bankrupt also takes this round's winnings.",
    `Whoever solves keeps their winnings, and at least ${leastWin}. The others lose theirs.`,
  ],
  lives: (lives: number): string => (lives === 1 ? "1 life left." : `${lives} lives left.`),
  outOfLives: "The last balloon has flown.",
  hangmanText: (rules: Rules, lives: number): string[] => [
    `You share ${plural(lives, "balloon")} in each round. A missed letter or a wrong solve lets one go.`,
    `A consonant earns ${rules.consonantPoints} points for each tile, and a solve ${rules.solvePoints}.`,
    "A full board solves itself. With no balloon left, the answer shows.",
  ],
};

/** The text of the panels, the editor and the variants. */
export const laterStrings = { ...copyStrings, ...releasedStrings, ...addedStrings };

export type Strings = FirstStrings & typeof laterStrings;

type ReleasedForLists =
  | "editorPlaceholder"
  | "myList"
  | "listSummary"
  | "title"
  | "language"
  | "automatic"
  | "languageName"
  | "swapColumns"
  | "save"
  | "print"
  | "fillFromFile"
  | "earlierText";

/** Every piece of text in `<word-peril-game>`. */
export type GameStrings = TableOf<
  Strings & ListStrings,
  | LaterShared
  | Exclude<keyof ListStrings, ReleasedForLists | keyof FirstStrings>
  | "menu"
  | AddedFirst
  | keyof typeof addedStrings
> &
  Partial<RoomStrings>;

export function withLaterStrings<Scene extends { strings: FirstStrings }>(
  scene: Scene,
): Scene & { strings: Strings } {
  return { ...scene, strings: { ...laterStrings, ...scene.strings } };
}
