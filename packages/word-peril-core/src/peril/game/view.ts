import type { Puzzle } from "../../board/playable";
import type { Alphabet } from "../../text/languages";
import { copyOf, type Json } from "../../type-guards";
import type { GameEvent } from "./events";
import { eventsOf, timelineOf, type Game } from "./game";
import { solveMark } from "./solve";
import { puzzleOf, stepOf, type Phase, type Round, type State } from "./state";

/** One square of the board, as the audience sees it. */
export type Tile = { kind: "unused" } | { kind: "hidden" } | { kind: "shown"; text: string };

/** An event, less anything that could give an answer away. */
export interface EventSummary {
  type: GameEvent["type"];
  player?: number;
  letter?: string;
  letters?: readonly string[];
  count?: number;
  points: number;
}

/** What to draw. Plain JSON, and safe for the audience: it never holds the running round's answer. */
export interface GameView {
  phase: Phase;
  players: readonly { name: string; score: number }[];
  /** At play, or opening the next round. */
  currentPlayer: number;
  leaders: readonly number[];
  round?: {
    clue: string;
    tiles: readonly (readonly Tile[])[];
    usedLetters: readonly string[];
    alphabet: Alphabet;
    /** A number for each typed wrong solve, which tells a repeat and cannot be read as a near miss. */
    wrongSolves?: readonly number[];
  };
  /** Between rounds only. */
  lastPuzzle?: Puzzle;
  /** The event of the last step that a prompt would speak of. */
  last?: EventSummary;
  /** Every event of that step in order, if it had several. */
  step?: readonly EventSummary[];
  /** What `setData` last gave. */
  data?: Json;
  canUndo: boolean;
  canRedo: boolean;
}

function viewRound({ start }: Round, { used, wrong }: State): GameView["round"] {
  const vowels = [...start.alphabet.vowels];
  const consonants = [...start.alphabet.consonants];
  const viewTile = (text: string | null): Tile => {
    if (text === null) return { kind: "unused" };
    const letter = start.folds[text] ?? text;
    const isHidden = (vowels.includes(letter) || consonants.includes(letter)) && !used.includes(letter);
    return isHidden ? { kind: "hidden" } : { kind: "shown", text };
  };
  return {
    clue: start.puzzle.clue,
    tiles: start.tiles.map((row) => row.map(viewTile)),
    usedLetters: [...used],
    alphabet: { vowels, consonants },
    ...(wrong.length > 0 && { wrongSolves: wrong.map(solveMark) }),
  };
}

export function summarise(event: GameEvent): EventSummary {
  return {
    type: event.type,
    ...("player" in event && { player: event.player }),
    ...("letter" in event && { letter: event.letter }),
    ...("letters" in event && { letters: [...event.letters] }),
    ...("count" in event && { count: event.count }),
    points: "points" in event ? event.points : 0,
  };
}

// The weightiest event of a step is the one to speak of.
const weights: Record<GameEvent["type"], number> = {
  gameEnded: 7,
  solved: 6,
  roundSkipped: 6,
  roundStarted: 6,
  letterFound: 5,
  letterMissed: 5,
  letterRepeated: 5,
  solveMissed: 5,
  lettersRevealed: 4,
  turnPassed: 3,
  playerAdded: 3,
  playerRenamed: 3,
  scoreAdjusted: 2,
  turnSet: 1,
  dataSet: 0,
};

export function playersOf({ names, scores }: State): GameView["players"] {
  return names.map((name, player) => ({ name, score: scores[player]! }));
}

/** What the audience may see of a game. */
export function viewGame(game: Game): GameView {
  const { past, now, future } = timelineOf(game);
  const { phase, scores, round, data } = now;
  const step = eventsOf(stepOf(now)).map(summarise);
  const best = Math.max(...scores);
  return {
    phase,
    players: playersOf(now),
    currentPlayer: now.current,
    leaders: scores.flatMap((score, player) => (score === best && score > 0 ? player : [])),
    ...(round && phase === "round" && { round: viewRound(round, now) }),
    ...(round && phase === "scores" && { lastPuzzle: puzzleOf(now) }),
    ...(step.length > 0 && {
      last: step.reduce((most, each) => (weights[each.type] >= weights[most.type] ? each : most)),
    }),
    ...(step.length > 1 && { step: step.map((each) => ({ ...each })) }),
    ...(data !== undefined && { data: copyOf(data) }),
    canUndo: past !== null,
    canRedo: future !== null,
  };
}
