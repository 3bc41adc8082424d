import { placeTiles } from "../../board/layout";
import { findFlaw, isPuzzle } from "../../board/playable";
import { GameError, invalidAction, wrongPhase } from "../../history/error";
import { gameLimits } from "../../game-limits";
import { capitalise } from "../../text/capitalise";
import { languageOf, type Language } from "../../text/languages";
import { foldLetter, foreignTiles, hasLetter, letterNamed, splitTiles } from "../../text/letters";
import { cleanName } from "../../text/name";
import { isNote } from "../../text/note";
import { quote } from "../../text/quote";
import { copyOf, isJson, isListOf, isObject, isText, isWhole } from "../../type-guards";
import type { Action, GameEvent, TilePlace } from "./events";
import { isOptionalId } from "./players";
import { completeRules, type Rules } from "./rules";
import { isSolution } from "./solve";
import { isShownAlone, madeId, type Round, type State } from "./state";

function runningRound({ phase, round }: State): Round {
  if (phase !== "round") throw wrongPhase("No round is running. Start one first.");
  return round!;
}

/** With nobody else active, the turn stays where it is. */
function nextPlayer({ current, names, inactive }: State): number {
  let next = (current + 1) % names.length;
  while (inactive.length > 0 && next !== current && inactive.includes(next)) next = (next + 1) % names.length;
  return next;
}

function checkedPlayer({ names }: State, player: unknown): number {
  if (!isWhole(player, 0, names.length - 1))
    throw invalidAction(`player must be a whole number from 0 to ${names.length - 1}.`);
  return player;
}

function checkedPoints(points: unknown): number {
  if (!isWhole(points, -gameLimits.points, gameLimits.points))
    throw invalidAction(`points must be a whole number from -${gameLimits.points} to ${gameLimits.points}.`);
  // Turn -0 into 0, as saving to JSON would.
  return points || 0;
}

function checkedName(name: unknown): string {
  if (!isText(name) || !cleanName(name)) throw invalidAction("A name cannot be blank.");
  return cleanName(name);
}

function findFolds(text: string, language: Language): Record<string, string> {
  const folds: Record<string, string> = {};
  for (const tile of foreignTiles(text, language)) folds[tile] = foldLetter(tile, language)!;
  return folds;
}

function decideStart(state: State, given: unknown, { board }: Rules): GameEvent {
  if (state.phase === "round") throw wrongPhase("A round is running. Solve or skip it first.");
  if (!isPuzzle(given)) throw invalidAction("startRound needs a puzzle with a clue and a text.");
  const language = languageOf(given.language);
  const text = capitalise(given.text, language);
  const flaw = findFlaw(text, language, board);
  if (flaw) throw new GameError("unplayable-puzzle", flaw.message);

  const clue = capitalise(given.clue, language);
  return {
    type: "roundStarted",
    player: state.current,
    puzzle: {
      clue,
      text,
      ...(given.language && { language: given.language }),
      ...(given.picture && { picture: given.picture }),
    },
    tiles: placeTiles(splitTiles(text, language), board),
    alphabet: language.alphabet,
    folds: findFolds(text, language),
  };
}

function namedLetter({ start }: Round, typed: unknown): string {
  if (!isText(typed)) throw invalidAction("guessLetter needs a letter.");
  const letter = letterNamed(typed, languageOf(start.puzzle.language));
  if (!letter)
    throw new GameError("unknown-letter", `${quote(typed)} is not a letter of this puzzle's alphabet.`);
  return letter;
}

function countTiles({ letters }: Round, letter: string): number {
  let count = 0;
  for (let at = letters.indexOf(letter); at >= 0; at = letters.indexOf(letter, at + 1)) count++;
  return count;
}

function decideGuess(state: State, typed: unknown, points: unknown, rules: Rules): GameEvent {
  const round = runningRound(state);
  const letter = namedLetter(round, typed);
  const worth = points === undefined ? undefined : checkedPoints(points);
  const player = state.current;
  const next = nextPlayer(state);
  if (state.used.includes(letter)) return { type: "letterRepeated", player, letter, points: 0, next };
  const count = countTiles(round, letter);
  // 0 - x, because -x is -0 when there is no penalty.
  if (count === 0) return { type: "letterMissed", player, letter, points: 0 - rules.missPenalty, next };
  const each =
    worth ?? (round.start.alphabet.vowels.includes(letter) ? rules.vowelPoints : rules.consonantPoints);
  return { type: "letterFound", player, letter, count, points: count * each, next: player };
}

function decideReveal(state: State, given: unknown): GameEvent {
  const round = runningRound(state);
  if (!isListOf(given, isText)) throw invalidAction("revealLetters needs a list of letters.");
  const named = new Set(given.map((typed) => namedLetter(round, typed)));
  const letters = [...named].filter((letter) => !state.used.includes(letter));
  return {
    type: "lettersRevealed",
    letters,
    count: letters.reduce((sum, letter) => sum + countTiles(round, letter), 0),
  };
}

function decideTiles(state: State, given: unknown): GameEvent {
  const round = runningRound(state);
  const isTile = (place: unknown): place is TilePlace =>
    isObject(place) &&
    isWhole(place.row) &&
    isWhole(place.column) &&
    Boolean(round.start.tiles[place.row]?.[place.column]);
  if (!isListOf(given, isTile))
    throw invalidAction("revealTiles needs a list of { row, column }, each a tile of the puzzle.");
  const places = new Map(given.map(({ row, column }) => [`${row} ${column}`, { row, column }]));
  const tiles = [...places.values()].filter(({ row, column }) => !isShownAlone(round, row, column));
  return { type: "tilesRevealed", tiles, count: tiles.length };
}

function decideActive(state: State, player: number, active: unknown): GameEvent {
  if (typeof active !== "boolean") throw invalidAction("setActive needs active: true or false.");
  const { current, inactive } = state;
  const next = active
    ? inactive.includes(current)
      ? player
      : current
    : player === current
      ? nextPlayer(state)
      : current;
  return { type: "activeSet", player, active, next };
}

function decideSolve(state: State, correct: boolean, rules: Rules, text?: string): GameEvent {
  const type = correct ? "solved" : "solveMissed";
  const points = correct ? rules.solvePoints : 0 - rules.wrongSolvePenalty;
  const player = state.current;
  const next = nextPlayer(state);
  return text === undefined ? { type, player, points, next } : { type, player, points, next, text };
}

export function noSuchAction(action: unknown): GameError {
  const type = isObject(action) && action.type;
  return invalidAction(isText(type) ? `There is no action ${quote(type)}.` : "An action needs a type.");
}

/** Checks an action against the state and returns the event that it causes. */
export function decide(state: State, action: Action, own: Rules): GameEvent {
  const rules = state.points ? { ...own, ...state.points } : own;
  if (state.phase === "over") throw wrongPhase("The game is over. Undo to return to it.");
  switch (action?.type) {
    case "guessLetter":
      return decideGuess(state, action.letter, action.points, rules);
    case "startRound":
      return decideStart(state, action.puzzle, rules);
    case "solve": {
      const { puzzle } = runningRound(state).start;
      if (!isText(action.text)) throw invalidAction("solve needs a text.");
      if (!hasLetter(action.text)) throw new GameError("empty-solve", "A solve needs at least one letter.");
      return decideSolve(
        state,
        isSolution(action.text, puzzle.text, languageOf(puzzle.language)),
        rules,
        action.text,
      );
    }
    case "judgeSolve":
      runningRound(state);
      if (typeof action.correct !== "boolean")
        throw invalidAction("judgeSolve needs correct: true or false.");
      return decideSolve(
        action.player === undefined ? state : { ...state, current: checkedPlayer(state, action.player) },
        action.correct,
        rules,
      );
    case "passTurn":
      runningRound(state);
      return { type: "turnPassed", player: state.current, points: 0, next: nextPlayer(state) };
    case "skipRound":
      runningRound(state);
      return { type: "roundSkipped", player: state.current, points: 0, next: nextPlayer(state) };
    case "adjustScore":
      return {
        type: "scoreAdjusted",
        player: checkedPlayer(state, action.player),
        points: checkedPoints(action.points),
      };
    case "renamePlayer":
      return {
        type: "playerRenamed",
        player: checkedPlayer(state, action.player),
        name: checkedName(action.name),
      };
    case "revealLetters":
      return decideReveal(state, action.letters);
    case "setTurn":
      if (state.inactive.includes(action.player)) throw invalidAction("That player is sitting out.");
      return { type: "turnSet", player: checkedPlayer(state, action.player) };
    case "addPlayer":
      if (state.names.length >= gameLimits.players)
        throw invalidAction(`A game has at most ${gameLimits.players} players.`);
      if (!isOptionalId(action.id) || state.ids.includes(action.id!))
        throw invalidAction("An id must be text that no other player has.");
      return {
        type: "playerAdded",
        player: state.names.length,
        name: checkedName(action.name),
        id: action.id ?? madeId(state.names.length, state.ids),
      };
    case "setData":
      if (!isJson(action.data)) throw invalidAction("setData needs data that is plain JSON.");
      return { type: "dataSet", data: copyOf(action.data) };
    case "setSecret":
      if (!isJson(action.secret ?? 0)) throw invalidAction("A secret must be plain JSON.");
      return copyOf({ type: "secretSet", secret: action.secret });
    case "clearData":
      return { type: "dataSet" };
    case "revealTiles":
      return decideTiles(state, action.tiles);
    case "setActive":
      return decideActive(state, checkedPlayer(state, action.player), action.active);
    case "setPoints":
      if (!isObject(action.points) || "board" in action.points)
        throw invalidAction("setPoints needs some points, and no board.");
      completeRules(action.points);
      return { type: "pointsSet", rules: copyOf(action.points) };
    case "announce":
      if (!isNote(action.note)) throw invalidAction("announce needs what note() gives.");
      return { type: "announced", note: copyOf(action.note) };
    case "endGame":
      return { type: "gameEnded" };
    default:
      action satisfies never;
      throw noSuchAction(action);
  }
}
