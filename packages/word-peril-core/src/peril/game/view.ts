import type { Board } from "../../board/board";
import type { Puzzle } from "../../board/playable";
import type { Alphabet } from "../../text/languages";
import type { Note } from "../../text/note";
import { copyOf, type Json } from "../../type-guards";
import type { Cause, GameEvent } from "./events";
import { eventsOf, type Game, statesOf, timelineOf } from "./game";
import { solveMark } from "./solve";
import { isShownAlone, type Phase, puzzleOf, type Round, type State, stepOf } from "./state";

/** One square of the board, as the audience sees it. */
export type Tile = { kind: "unused" } | { kind: "hidden" } | { kind: "shown"; text: string };

/** An event, less anything that could give an answer away. */
export interface EventSummary {
  type: Exclude<GameEvent["type"], "secretSet">;
  player?: number;
  letter?: string;
  letters?: readonly string[];
  count?: number;
  active?: boolean;
  /** What a variant announced. */
  note?: Note;
  points: number;
}

/** What to draw. Plain JSON, and safe for the audience: it never holds the running round's answer. */
export interface GameView<Data extends Json = Json> {
  /** `scores` between rounds, `round` during one, and `over` at the end. */
  phase: Phase;
  /** The size of the board, as in the rules. */
  board: Board;
  /** An `id` outlasts a rename, an undo and a restart. `active` is there only for a player who is sitting out. */
  players: readonly { id: string; name: string; score: number; active?: false }[];
  /** The index of the player whose turn it is, or who opens the next round. */
  currentPlayer: number;
  /** The indexes of those with the highest score, if it is above zero. */
  leaders: readonly number[];
  /** The rounds begun so far. */
  roundNumber: number;
  /** Once the game is over, each round that was finished. */
  outcomes?: readonly { puzzle: Puzzle; solvedBy?: number }[];
  /** The running round, if there is one. */
  round?: {
    clue: string;
    /** The puzzle's picture, if it has one. */
    picture?: string;
    /** Row by row. */
    tiles: readonly (readonly Tile[])[];
    usedLetters: readonly string[];
    /** The used letters that are not in the puzzle. */
    missedLetters: readonly string[];
    alphabet: Alphabet;
    /**
     * A hash of each typed wrong solve, so that a computer player does not repeat one. A hash can
     * give away a near miss, so `audienceSnapshot` drops these.
     */
    wrongSolves?: readonly number[];
  };
  /** Between rounds, the puzzle that was just played. */
  lastPuzzle?: Puzzle;
  /** The main event of the last move: for a solve that also paid out winnings, the solve. */
  last?: EventSummary;
  /** Every event of the last move in order, if it had several. */
  step?: readonly EventSummary[];
  /** The type of the last move and the seat that sent it, where they are known. */
  move?: Cause;
  /** What `setData` last gave. */
  data?: Data;
  canUndo: boolean;
  canRedo: boolean;
}

function viewRound(round: Round, { used, wrong }: State): GameView["round"] {
  const { start, letters } = round;
  const { clue, picture } = start.puzzle;
  const vowels = [...start.alphabet.vowels];
  const consonants = [...start.alphabet.consonants];
  const viewTile = (text: string | null, row: number, column: number): Tile => {
    if (text === null) return { kind: "unused" };
    const letter = start.folds[text] ?? text;
    const isHidden = (vowels.includes(letter) || consonants.includes(letter)) && !used.includes(letter);
    return isHidden && !isShownAlone(round, row, column) ? { kind: "hidden" } : { kind: "shown", text };
  };
  return {
    clue,
    ...(picture && { picture }),
    tiles: start.tiles.map((texts, row) => texts.map((text, column) => viewTile(text, row, column))),
    usedLetters: [...used],
    missedLetters: [...used].filter((letter) => !letters.includes(letter)),
    alphabet: { vowels, consonants },
    ...(wrong.length > 0 && { wrongSolves: wrong.map(solveMark) }),
  };
}

export function summarise(event: GameEvent): EventSummary {
  return {
    // Report a secret as `dataSet`, so that the audience cannot tell that one was set.
    type: event.type === "secretSet" ? "dataSet" : event.type,
    ...("player" in event && { player: event.player }),
    ...("letter" in event && { letter: event.letter }),
    ...("letters" in event && { letters: [...event.letters] }),
    ...("count" in event && { count: event.count }),
    ...("active" in event && { active: event.active }),
    ...("note" in event && { note: copyOf(event.note) }),
    points: "points" in event ? event.points : 0,
  };
}

// The event with the highest weight in a step becomes the view's `last`.
const weights: Record<EventSummary["type"], number> = {
  gameEnded: 7,
  solved: 6,
  roundSkipped: 6,
  roundStarted: 6,
  letterFound: 5,
  letterMissed: 5,
  letterRepeated: 5,
  solveMissed: 5,
  lettersRevealed: 4,
  tilesRevealed: 4,
  turnPassed: 3,
  activeSet: 2,
  playerAdded: 3,
  playerRenamed: 3,
  scoreAdjusted: 2,
  turnSet: 1,
  dataSet: 0,
  announced: -1,
  pointsSet: -1,
};

export const weightiest = (events: readonly EventSummary[]): EventSummary | undefined =>
  events.reduce<EventSummary | undefined>(
    (most, each) => (most && weights[each.type] < weights[most.type] ? most : each),
    undefined,
  );

export function playersOf({ ids, names, scores, inactive }: State): GameView["players"] {
  const players = names.map((name, player): GameView["players"][number] => ({
    id: ids[player]!,
    name,
    score: scores[player]!,
  }));
  for (const player of inactive) players[player]!.active = false;
  return players;
}

/** A round that the end of the game cut short is left out: undo could return to it. */
function outcomesOf(game: Game): GameView["outcomes"] {
  return statesOf(game).flatMap((state) => {
    if (state.event?.type === "solved") return { puzzle: puzzleOf(state)!, solvedBy: state.event.player };
    return state.event?.type === "roundSkipped" ? { puzzle: puzzleOf(state)! } : [];
  });
}

/** What the audience may see of a game. */
export function viewGame<Data extends Json = Json>(game: Game<Data>): GameView<Data> {
  const { rules, past, now, future } = timelineOf(game);
  const { phase, scores, round, data, cause } = now;
  const step = eventsOf(stepOf(now)).map(summarise);
  const best = Math.max(...scores);
  return {
    phase,
    board: copyOf(rules.board),
    players: playersOf(now),
    currentPlayer: now.current,
    leaders: best > 0 ? [...scores.keys()].filter((player) => scores[player] === best) : [],
    roundNumber: round?.number ?? 0,
    ...(phase === "over" && { outcomes: outcomesOf(game) }),
    ...(round && phase === "round" && { round: viewRound(round, now) }),
    ...(round && phase === "scores" && { lastPuzzle: puzzleOf(now) }),
    ...(step.length > 0 && {
      last: weightiest(step),
    }),
    ...(step.length > 1 && { step: step.map((each) => ({ ...each })) }),
    ...(cause && { move: { ...cause } }),
    ...(data !== undefined && { data: copyOf(data) as Data }),
    canUndo: past !== null,
    canRedo: future !== null,
  };
}
