import {
  type Action,
  applyAction,
  type Controls,
  gameAnswer,
  GameError,
  isAcceptedAnswer,
  type GameView,
  note,
  type Note,
  standings,
  type Variant,
  viewGame,
} from "../../index";
import { aboutVariants } from "./about";
import { computerMoves } from "./computer-moves";
import type { RaceData } from "./data";
import { announce, checkNumbers, hiddenTiles, isActive, notNow, ownData, revealAny } from "./parts";

/** What can be changed about the race. */
export interface RaceOptions {
  /** The points for an answer with every tile still hidden. The default is 1,000. */
  points?: number;
  /** Each player's tries for a puzzle, from 1 to 9. The default is 3. */
  tries?: number;
  /** The time over which the tiles are revealed. The default is 30. */
  seconds?: number;
  /** The time left to answer after the last tile is revealed. The default is 10. */
  lastSeconds?: number;
  /** The share of the tiles that never show. The default is 0.25. */
  hiddenShare?: number;
  /** The pause before the next puzzle starts by itself. The default is to wait for the host. */
  pauseSeconds?: number;
}

/** The moves that the race's deadlines send. A player only sends `solve`. */
export type RaceMove = { type: "showTile" } | { type: "timeUp" } | { type: "nextRound" };

const set = (data: RaceData): Action => ({ type: "setData", data });
const markOf = ({ marks }: RaceData, player: number): string => marks[player] ?? "0";
const running = (view: GameView<RaceData>): RaceData | undefined => view.round && ownData(view, "race");

const finish = ({ first }: RaceData): Action[] => [
  first === null ? { type: "skipRound" } : { type: "judgeSolve", correct: true, player: first },
];

const places = new WeakMap<GameView["players"], number[]>();

function placeOf(view: GameView, seat: number): number {
  if (!places.has(view.players))
    places.set(
      view.players,
      standings(view)
        .sort((a, b) => a.player - b.player)
        .map(({ place }) => place),
    );
  return places.get(view.players)![seat]!;
}

/** Everyone plays every puzzle at once, and the fewer tiles have shown, the more an answer is worth. */
export function race({
  points = 1000,
  tries = 3,
  seconds = 30,
  lastSeconds = 10,
  hiddenShare = 0.25,
  pauseSeconds,
}: RaceOptions = {}): Variant<RaceMove, RaceData> {
  checkNumbers({ points, tries }, { seconds, lastSeconds, hiddenShare, pauseSeconds: pauseSeconds ?? 0 });
  if (tries < 1 || tries > 9 || hiddenShare > 1)
    throw new GameError("invalid-setup", "tries must be from 1 to 9, and hiddenShare from 0 to 1.");
  const triesLeft = (data: RaceData, player: number): number =>
    markOf(data, player) === "+" ? 0 : tries - Number(markOf(data, player));
  const keptHidden = ({ tiles }: RaceData): number => Math.ceil(tiles * hiddenShare);
  const finishIfDone = (view: GameView, data: RaceData): Action[] =>
    view.players.some((_, player) => isActive(view, player)) &&
    view.players.every((_, player) => !isActive(view, player) || !triesLeft(data, player))
      ? finish(data)
      : [];

  function promptOf(view: GameView<RaceData>, data: RaceData, seat: number | undefined): Note {
    if (seat === undefined)
      return note("race/count", "{count} of {all} have it.", {
        count: data.marks.split("+").length - 1,
        all: view.players.filter((_, player) => isActive(view, player) || markOf(data, player) === "+")
          .length,
      });
    if (markOf(data, seat) === "+") return note("race/right", "That's it! Wait for the others.");
    const left = triesLeft(data, seat);
    if (left === 0) return note("race/out", "That was your last try.");
    return left < tries
      ? note("race/wrong", "That is not it. Tries left: {left}.", { left })
      : note("race/type", "Type the whole answer.");
  }

  return {
    name: "race",
    about: {
      ...aboutVariants.race,
      rules: note(
        "race/rules",
        "Everyone plays at once. The tiles show one by one, over {seconds} seconds.\nType the whole answer on your phone. A wrong one costs nothing. Tries for each puzzle: {tries}.\nThe more tiles are still hidden, the more a right answer scores, up to {points}.",
        { seconds, tries, points },
      ),
    },
    chooseMove: computerMoves.race,
    seats: 100,
    rules: { consonantPoints: 0, vowelPoints: 0, missPenalty: 0, solvePoints: 0, wrongSolvePenalty: 0 },
    plan(game, move, random, seat) {
      const view = viewGame(game);
      const data = running(view);
      if (move.type === "startRound")
        return [
          move,
          set({
            variant: "race",
            tiles: hiddenTiles(viewGame(applyAction(game, move))).length,
            marks: "",
            first: null,
          }),
        ];
      if (move.type === "showTile") return [revealAny(view, random)];
      if (move.type === "timeUp") return data ? finish(data) : [];
      if (
        move.type === "nextRound" ||
        move.type === "guessLetter" ||
        move.type === "passTurn" ||
        move.type === "judgeSolve"
      )
        throw notNow("In a race, each player types the whole answer.");
      if (move.type === "setActive" && data)
        return [move, ...finishIfDone(viewGame(applyAction(game, move)), data)];
      if (move.type !== "solve" || !data) return [move];
      if (seat === undefined || !isActive(view, seat) || !triesLeft(data, seat))
        throw notNow("Only a player with a try left can answer.");
      // Called only to validate: it throws for an answer that is not text or has no letter.
      applyAction(game, move);
      const isRight = isAcceptedAnswer(move.text, gameAnswer(game)!);
      const marks = data.marks.padEnd(seat + 1, "0");
      const next = {
        ...data,
        marks: marks.slice(0, seat) + (isRight ? "+" : Number(marks[seat]) + 1) + marks.slice(seat + 1),
        first: data.first ?? (isRight ? seat : null),
      };
      const won = Math.round((points * hiddenTiles(view).length) / data.tiles);
      const said = note("race/has-it", "{name} has it, for {points}.", {
        name: view.players[seat]!.name,
        points: won,
      });
      const result: Action[] = isRight
        ? [{ type: "adjustScore", player: seat, points: won }, announce(said)]
        : [{ type: "setTurn", player: seat }, move];
      return [...result, set(next), ...finishIfDone(view, next)];
    },
    mayAct(view, seat, { type }) {
      const data = running(view);
      return type === "solve" && data !== undefined && isActive(view, seat) && triesLeft(data, seat) > 0;
    },
    deadline(view) {
      const [data, hidden] = [running(view), hiddenTiles(view).length];
      const key = `${view.roundNumber} ${view.phase} ${hidden}`;
      if (!data)
        return pauseSeconds === undefined
          ? undefined
          : { key, after: pauseSeconds * 1000, move: { type: "nextRound" } };
      return hidden > keptHidden(data)
        ? {
            key,
            after: (seconds * 1000) / (data.tiles - keptHidden(data)),
            move: { type: "showTile" },
            quiet: true,
          }
        : { key, after: lastSeconds * 1000, move: { type: "timeUp" } };
    },
    controls(view, seat): Controls<RaceMove> {
      const [title, data] = [note("race", "Race"), ownData(view, "race")];
      if (!data) return { title };
      if (view.round)
        return {
          title,
          letters: false,
          pass: false,
          solve: seat !== undefined,
          quiet: true,
          prompt: promptOf(view, data, seat),
        };
      const prompt =
        seat === undefined
          ? promptOf(view, data, seat)
          : note("race/place", "You are number {place}, with {score}.", {
              place: placeOf(view, seat),
              score: view.players[seat]!.score,
            });
      return { title, quiet: true, prompt };
    },
  };
}
