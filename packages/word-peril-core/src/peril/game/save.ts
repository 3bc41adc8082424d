import { isPuzzle } from "../../board/playable";
import { invalidSave, openSave } from "../../history/save";
import { push, topFirst } from "../../history/stack";
import { limits } from "../../limits";
import { isJson, isListOf, isObject, isText, isWhole } from "../../type-guards";
import type { GameEvent } from "./events";
import { createGame, eventsOf, gameOf, timelineOf, undo, type Game } from "./game";
import type { Rules } from "./rules";
import { evolveStep, stepOf, type State } from "./state";

// Version 2 has steps of several events, the events that came with them, and shaped boards.
const version = 2;
const laterEvents = ["lettersRevealed", "turnSet", "playerAdded", "dataSet"];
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
  const { rules, past, now, future } = timelineOf(game);
  const [first, ...steps] = [...topFirst(past).reverse(), now, ...topFirst(future)].map(stepOf);
  const events = eventsOf(steps.flat());
  const save = { version: 1, players: first![0]!.names, rules, events, applied: now.depth };
  const isNew =
    events.length > steps.length ||
    rules.board.rowWidths ||
    events.some(({ type }) => laterEvents.includes(type));
  // A game that uses nothing new can still be opened by the first release.
  return JSON.stringify(isNew ? { ...save, version, steps: steps.map(({ length }) => length) } : save);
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
  const isName = isText(event.name) && event.name.trim() !== "";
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
      return isPlayer(event.player) && isName;
    case "lettersRevealed":
      return (
        state.phase === "round" &&
        isListOf(event.letters, isLetter) &&
        isWhole(event.count) &&
        new Set([...state.used, ...event.letters]).size === state.used.length + event.letters.length
      );
    case "turnSet":
      return isPlayer(event.player);
    case "playerAdded":
      return event.player === state.names.length && state.names.length < limits.players && isName;
    case "dataSet":
      return isJson(event.data);
    default:
      return event.type === "gameEnded";
  }
}

/** Opens what `saveGame` wrote. Throws a `GameError` for a damaged or newer save. */
export function restoreGame(saved: string): Game {
  const { players, rules: savedRules, events, applied, steps: savedSteps } = openSave(saved, version);
  const steps = savedSteps ?? (Array.isArray(events) && events.map(() => 1));
  const isSize = (size: unknown): size is number => isWhole(size, 1);
  if (
    !Array.isArray(events) ||
    !isListOf(steps, isSize) ||
    steps.reduce((sum, size) => sum + size, 0) !== events.length ||
    !isWhole(applied, 0, steps.length)
  )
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
  let read = 0;
  for (const size of steps) {
    const { rules, past, now } = timelineOf(game);
    const next = evolveStep(now, size, (state) => {
      const event: unknown = events[read++];
      if (!canFollow(state, event, rules)) throw invalidSave(`event ${read} is damaged or out of place.`);
      return event;
    });
    game = gameOf(rules, push(past, now), next, null);
  }
  for (let count = steps.length; count > applied; count--) game = undo(game);
  return game;
}
