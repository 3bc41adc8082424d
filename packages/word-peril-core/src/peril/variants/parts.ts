// Small functions that the built-in variants share.
import {
  type Action,
  GameError,
  type GameView,
  type Json,
  limits,
  type Note,
  type TilePlace,
} from "../../index";

export const announce = (note: Note): Action => ({ type: "announce", note });

export const notNow = (message: string): GameError => new GameError("not-allowed", message);

/** The view's data, if this variant wrote it. */
export const ownData = <Data extends { variant: string }>(
  { data }: GameView<Data & Json>,
  variant: Data["variant"],
): Data | undefined => (data?.variant === variant ? data : undefined);

export function hiddenTiles({ round }: GameView): TilePlace[] {
  return (round?.tiles ?? []).flatMap((tiles, row) =>
    tiles.flatMap(({ kind }, column) => (kind === "hidden" ? { row, column } : [])),
  );
}

export function revealAny(view: GameView, random: () => number): Action {
  const hidden = hiddenTiles(view);
  return {
    type: "revealTiles",
    tiles: hidden.splice(Math.min(Math.floor(random() * hidden.length), hidden.length - 1), 1),
  };
}

export const isActive = ({ players }: GameView, player: number): boolean =>
  player in players && players[player]!.active !== false;

/** Throws for an option that is out of range, or for a value in `whole` that is not an integer. */
export function checkNumbers(whole: Record<string, number>, seconds: Record<string, number> = {}): void {
  for (const [name, value] of Object.entries({ ...whole, ...seconds }))
    if (
      !(name in whole ? Number.isInteger : Number.isFinite)(value) ||
      value < 0 ||
      value > (name in whole ? limits.points : 86_400)
    )
      throw new GameError(
        "invalid-setup",
        `${name} must be a ${name in whole ? "whole " : ""}number, from 0.`,
      );
}
