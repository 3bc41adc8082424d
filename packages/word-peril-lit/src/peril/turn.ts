import type { GameView, SessionSnapshot } from "word-peril-core";
import type { Scene } from "./scene";

export function isComputersTurn({ view, computerSeats }: SessionSnapshot): boolean {
  return view?.phase === "round" && Boolean(computerSeats?.includes(view.currentPlayer));
}

/** Whether a person may make the next move. */
export function mayPlay({ snapshot, look, isWaiting }: Scene): boolean {
  return !isWaiting && !look?.isSpinning && !isComputersTurn(snapshot);
}

type Tiles = NonNullable<GameView["round"]>["tiles"];

const hiddenIn = (tiles: Tiles): number => tiles.flat().filter(({ kind }) => kind === "hidden").length;

/** The board read with a player's letters in its hidden tiles, once there is one for each. */
export function filledBoard({ snapshot, filling = "" }: Scene): string | undefined {
  const { tiles } = snapshot.view!.round!;
  const letters = [...filling];
  if (letters.length < hiddenIn(tiles)) return undefined;
  const words = tiles.map((row) =>
    row
      .map((tile) => (tile.kind === "shown" ? tile.text : tile.kind === "hidden" ? letters.shift() : " "))
      .join(""),
  );
  return words.join(" ").replace(/ +/g, " ").trim();
}

/** A letter key or button: a guess, or the next tile of a solve. */
export function pressLetter(scene: Scene, letter: string): void {
  const { filling, send } = scene;
  if (!mayPlay(scene)) return;
  if (filling === undefined) send({ type: "guessLetter", letter });
  else if (!filledBoard(scene)) send({ type: "fill", letters: filling + letter });
}
