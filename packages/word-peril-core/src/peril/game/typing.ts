import { capitalise } from "../../text/capitalise";
import { languageWith } from "../../text/languages";
import { foldLetter, splitTiles } from "../../text/letters";
import type { Action } from "./events";
import type { GameView, Tile } from "./view";

// Turns what a player types into moves, for any front end.

/** The board as a solve, with these letters in its hidden tiles. */
export function fillBoard({ tiles }: NonNullable<GameView["round"]>, letters: readonly string[]): string {
  let next = 0;
  const textOf = (tile: Tile): string =>
    tile.kind === "shown" ? tile.text : tile.kind === "hidden" ? letters[next++]! : " ";
  return tiles
    .map((row) => row.map(textOf).join(""))
    .join(" ")
    .replace(/ +/g, " ")
    .trim();
}

/** A solve that is being typed into the hidden tiles. */
export interface Filling {
  /** One for each hidden tile so far. */
  letters: string;
  /** The whole solve, once every tile is filled. */
  text?: string;
}

/** Reads what has been typed for a solve in place. A player may type only the hidden letters, or the whole answer. */
export function solveInPlace({ round }: GameView, typed: string): Filling {
  if (!round) return { letters: "" };
  const language = languageWith(round.alphabet);
  // A letter that has been found shows wherever it stands, so no hidden tile holds it.
  const isShown = (letter: string): boolean =>
    round.usedLetters.includes(letter) && !round.missedLetters.includes(letter);
  const hidden = round.tiles.flat().filter(({ kind }) => kind === "hidden").length;
  const letters = [...splitTiles(capitalise(typed, language), language)]
    .flatMap((tile) => foldLetter(tile, language) ?? [])
    .filter((letter) => !isShown(letter))
    .slice(0, hidden);
  return {
    letters: letters.join(""),
    text: letters.length === hidden ? fillBoard(round, letters) : undefined,
  };
}

/** The move that a line of text makes: one letter is a guess, and anything else a solve. */
export function typedMove(text: string): Extract<Action, { type: "guessLetter" | "solve" }> {
  return /^\p{L}\p{M}*$/u.test(text.trim())
    ? { type: "guessLetter", letter: text.trim() }
    : { type: "solve", text };
}
