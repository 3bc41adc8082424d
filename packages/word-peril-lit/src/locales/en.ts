import type { Diagnostic, EventSummary, GameErrorCode, Note, Rules, StorageError } from "word-peril-core";
import type { Mark, Statistics } from "word-peril-core/wordguess";
import { plural } from "./plural";
import type { listStrings } from "./en-lists";
import type { roomStrings } from "./en-room";
import type { showStrings } from "./en-show";

const keyNames: Record<string, string> = { Escape: "Esc", ArrowUp: "↑", ArrowDown: "↓", ArrowRight: "→" };

const signed = (points: number): string => (points > 0 ? ` +${points}.` : points < 0 ? ` −${-points}.` : "");
const listed = (names: readonly string[]): string => new Intl.ListFormat("en").format(names);

function happened({ type, letter, letters = [], count = 0, points }: EventSummary, name: string): string {
  return (
    {
      roundStarted: "New puzzle.",
      letterFound: `Yes, ${name}! ${count === 1 ? `There is one ${letter}` : `There are ${count} ${letter}'s`}.${signed(points)}`,
      letterMissed: `No ${letter} for ${name}.${signed(points)}`,
      letterRepeated: `${letter} is already used.`,
      solved: `${name} solves it!${signed(points)}`,
      solveMissed: `That is not it, ${name}.${signed(points)}`,
      turnPassed: `${name} passes.`,
      roundSkipped: "Puzzle skipped.",
      scoreAdjusted: `${name}'s score is corrected.${signed(points)}`,
      playerRenamed: `The name is now ${name}.`,
      gameEnded: "Game over.",
      lettersRevealed: `Here come ${letters.join(" ")}.`,

      playerAdded: `${name} joins the game.`,
    }[type as string] ?? ""
  );
}

function action({ type, letter }: EventSummary, name: string): string {
  return (
    {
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
    }[type as string] ?? "the last move"
  );
}

const shortTime = "1:30";
const markNames = { exact: "right place", misplaced: "wrong place", absent: "no match" };

/** What every game says. */
export const sharedStrings = {
  replay: "Practice",
  streak: (current: number, best: number): string => `Streak: ${current}. Best: ${best}.`,
  pastDays: "Past days",
  playDay: "Play that day",
  playToday: "Today's puzzle",
  todayWaits: "Today's puzzle is ready.",
  loading: "Loading…",
  close: "Close",
  menu: "Menu",
  clickToType: "Click the game to use the keyboard.",
  cannotLoad: "A part of the game could not be fetched. Check the connection and reload the page.",
  copy: "Copy",
  printResults: "Print",
  saveCsv: "Save as CSV",
  leftBehind: "A game from another tab is unfinished.",
  openLeftBehind: "Open that game",
  key: (chord: string): string => chord.replace(/\w+$/, (name) => keyNames[name] ?? name),
  diagnostic: ({ line, column, sheet, message }: Diagnostic): string =>
    sheet
      ? `${sheet}, row ${line}: ${message}`
      : line
        ? `Line ${line}${column ? `, column ${column}` : ""}: ${message}`
        : message,
  storageProblem: (code: StorageError["code"]): string =>
    ({
      "storage-failed": "This browser cannot save the game. Play goes on, but a reload would lose it.",
      "record-damaged": "Some saved data was damaged and has been set aside. Play goes on.",
      "record-newer": "The saved data is from a newer version and is left alone. This game cannot be saved.",
      "record-in-use": "Another tab is saving its game here, so this one cannot be saved.",
    })[code],
  copied: "Copied.",
  copyByHand: "The browser did not let the game copy this. Select it and copy it.",
  cancel: "Cancel",
  leftOut: (items: number): string => `${items} left out`,
  cannotUndo: "This cannot be undone.",
  picture: "Picture",
};

/** The board, the letters and the scoreboard. */
export const partStrings = {
  scores: "Scores",
  leader: "in the lead",
  atPlay: "at play",
  isOut: "out of this puzzle",
  isAway: (name: string): string => `${name} (away)`,
  board: "Puzzle board",
  boardWord: (number: number, tiles: readonly (string | undefined)[]): string =>
    `Word ${number}, ${plural(tiles.length, "tile")}: ${tiles.map((tile) => tile ?? "blank").join(", ")}`,
  letters: "Letters",
  usedLetter: (letter: string): string => `${letter}, used`,
  missedLetter: (letter: string): string => `${letter}, missed`,
};

export const perilStrings = {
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
  needsRival: "Type at least one name, to play against the computer.",
  tooManyPlayers: (count: number, most: number): string =>
    `With the computer that makes ${count} players, and a game has at most ${most}. Clear a name.`,
  noClue: "PHRASE",

  clock: "Time left",
  paused: "paused",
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
  refused: (_code: GameErrorCode, message: string, note?: Note): string => note?.message ?? message,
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
  pastGames: "Past games",
  backToNames: "Back to the names",
  playAgain: "Play again",
  giveUp: "Give up",
  goOnNow: "Go on",
  wholeAnswer: "Type the whole answer",
  erase: "Erase",
  submit: "That's it!",
  builtIn: "Built-in sets",
  invite: "Invite phones",
  phonesAway: "The phones are cut off. The game goes on by keyboard.",
  host: "Host",
  hosted: "With a host",
  hostless: "With no host",
  game: "Game",
  standard: "Standard",
  wheel: "Wheel",
  hangman: "Hangman",
  tossUp: "Toss-up",
  programme: "Programme",
  race: "Race",
  comingUp: (title: string): string => `Next: ${title}`,
  computer: "Computer",
  computerLevel: (level: number): string => ["None", "Easy", "Fair", "Hard"][level]!,
  readyPrompt: "Press Enter to play.",
  sameName: (name: string): string => `Two players are called ${name}. Change one of the names.`,
  roundNumber: (round: number, rounds?: number): string => `Round ${round}${rounds ? ` of ${rounds}` : ""}`,
  yourTurn: (name: string): string => `${name}: pick a letter, or solve.`,
  thinking: (name: string): string => `${name} is thinking…`,
  solvePrompt: "Fill the empty tiles, then press Enter. Esc goes back.",
  playAgainPrompt: "Press Enter to play again.",
  personalBest: (score: number, isNew: boolean): string =>
    isNew ? "A new personal best!" : `Your best is ${score}.`,
  finalScore: (score: number): string => plural(score, "point"),
  rulesText: (rules: Rules): string[] => [
    "Take turns to name a letter. If it is in the puzzle, you go again.",
    `A consonant earns ${rules.consonantPoints} points for each tile. A vowel earns ${rules.vowelPoints || "nothing"}.`,
    `A letter that is not there costs ${rules.missPenalty} points and your turn. A used letter costs only your turn.`,
    "To solve, ask first. Then say the whole puzzle, with nothing added or left out.",
    `A right solve earns ${rules.solvePoints} points. A wrong one costs ${rules.wrongSolvePenalty} points and your turn.`,
    "The highest score above zero wins.",
  ],
  minutes: "Clock in minutes (0: off)",
  turnSeconds: "Seconds for a turn (0: no limit)",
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
  eventTitle: "The event's title",
  rounds: "Rounds (0: no limit)",
  place: "Place",
  playerName: "Name",
  score: "Score",
  round: "Round",
  event: "What happened",
  report: "Report",
  solvedBy: "Players who had it",
  playHardest: "Play the hardest again",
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

  winnings: (points: number): string => `${points} this round`,
  lives: (lives: number): string => (lives === 1 ? "1 life left." : `${lives} lives left.`),
  absent: "absent",
  pressNext: "Press N for the next puzzle.",
  invalidVariant: "This game cannot be played",
  toClassRecord: "Add to the class record",
  inClassRecord: "Added to the class record.",
  whichPuzzles: "Which puzzles?",
  whichGame: "Which game?",
  whoIsPlaying: "Who plays?",
  standardSummary: "Take turns to name letters, then solve.",
  where: "Where",
  onScreen: "At this screen",
  onPhones: "Here, with phones",
  onServer: "Online, from anywhere",
  yourShow: "Your show",
  tooFewPuzzles: (rounds: number, left: number): string =>
    `The running order has ${rounds} rounds, but the puzzles last for only ${left}.`,
};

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
  pressNext: "",
};

/** What the main screen itself says of a room. */
export const roomNotices = {
  connecting: "Connecting…",
  someoneAsks: "Somebody asks to come in. Open Invite phones to answer.",
  cannotStart: (reason: string): string => `No game could be started: ${reason}`,
};

export const wordguessStrings = {
  name: "Wordguess",
  wordCount: (number: number, total: number): string => `Word ${number}/${total}`,
  score: (score: number): string => `Score ${score}`,
  startsWith: "Starts with",
  guesses: "Guesses",
  marked: (letter: string, mark: Mark): string => `${letter}, ${markNames[mark]}`,
  typing: (letters: string, length: number): string =>
    `Typed: ${[...letters].join(" ") || "nothing"}, of ${length} letters`,
  legend: "A square is in the right place. A circle with * belongs elsewhere.",
  ask: (attempt: number, most: number): string =>
    attempt === most ? "Your last guess?" : `Your guess (${attempt}/${most})?`,
  hardMode: "Hard mode",
  hardRule: "Hard mode: a guess must keep the letters found in place, and use those found elsewhere.",
  noLetterGiven: "Guess the word. No letter is given.",
  missingLetter: (letter: string, place?: number): string =>
    place ? `Letter ${place} must be ${letter}.` : `The guess must use ${letter}.`,
  notAWord: "Sorry, not a word!",
  wrongLength: (length: number): string =>
    `Sorry, not ${/^(8.?|11|18)$/.test(String(length)) ? "an" : "a"} ${length}-letter word!`,
  correct: (points: number): string => `Correct (${points} points)!`,
  missed: (answer: string): string => `Chances used up. The correct word is: ${answer}.`,
  summary: (solved: number, total: number, score: number): string =>
    `Words guessed correctly: ${solved}/${total}. Final score: ${score}.`,
  keyboard: "Keyboard",
  enter: "Enter",
  erase: "Erase",
  nextWord: "Next word",
  newGame: "New game",
  endGame: "End game",
  statistics: "Statistics",
  statistic: (name: Exclude<keyof Statistics, "tries">): string =>
    ({
      games: "Games",
      words: "Words",
      wins: "Wins",
      bestScore: "Best score",
      streak: "Streak",
      bestStreak: "Best streak",
    })[name],
  tries: "Words solved on each try",
  settings: "Settings",
  rules: "Rules",
  rulesText: (): string[] => [
    "Guess the word. Its first letter is given, and you need not type it.",
    "A square is a letter in its right place. A circle with * is in the word, but elsewhere. A grey tile has no match.",
    "A guess that is not a word, or has the wrong length, costs nothing.",
    "The first try scores 20 points a letter, and each later one less: 100, 80, 60, 40 and 20 for five letters.",
  ],
  giveUp: "Give up",
  gaveUp: (answer: string): string => `The word was ${answer}.`,
  wordList: "Word list",
  english: "English",
  indonesian: "Indonesian",
  ownWords: "Own words",
  editLists: "Your lists",
  wordLength: "Letters",
  anyLength: "Any",
  wordsInGame: "Words in a game",
  daily: "Today's word",
  moreWords: "More words",
  comeBack: "A new word comes tomorrow.",
  wordResult: (isSolved: boolean, tries: number, points: number): string =>
    isSolved ? `try ${tries}, ${points} points` : "not found",
  fromNextGame: "The change to hard mode applies from the next game.",
};

export const cannonStrings = {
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
  listSize: (count: number): string => plural(count, "item"),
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
  missedAim: "Right answer! Point the cannon at it, and press Enter again.",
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
  lessons: "Lessons",
  lessonName: (number: number): string => `Lesson ${number}`,
  keyboard: "Keyboard",
  stars: (stars: number): string => `Stars: ${stars}`,
  nextKey: (key: string, finger: string): string => `Press ${key} with your ${finger}`,
  finger: (finger: number): string =>
    [
      "left little finger",
      "left ring finger",
      "left middle finger",
      "left index finger",
      "right index finger",
      "right middle finger",
      "right ring finger",
      "right little finger",
    ][finger]!,
  enterKey: "Enter",
  backspaceKey: "Backspace",
  lessonPassed: "Lesson passed!",
  lessonNotPassed: "Not passed yet",
  passMark: "Get 9 keys in 10 right to pass. Take your time!",
  nextLesson: "Next lesson",
  keysRight: "Right keys",
  listen: "Listen and spell",
  listenShown: "Listen and spell, with words shown for want of a voice",
  hearAgain: "Hear it again",
  showAgain: "See it again",
  tricky: "My tricky words",
  whoPlays: "Who is playing?",
  someoneElse: "I am someone else",
  stop: "Stop here",
  stopped: "Stopped early",
  missedLate: "Right answer, just too late!",
  spelling: "Spelling",
  aim: "Aim",
  reports: "Reports",
  reportDate: "Date",
  reportSize: "Items",
  reportStars: "Stars",
  reportLetters: "Letters to practise",
  reportTyped: "Typed",
  reportMisaimed: "Wrong aim",
  reportStrays: "Other wrong answers",
  reportUnreached: (items: number): string => `Not reached (${items})`,
  dateAndTime: (time: number): string =>
    new Date(time).toLocaleString("en", { dateStyle: "medium", timeStyle: "short" }),
  lessonInstructions: (): string[] => [
    "Rest your index fingers on F and J. Can you feel the bumps?",
    "Type what falls. The picture shows the next key and its finger.",
    "Get 9 keys in 10 right to open the next lesson.",
    "Then go faster for more stars!",
  ],
  touchInstructions: (lives: number): string[] => [
    "Words fall from the sky. Zap them before they land!",
    "Type the word, or the answer to the sum or question, and tap the button beside it.",
    "With “Aim for me”, the cannon turns by itself. Without it, tap the word first.",
    "Each hit is 1 point. A miss costs nothing, so try again.",
    `Each word that lands costs a life. You have ${lives}.`,
  ],
  helpPicture: "The cannon points at a falling word, and that word is typed in the box below.",
  voice: "Voice",
};

export type SharedStrings = typeof sharedStrings;
export type PartStrings = typeof partStrings;
export type PerilStrings = SharedStrings & PartStrings & typeof perilStrings;
export type RoomNotices = typeof roomNotices;
export type RoomStrings = RoomNotices & typeof roomStrings;
export type EditorStrings = SharedStrings & typeof listStrings;
/** Every piece of text in `<word-peril-game>`. */
export type GameStrings = PerilStrings & RoomStrings & EditorStrings & typeof showStrings;
/** The text of `<word-peril-wordguess>`. */
export type WordguessStrings = SharedStrings & typeof wordguessStrings;
/** The text of `<word-peril-cannon>`. */
export type CannonStrings = SharedStrings & typeof cannonStrings;
