import type { ListStrings } from "../lists/strings";
import { copyStrings } from "../stage/copy-strings";
import { plural, sharedStrings, type LaterShared, type TableOf } from "../stage/strings";

const releasedStrings = {
  name: "Word Cannon",
  play: "Play",
  howToPlay: "How to Play",
  back: "Back",
  mode: "Mode",
  words: "Words",
  maths: "Maths",
  trivia: "Trivia",
  own: "Own list",
  level: "Level",
  levelName: (level: number): string => ["Easy", "Medium", "Hard"][level - 1]!,
  playerName: "Name (if you like)",
  aimAssist: "Aim for me",
  sound: "Sound",
  highScore: (score: number): string => `High score: ${score}`,
  editList: "Edit the list",
  listHelp: "One word on each line, or a question and its answer, such as: 7 x 8 = 56",
  listSize: (count: number): string => plural(count, "item"),
  fromFile: "Load a file",
  instructionsText: (lives = 5): string[] => [
    "Words fall from the sky. Zap them before they land!",
    "Point at a word with the mouse. The cannon takes a moment to turn.",
    "Type the word, or the answer to the sum or question, and press Enter.",
    "Each hit is 1 point. A miss costs nothing, so try again.",
    `You have ${lives} ${lives === 1 ? "life" : "lives"}. Each word that lands costs one.`,
    "No mouse? Tick “Aim for me”. Press Esc to pause.",
  ],
  newGame: "New Game",
  mainMenu: "Main Menu",
  exit: "Exit",
  pause: "Pause",
  paused: "Paused",
  resume: "Resume",
  lives: (count: number): string => `Lives: ${count}`,
  time: "Time",
  score: "Score",
  falling: "Falling now",
  typeHere: "Type here",
  fire: "Zap!",
  hit: (note: string): string => `★ ${note}`,
  missedAim: "Right answer! Now point the cannon at it.",
  missedSpelling: (text: string): string =>
    `Nothing matches “${text}”. Check your ${/\p{L}/u.test(text) ? "spelling" : "answer"}.`,
  landed: (note: string): string => `Oops, one landed! ${note}`,
  gameOver: "Game over",
  newHighScore: "A new high score!",
  wordsPerMinute: "Words a minute",
  accuracy: "Accuracy",
  mistyped: (letters: readonly string[]): string =>
    letters.length > 0 ? `Letters to practise: ${letters.join(" ")}` : "No letters to practise.",
  playAgain: "Play Again",
  closed: "Thanks for playing!",
  reopen: "Open again",
};

const addedStrings = {
  practice: "Practise until all are hit",
  itemsLeft: (count: number): string => `${count} to go`,
  missedAnswer: (text: string): string => `“${text}” is not it. Try again!`,
  won: "You hit them all!",
  answersPerMinute: "Answers a minute",
  report: "Report",
  reportName: "Name",
  reportList: "List",
  reportItem: "What fell",
  reportAnswer: "Answer",
  reportLanded: "Landed",
  reportMissed: "Wrong tries",
  nothingMissed: "Nothing landed, and nothing was missed.",
  helpPicture: "The cannon points at a falling word, and that word is typed in the box below.",
};

export const defaultStrings = { ...sharedStrings, ...copyStrings, ...releasedStrings, ...addedStrings };

/** Every piece of text in `<word-peril-cannon>`. */
export type CannonStrings = TableOf<Strings, LaterShared | keyof typeof addedStrings> & Partial<ListStrings>;

export type Strings = typeof defaultStrings;
