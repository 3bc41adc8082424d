import { isPuzzle } from "../../board/playable";
import { invalidSave, openSave } from "../../history/save";
import { push, topFirst } from "../../history/stack";
import { isListOf, isObject, isText, isWhole } from "../../type-guards";
import type { GameEvent } from "./events";
import { createGame, eventsOf, gameOf, statesOf, timelineOf, undo, type Game } from "./game";
import type { Rules } from "./rules";
import { evolve, type State } from "./state";

const version = 1;
// Every save has these. A later rule is absent from an older save, and takes its default.
const firstRules = [
  "board",
  "consonantPoints",
  "vowelPoints",
  "missPenalty",
  "solvePoints",
  "wrongSolvePenalty",
];

/** A game as versioned JSON, with its undo and redo history. It holds the answers. */
export function saveGame(game: Game): string {
  const { rules, future } = timelineOf(game);
  const applied = statesOf(game);
  const events = eventsOf([...applied, ...topFirst(future)]);
  return JSON.stringify({ version, players: applied[0]!.names, rules, events, applied: applied.length - 1 });
}

function isLetter(value: unknown): value is string {
  return isText(value) && value.length === 1;
}

function isRoundStart(
  { puzzle, tiles, alphabet, folds }: Record<string, unknown>,
  { board }: Rules,
): boolean {
  const isTile = (tile: unknown): tile is string | null => tile === null || (isText(tile) && tile !== "");
  const isRow = (row: unknown): row is unknown[] => isListOf(row, isTile) && row.length === board.columns;
  return (
    isPuzzle(puzzle) &&
    isListOf(tiles, isRow) &&
    tiles.length === board.rows &&
    isObject(alphabet) &&
    isListOf(alphabet.vowels, isLetter) &&
    isListOf(alphabet.consonants, isLetter) &&
    isObject(folds) &&
    Object.values(folds).every(isLetter)
  );
}

/** Checks an event's shape and its place, but not its decisions: those stand as they were made. */
function canFollow(state: State, event: unknown, rules: Rules): event is GameEvent {
  if (!isObject(event) || state.phase === "over") return false;
  const isPlayer = (value: unknown): boolean => isWhole(value, 0, state.names.length - 1);
  const isScore = isPlayer(event.player) && Number.isSafeInteger(event.points);
  const isTurn = state.phase === "round" && isScore && isPlayer(event.next);
  const isGuess = isTurn && isLetter(event.letter);
  const isNewGuess = isGuess && !state.used.includes(event.letter as string);
  switch (event.type) {
    case "roundStarted":
      return state.phase === "scores" && isPlayer(event.player) && isRoundStart(event, rules);
    case "letterFound":
      return isNewGuess && isWhole(event.count, 1);
    case "letterMissed":
      return isNewGuess;
    case "letterRepeated":
      return isGuess;
    case "solved":
    case "solveMissed":
      return isTurn && (event.text === undefined || isText(event.text));
    case "turnPassed":
    case "roundSkipped":
      return isTurn;
    case "scoreAdjusted":
      return isScore;
    case "playerRenamed":
      return isPlayer(event.player) && isText(event.name) && event.name.trim() !== "";
    default:
      return event.type === "gameEnded";
  }
}

/** Opens what `saveGame` wrote. Throws a `GameError` for a damaged or newer save. */
export function restoreGame(saved: string): Game {
  const { players, rules: savedRules, events, applied } = openSave(saved, version);
  if (!Array.isArray(events) || !isWhole(applied, 0, events.length))
    throw invalidSave("its list of events is damaged.");
  if (!isObject(savedRules) || firstRules.some((name) => !(name in savedRules))) {
    throw invalidSave("its rules are incomplete.");
  }
  let game: Game;
  try {
    game = createGame({ players: players as string[], rules: savedRules });
  } catch (error) {
    throw invalidSave((error as Error).message);
  }
  events.forEach((event: unknown, index) => {
    const { rules, past, now } = timelineOf(game);
    if (!canFollow(now, event, rules)) throw invalidSave(`event ${index + 1} is damaged or out of place.`);
    game = gameOf(rules, push(past, now), evolve(now, event), null);
  });
  for (let count = events.length; count > applied; count--) game = undo(game);
  return game;
}
