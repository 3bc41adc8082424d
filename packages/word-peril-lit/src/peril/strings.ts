import { limits, type EventSummary, type GameErrorCode, type Rules } from "word-peril-core";
import { minutesAndSeconds, plural, sharedStrings, type TableOf } from "../stage/strings";

const signed = (points: number): string => (points > 0 ? ` +${points}.` : points < 0 ? ` −${-points}.` : "");
const listed = (names: readonly string[]): string => new Intl.ListFormat("en").format(names);

function happened({ type, letter, letters = [], count = 0, points }: EventSummary, name: string): string {
  return {
    roundStarted: "New puzzle.",
    letterFound: `${name} finds ${count} × ${letter}.${signed(points)}`,
    letterMissed: `No ${letter} for ${name}.${signed(points)}`,
    letterRepeated: `${letter} is already used.`,
    solved: `${name} solves it!${signed(points)}`,
    solveMissed: `That is not it, ${name}.${signed(points)}`,
    turnPassed: `${name} passes.`,
    roundSkipped: "Puzzle skipped.",
    scoreAdjusted: `${name}'s score is corrected.${signed(points)}`,
    playerRenamed: `The name is now ${name}.`,
    gameEnded: "Game over.",
    lettersRevealed: `Given: ${letters.join(" ")}.`,
    turnSet: "",
    playerAdded: `${name} joins the game.`,
    dataSet: "",
  }[type];
}

function action({ type, letter }: EventSummary, name: string): string {
  return {
    roundStarted: "the start of the round",
    letterFound: `${name}'s ${letter}`,
    letterMissed: `${name}'s ${letter}`,
    letterRepeated: `${name}'s repeated ${letter}`,
    solved: `${name}'s solve`,
    solveMissed: `${name}'s wrong solve`,
    turnPassed: `${name}'s pass`,
    roundSkipped: "the skip",
    scoreAdjusted: `the correction to ${name}'s score`,
    playerRenamed: "the change of name",
    gameEnded: "the end of the game",
    lettersRevealed: "the given letters",
    turnSet: "the change of turn",
    playerAdded: "the new player",
    dataSet: "the last move",
  }[type];
}

export const defaultStrings = {
  ...sharedStrings,
  name: "Word Peril",

  goOn: "Play",
  load: "Load a file",
  defaultSet: "Default set",
  reset: "Reset set",
  rules: "Rules",
  settings: "Settings",
  start: "Start",
  addPlayer: "Add a player",
  back: "Back",
  nextRound: "Next puzzle",
  oneMore: "One more anyway",
  endGame: "End game",
  newGame: "New game",
  solve: "Solve",
  right: "Right",
  wrong: "Wrong",
  pass: "Pass",
  skip: "Skip",
  undo: "Undo",
  redo: "Redo",
  pauseClock: "Pause clock",
  resumeClock: "Resume clock",
  correct: "Correct",
  log: "Log",
  mute: "Mute",
  unmute: "Unmute",
  fullScreen: "Full screen",
  projector: "Projector",

  noSet: "No puzzles are loaded",
  available: (left: number, total: number): string =>
    `${plural(left, "puzzle")} available${left < total ? ` (${(total - left).toLocaleString("en")} played)` : ""}`,
  puzzlesLeft: (left: number): string => `${plural(left, "puzzle")} left`,
  invalidFile: "Invalid File",
  warnings: (count: number): string => plural(count, "warning"),
  setupPrompt: "Press Enter to play, or L to load a puzzle file. You can also drop one here.",
  playedReset: "Reset Puzzle Set!",
  resetUndone: "The reset is undone.",
  resetOrLoad: "This set is used up. Press R to reset it, or L to load another.",
  setUsedUp: "This set is used up. Press Esc to end the game.",

  whoPlays: "Who is playing?",
  player: (number: number): string => `Player ${number}`,
  playersPrompt: "Tab to each name, then press Enter to start. Blank names are left out.",
  needsName: "Type at least one name.",

  scores: "Scores",
  leader: "in the lead",
  atPlay: "at play",
  clock: "Time left",
  paused: "paused",
  board: "Puzzle board",
  boardWord: (number: number, tiles: readonly (string | undefined)[]): string =>
    `Word ${number}, ${plural(tiles.length, "tile")}: ${tiles.map((tile) => tile ?? "blank").join(", ")}`,
  letters: "Letters",
  usedLetter: (letter: string): string => `${letter}, used`,
  clue: "Clue",
  solvePlaceholder: "Type a letter to guess it, or press Tab to solve",
  solveHelp: "Enter submits the solve. Esc leaves it.",
  happened,
  turn: (name: string): string => `${name} to play.`,
  opens: (name: string): string => `${name} opens the next round: press N.`,
  itWas: (answer: string): string => `It was ${answer}.`,
  undone: (event: EventSummary, name: string): string => `Took back ${action(event, name)}.`,
  redone: (event: EventSummary, name: string): string => `Put back ${action(event, name)}.`,
  resumed: (isClockPaused: boolean): string =>
    `The game is back${isClockPaused ? ", with the clock paused" : ""}.`,
  timeShort: `${minutesAndSeconds(limits.shortTime)} or less is left, too little for a new puzzle. Press Y for one more anyway, or Esc to end.`,
  refused: (_code: GameErrorCode, message: string): string => message,
  winners: (names: readonly string[]): string =>
    names.length === 0
      ? "Nobody wins"
      : names.length === 1
        ? `${names[0]} wins!`
        : `A tie! ${listed(names)} win!`,
  resultsPrompt: "Press Enter or Esc to erase the scores. Undo returns to the game.",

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
  editor: "List editor",
  editorPlaceholder:
    "Type a puzzle on each line:\n\nThing: pink eraser\nPlace: old mill\n\nor paste cells from a spreadsheet.",
  myList: "My list",
  listSummary: (puzzles: number, leftOut: number): string =>
    `${plural(puzzles, "puzzle")}${leftOut ? `, ${leftOut} left out` : ""}`,
  title: "Title",
  language: "Language",
  automatic: "Automatic",
  languageName: (code: string): string => new Intl.DisplayNames(code, { type: "language" }).of(code) ?? code,
  swapColumns: "Swap the columns",
  save: "Save as .peril",
  print: "Print the answers",
  fillFromFile: "Fill from a file",
  earlierText: "Earlier text",
  answer: "Answer",
  sound: "Sound",
  newestFirst: "Newest first",
  emptyLog: "Nothing has happened yet.",
  logRound: (number: number, clue: string): string => `Round ${number}: ${clue}`,
  typed: (text: string): string => `Typed: ${text}`,
  otherTab: "The game is also open in another tab. This tab has a game of its own.",
  waiting: "The show will start soon.",
  popUpBlocked: "The browser blocked the projector window. Allow pop-ups for this site and try again.",
  corrections: "Correct a name or a score",
  scoreOf: (name: string): string => `Score of ${name}`,
};

/** Every piece of text in `<word-peril-game>`. */
export type GameStrings = TableOf<Strings, "leftBehind" | "openLeftBehind">;

export type Strings = typeof defaultStrings;
