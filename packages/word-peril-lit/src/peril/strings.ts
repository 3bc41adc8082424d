import { limits, type EventSummary, type GameErrorCode } from "word-peril-core";
import { minutesAndSeconds, plural, sharedStrings } from "../stage/strings";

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

const shortTime = minutesAndSeconds(limits.shortTime);

const releasedStrings = {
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
  timeShort: `${shortTime} or less is left. Press Y for one more anyway, or Esc to end.`,
  refused: (_code: GameErrorCode, message: string): string => message,
  winners: (names: readonly string[]): string =>
    names.length === 0
      ? "Nobody wins"
      : names.length === 1
        ? `${names[0]} wins!`
        : `A tie! ${listed(names)} win!`,
  resultsPrompt: "Press Enter for a new game. The scores stay under Past games.",

  answer: "Answer",
  editor: "List editor",
  otherTab: "The game is also open in another tab. This tab has a game of its own.",
  waiting: "The show will start soon.",
  popUpBlocked: "The browser blocked the projector window. Allow pop-ups for this site and try again.",
};

const addedStrings = {
  pastGames: "Past games",
  backToNames: "Back to the names",
  playAgain: "Play again",
  giveUp: "Give up",
  spin: "Spin",
  erase: "Erase",
  cancel: "Cancel",
  submit: "That's it!",
  builtIn: "Built-in sets",
  invite: "Invite phones",
  phonesAway: "The phones are cut off. The game goes on by keyboard.",
  host: "Host",
  hosted: "One of us",
  hostless: "Nobody",
  game: "Game",
  standard: "Standard",
  wheel: "Wheel",
  hangman: "Hangman",
  computer: "Computer",
  computerLevel: (level: number): string => ["None", "Easy", "Fair", "Hard"][level]!,
  readyPrompt: "Press Enter to play.",
  sameName: (name: string): string => `Two players are called ${name}. Change one of the names.`,
  roundNumber: (round: number, rounds?: number): string => `Round ${round}${rounds ? ` of ${rounds}` : ""}`,
  missedLetter: (letter: string): string => `${letter}, missed`,
  yourTurn: (name: string): string => `${name}: pick a letter, or solve.`,
  thinking: (name: string): string => `${name} is thinking…`,
  solvePrompt: "Fill the empty tiles, then press Enter. Esc goes back.",
  playAgainPrompt: "Press Enter to play again.",
  personalBest: (score: number, isNew: boolean): string =>
    isNew ? "A new personal best!" : `Your best is ${score}.`,
  finalScore: (score: number): string => plural(score, "point"),
};

/** What the first screens and rounds need. The rest comes with the code that shows it. */
export const firstStrings = { ...sharedStrings, ...releasedStrings, ...addedStrings };

/** On a touch screen, prompts name buttons. */
export const touchStrings = {
  setupPrompt: "Tap Play, or Load a file for your own puzzles.",
  readyPrompt: "Tap Play.",
  resetOrLoad: "This set is used up. Tap Reset set, or Load a file.",
  setUsedUp: "This set is used up. Tap End game.",
  playersPrompt: "Type the names, then tap Start.",
  solvePlaceholder: "The whole puzzle",
  solvePrompt: "Fill the empty tiles, then tap That's it!",
  opens: (name: string): string => `${name} opens: tap Next puzzle.`,
  timeShort: `${shortTime} or less is left. Tap One more anyway, or End game.`,
  resultsPrompt: "The scores stay under Past games.",
  playAgainPrompt: "",
};

export type FirstStrings = typeof firstStrings;
export type AddedFirst = keyof typeof addedStrings;
