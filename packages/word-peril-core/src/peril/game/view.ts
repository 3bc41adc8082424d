import type { Puzzle } from "../../board/playable";
import type { Alphabet } from "../../text/languages";
import type { GameEvent } from "./events";
import { timelineOf, type Game } from "./game";
import { puzzleOf, type Phase, type Round, type State } from "./state";

/** One square of the board, as the audience sees it. */
export type Tile = { kind: "unused" } | { kind: "hidden" } | { kind: "shown"; text: string };

/** An event, less anything that could give an answer away. */
export interface EventSummary {
  type: GameEvent["type"];
  player?: number;
  letter?: string;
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
  };
  /** Between rounds only. */
  lastPuzzle?: Puzzle;
  last?: EventSummary;
  canUndo: boolean;
  canRedo: boolean;
}

function viewRound({ start }: Round, used: string): GameView["round"] {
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
  };
}

export function summarise(event: GameEvent): EventSummary {
  return {
    type: event.type,
    ...("player" in event && { player: event.player }),
    ...("letter" in event && { letter: event.letter }),
    ...("count" in event && { count: event.count }),
    points: "points" in event ? event.points : 0,
  };
}

export function playersOf({ names, scores }: State): GameView["players"] {
  return names.map((name, player) => ({ name, score: scores[player]! }));
}

/** What the audience may see of a game. */
export function viewGame(game: Game): GameView {
  const { past, now, future } = timelineOf(game);
  const { phase, scores, round, event } = now;
  const best = Math.max(...scores);
  return {
    phase,
    players: playersOf(now),
    currentPlayer: now.current,
    leaders: scores.flatMap((score, player) => (score === best && score > 0 ? player : [])),
    ...(round && phase === "round" && { round: viewRound(round, now.used) }),
    ...(round && phase === "scores" && { lastPuzzle: puzzleOf(now) }),
    ...(event && { last: summarise(event) }),
    canUndo: past !== null,
    canRedo: future !== null,
  };
}
